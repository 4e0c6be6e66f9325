#include "editor/authoring/scenario/StepTexts.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/scenario/Outline.h"

#include <QRegularExpression>
#include <QUrl>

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

QString termsAt(const Json &step, StepKey key)
{
    QStringList terms;
    for (const QString &term : wordsAt(step, key).remove(u',').split(u' ', Qt::SkipEmptyParts))
        terms.append(wordsOfTerm(term.toStdString()));
    return terms.join(", ");
}

/// A name that the user gave stays.
QString plainTitleOfTemplate(const Json &scenario, const Path &path)
{
    static const QRegularExpression given(R"(^(init|detail)(\d*)$)");
    const QString name = wordsAt(valueAt(scenario, path), "name");
    const QRegularExpressionMatch match = given.match(name);
    if (!match.hasMatch())
        return name;
    QString title = Tr::tr("Linked page");
    if (const auto caller = individualOf(scenario, path);
        caller && path != startTemplate(scenario) && StepRef(scenario, *caller).has(key::classes)) {
        title = Tr::tr("%1's page").arg(termsAt(valueAt(scenario, *caller), key::classes));
    } else if (path == startTemplate(scenario)) {
        title = Tr::tr("Start page");
        forEachNode(scenario, path, [&](const Path &node) {
            const StepRef step(scenario, node);
            if (step.command().makesIndividuals() && step.has(key::selector) && step[key::selector] != "."
                && !step.has(key::rel))
                title = Tr::tr("List page");
        });
    }
    return joined({title, match.captured(2)});
}

QString plainTitleOfStep(const Json &scenario, const StepRef &step)
{
    const Command &command = step.command();
    const Json &keys = step.json();
    if (step.has(key::property))
        return termsAt(keys, key::property);
    if (command.makesIndividuals()) {
        const QString reverse = step.has(key::rev) ? Tr::tr("is %1 of").arg(termsAt(keys, key::rev)) : QString();
        const QString title = joined({termsAt(keys, key::rel), reverse, termsAt(keys, key::classes)}, " › ");
        return title.isEmpty() ? Tr::tr("Records") : title;
    }
    if (command == commands::callTemplate()) {
        const std::optional<Path> called = findTemplate(scenario, step.text(key::name));
        const QString name = called ? plainTitleOfTemplate(scenario, *called) : wordsAt(keys, key::name);
        if (step.flag(key::submit))
            return Tr::tr("Send the form to %1").arg(name);
        return step.isLocalCall() ? Tr::tr("Steps of %1").arg(name) : Tr::tr("Follow to %1").arg(name);
    }
    if (command == commands::condition())
        return Tr::tr("Only if");
    if (command == commands::paginate())
        return Tr::tr("Every page");
    if (step.has(key::remember))
        return Tr::tr("Remember %1").arg(toQt(step.text(key::remember)));
    if (command == commands::narrow())
        return Tr::tr("Within a part");
    if (command == commands::harvest())
        return Tr::tr("The page's own data");
    return command.givesValues() ? Tr::tr("Value") : titleOfStep(keys);
}

} // namespace

QString wordsOfTerm(std::string_view term)
{
    static const QRegularExpression hump(R"((?<=\p{Ll})\p{Lu}(?=\p{Ll}))");
    const QString whole = toQt(term);
    QString words = toQt(term.substr(term.find_last_of(":/#") + 1)).replace(u'_', u' ');
    words = QUrl::fromPercentEncoding(words.toUtf8());
    for (qsizetype at = 0; (at = words.indexOf(hump, at)) >= 0; ++at)
        words.replace(at, 1, u' ' + QString(words[at].toLower()));
    return words.isEmpty() ? whole : words;
}

QString plainTitleOf(const Json &scenario, const Path &node)
{
    if (kindOfNode(node) == NodeKind::Template)
        return plainTitleOfTemplate(scenario, node);
    return kindOfNode(node) == NodeKind::Step ? plainTitleOfStep(scenario, StepRef(scenario, node))
                                              : titleOfNode(scenario, node);
}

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
    // Without a selector, a pager goes by what the answer announces.
    return (reads == Value || reads == Records || (reads == NextLink && StepRef(step)[key::steps].empty()))
           && !StepRef(step).hasAny({key::selector, key::attribute, key::value, key::text, key::regexp, key::exec,
                                     key::about, key::scroll, key::split, key::param});
}

bool lacksElement(const Json &scenario, const Path &step)
{
    return awaitsElement(valueAt(scenario, step)) && !StepRef(scenario, ownerOf(step)).has(key::split);
}

} // namespace sowl
