#include "editor/authoring/scenario/StepTexts.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/scenario/Outline.h"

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
    const Command &command = commandOf(step);
    if (command == commands::function())
        return wordsAt(step, "name") + u'(' + sourcesAt(step, "params") + u')';
    if (command == commands::harvest())
        return step.contains("from") ? wordsAt(step, "from") : Tr::tr("all data");
    if (command == commands::condition())
        return joined({sourcesAt(step, "value"), wordsAt(step, "condition"), sourcesAt(step, "param")});
    const QString attribute = wordsAt(step, "attribute");
    const QString element =
        joined({describeSelector(member(step, "selector")), attribute.isEmpty() ? "" : u'@' + attribute});
    if (!element.isEmpty() || command == commands::userEvent())
        return element;
    return joined({sourcesAt(step, "value"), sourcesAt(step, "values"), wordsAt(step, "url"), sourcesAt(step, "text")});
}

QString titleOfStep(const Json &step)
{
    const Command &command = commandOf(step);
    QString title = wordsAt(step, "property");
    if (command.makesIndividuals()) {
        const QString reverse = wordsAt(step, "rev");
        title = joined({wordsAt(step, "rel"), reverse.isEmpty() ? "" : u'^' + reverse, wordsAt(step, "typeof")}, " › ");
    } else if (command == commands::callTemplate()) {
        title = "→ " + wordsAt(step, "name");
    } else if (command == commands::userEvent()) {
        title = joined({wordsAt(step, "value"), sourcesAt(step, "text")});
    }
    return title.isEmpty() ? wordsAt(step, "command") : title;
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
    using enum Command::Reads;
    const Command::Reads reads = commandOf(step).reads;
    return (reads == Value || reads == Records || reads == NextLink)
           && !StepRef(step).hasAny(
               {key::selector, key::attribute, key::value, key::text, key::regexp, key::exec, key::about, key::scroll});
}

} // namespace sowl
