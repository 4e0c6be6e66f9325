#include "app/CommandLine.h"

#include "app/Help.h"

#include <QCommandLineParser>

namespace sowl {
namespace {

/// It knows the flags of all commands, since the command may follow its flags.
void describeFlags(QCommandLineParser &parser)
{
    Settings unused;
    QStringList names;
    for (const FlagGroup &group : flagsOf(unused)) {
        for (const Flag &flag : group.flags) {
            if (!names.contains(flag.name))
                parser.addOption(
                    {flag.letter ? QStringList{flag.name, flag.letter} : QStringList{flag.name}, {}, flag.value.name});
            names += flag.name;
        }
    }
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
}

Error isOfOtherCommands(const QString &name, int owners, const ConsoleCommand &command)
{
    const auto titleOf = [](const ConsoleCommand &one) {
        return one.bit == ForRun ? Tr::tr("a scenario") : one.spelling();
    };
    QStringList titles;
    for (const ConsoleCommand &other : consoleCommands()) {
        if (owners & other.bit)
            titles += titleOf(other);
    }
    titles.removeDuplicates();
    return {Tr::tr("--%1 is not for %2, but for %3").arg(name, titleOf(command), titles.join(", "))};
}

Failure readFlag(const Flag &flag, const QCommandLineParser &parser, Settings &settings)
{
    if (flag.needs && !parser.isSet(flag.needs))
        return Error{Tr::tr("--%1 needs --%2").arg(flag.name, flag.needs)};
    for (const QString &text : flag.value.name ? parser.values(flag.name) : QStringList{QString()}) {
        // Scripts for the 2015 crawler may pass an unset variable to `--phantom`.
        if (flag.value.name && text.isEmpty() && flag.name != u"phantom")
            return Error{Tr::tr("the option \"%1\" has an empty value").arg(flag.name)};
        if (Failure failure = flag.value.read(flag.name, text))
            return failure;
        if (flag.value.isInput)
            settings.inputs.addInput(text, "--" + flag.name + ' ' + text);
        settings.flags.append({flag.name, text});
    }
    return {};
}

Failure readFlags(const QCommandLineParser &parser, const ConsoleCommand &command, Settings &settings, Console &console)
{
    std::map<QString, int> ownersOfOthers;
    QStringList ignored;
    for (const FlagGroup &group : flagsOf(settings)) {
        for (const Flag &flag : group.flags) {
            if (!parser.isSet(flag.name))
                continue;
            if (flag.commands & command.bit) {
                if (Failure failure = readFlag(flag, parser, settings))
                    return failure;
            } else if (command.bit == ForWorker && group.isSentToWorkers(flag)) {
                ignored += "--" + flag.name; // So that a run's command line can be copied.
            } else {
                ownersOfOthers[flag.name] |= flag.commands;
            }
        }
    }
    for (const auto &[name, owners] : ownersOfOthers) {
        if (!settings.has(qPrintable(name)))
            return isOfOtherCommands(name, owners, command);
    }
    if (!ignored.isEmpty())
        console.warn(Tr::tr("the run decides these, so they are ignored: %1").arg(ignored.join(u' ')));
    return {};
}

Result<int> runCommand(const QCommandLineParser &parser, const ConsoleCommand &command, Console &console)
{
    if (parser.isSet("version"))
        QCommandLineParser().showVersion();
    if (parser.isSet("help")) {
        std::fputs(qUtf8Printable(helpOf(command)), stdout);
        return Complete;
    }
    Settings settings = command.usualSettings();
    settings.words = parser.positionalArguments().mid(command.name.isEmpty() ? 0 : 1);
    if (Failure failure = readFlags(parser, command, settings, console))
        return *failure;
    settleConcurrency(settings, command.bit);
    return command.run(std::move(settings), console);
}

} // namespace

int runCommandLine(const QStringList &arguments, Console &console)
{
    // The shells' completion scripts ask this way.
    if (arguments.value(1) == u"--complete") {
        std::puts(qUtf8Printable(completionsOf(arguments.mid(2)).join(u'\n')));
        return Complete;
    }
    QCommandLineParser parser;
    describeFlags(parser);
    const bool isParsed = parser.parse(arguments);
    const ConsoleCommand &command = consoleCommandNamed(parser.positionalArguments().value(0));
    const Result<int> status = isParsed ? runCommand(parser, command, console) : Error{parser.errorText()};
    if (status)
        return *status;
    console.fail(status.error().message);
    console.say(Tr::tr("Try %1 --help.").arg(command.spelling()));
    return WrongInput;
}

Failure readStateArgument(Settings &settings)
{
    if (settings.count("state") + settings.words.size() != 1 || settings.words.contains(QString()))
        return Error{Tr::tr("name one state, with --state")};
    return settings.words.isEmpty() ? Failure() : takes::state(settings.job.state).read("state", settings.words[0]);
}

} // namespace sowl
