#include "app/Help.h"

namespace sowl {
namespace {

constexpr qsizetype lineWidth = 79;
constexpr qsizetype termWidth = 25;

/// Fills lines with the words of `text`. The first begins with `start`, and the others are indented as far.
QString wrapped(const QString &text, const QString &start = {})
{
    QStringList lines{start};
    for (const QString &word : text.split(u' ')) {
        if (lines.back().size() > start.size() && lines.back().size() + 1 + word.size() > lineWidth)
            lines += QString(start.size(), u' ');
        lines.back() += lines.back().size() > start.size() ? u' ' + word : word;
    }
    return lines.join(u'\n') + u'\n';
}

QString entryOf(const QString &term, const QString &text)
{
    return wrapped(text, ("  " + term + "  ").leftJustified(termWidth));
}

QString entryOf(const Flag &flag)
{
    QString term = "--" + flag.name;
    if (flag.letter)
        term.prepend('-' + QString(flag.letter) + ", ");
    if (flag.value.name)
        term += ' ' + QString(flag.value.name);
    QStringList sentences{flag.help};
    if (!flag.value.choices.isEmpty())
        sentences += Tr::tr("Values: %1.").arg(flag.value.choices.join(", "));
    if (!flag.value.usual.isEmpty())
        sentences += Tr::tr("Default: %1.").arg(flag.value.usual);
    return entryOf(term, sentences.join(u' '));
}

} // namespace

QString helpOf(const ConsoleCommand &command)
{
    QString help = Tr::tr("Usage: %1 [options] %2").arg(command.spelling(), command.arguments).trimmed() + u'\n';
    for (const QString &paragraph : (command.summary + "\n\n" + command.details).split("\n\n"))
        help += u'\n' + wrapped(paragraph);
    const auto addSection = [&](const QString &title, const QString &entries) {
        if (!entries.isEmpty())
            help += u'\n' + title + ":\n" + entries;
    };
    QString others;
    for (const ConsoleCommand &other : consoleCommands()) {
        if (command.name.isEmpty() && !other.name.isEmpty())
            others += entryOf(other.name, other.summary);
    }
    addSection(Tr::tr("Other commands, each with its own --help"), others);
    Settings usual = command.usualSettings();
    for (const FlagGroup &group : flagsOf(usual)) {
        QString entries;
        for (const Flag &flag : group.flags) {
            if (flag.commands & command.bit)
                entries += entryOf(flag);
        }
        addSection(group.title, entries);
    }
    addSection(Tr::tr("Help"),
               entryOf("-h, --help", Tr::tr("Show this help.")) + entryOf("--version", Tr::tr("Show the version.")));
    return help;
}

QStringList completionsOf(const QStringList &words)
{
    const ConsoleCommand &command = consoleCommandNamed(words.value(0));
    QStringList flags{"--help", "--version"};
    Settings unused;
    for (const FlagGroup &group : flagsOf(unused)) {
        for (const Flag &flag : group.flags) {
            if (!(flag.commands & command.bit))
                continue;
            flags += "--" + flag.name;
            if (flag.value.name && flags.back() == words.value(words.size() - 2))
                return flag.value.choices;
        }
    }
    if (words.value(words.size() - 1).startsWith(u'-'))
        return flags;
    QStringList names;
    for (const ConsoleCommand &other : consoleCommands()) {
        if (words.size() == 1 && !other.name.isEmpty())
            names += other.name;
    }
    return names;
}

} // namespace sowl
