#include "editor/authoring/scenario/StepTexts.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/scenario/Outline.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

QString wordsAt(const Json &object, std::string_view key)
{
    QStringList words;
    forEachOf(member(object, key), {}, [&](const Json &word, const Path &) {
        if (word.is_string())
            words.append(toQt(word.get<std::string>()));
    });
    return words.join(", ");
}

QString joined(QStringList parts, const QString &separator = " ")
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString sourceOfCommand(const Json &step);

QString sourcesAt(const Json &step, std::string_view key)
{
    QStringList sources;
    forEachOf(member(step, key), {}, [&](const Json &command, const Path &) {
        sources.append(command.is_string() ? quote(command.get<std::string>()) : sourceOfCommand(command));
    });
    return sources.join(", ");
}

QString sourceOfCommand(const Json &step)
{
    const std::string command = textOf(step, "command");
    if (command == "function")
        return wordsAt(step, "name") + u'(' + sourcesAt(step, "params") + u')';
    if (command == "harvest")
        return step.contains("from") ? wordsAt(step, "from") : Tr::tr("all data");
    if (command == "condition")
        return joined({sourcesAt(step, "value"), wordsAt(step, "condition"), sourcesAt(step, "param")});
    const QString attribute = wordsAt(step, "attribute");
    const QString element =
        joined({describeSelector(member(step, "selector")), attribute.isEmpty() ? "" : u'@' + attribute});
    if (!element.isEmpty() || command == "user-event")
        return element;
    return joined({sourcesAt(step, "value"), sourcesAt(step, "values"), wordsAt(step, "url"), sourcesAt(step, "text")});
}

QString titleOfStep(const Json &step)
{
    const std::string command = textOf(step, "command");
    QString title = wordsAt(step, "property");
    if (command == "onto-elem") {
        const QString reverse = wordsAt(step, "rev");
        title = joined({wordsAt(step, "rel"), reverse.isEmpty() ? "" : u'^' + reverse, wordsAt(step, "typeof")}, " › ");
    } else if (command == "call-template") {
        title = "→ " + wordsAt(step, "name");
    } else if (command == "user-event") {
        title = joined({wordsAt(step, "value"), sourcesAt(step, "text")});
    }
    return title.isEmpty() ? toQt(command) : title;
}

} // namespace

QString titleOfNode(const Json &scenario, const Path &node)
{
    switch (kindOfNode(node)) {
    case NodeKind::Scenario: return Tr::tr("Settings");
    case NodeKind::Template: return wordsAt(valueAt(scenario, node), "name");
    case NodeKind::Else: return Tr::tr("otherwise");
    case NodeKind::Step: break;
    }
    return titleOfStep(valueAt(scenario, node));
}

QString sourceOfNode(const Json &scenario, const Path &node)
{
    if (node.empty())
        return wordsAt(member(scenario, "call-template"), "url");
    return kindOfNode(node) == NodeKind::Step ? sourceOfCommand(valueAt(scenario, node)) : QString();
}

bool awaitsElement(const Json &step)
{
    const auto signsOfUse = {"selector", "attribute", "value", "text", "regexp", "exec", "about", "scroll"};
    return isOneOf(textOf(step, "command"), {"value-of", "onto-elem", "narrow", "paginate"})
           && std::ranges::none_of(signsOfUse, [&](const char *key) { return step.contains(key); });
}

QString purposeOfCommand(std::string_view command)
{
    const std::map<std::string_view, QString> purposes{
        {"onto-elem", Tr::tr("An individual for each record")},
        {"value-of", Tr::tr("A value from the page")},
        {"function", Tr::tr("A computed value")},
        {"condition", Tr::tr("A test")},
        {"narrow", Tr::tr("Steps within a part of the page")},
        {"call-template", Tr::tr("A link to follow")},
        {"paginate", Tr::tr("Steps on each page of a list")},
        {"user-event", Tr::tr("A click or typing")},
        {"harvest", Tr::tr("The RDF that the page holds")},
    };
    const auto found = purposes.find(command);
    return found == purposes.end() ? toQt(command) : found->second;
}

} // namespace sowl
