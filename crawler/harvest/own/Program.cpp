#include "crawler/harvest/own/Program.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/RdfReader.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace sowl {
namespace {

constexpr int millisecondsBetweenLooks = 20;
constexpr qsizetype longestComplaint = 600;
constexpr qsizetype mostComplaintLines = 3;

struct Printed
{
    QByteArray output;
    QByteArray complaint; ///< The start of its standard error.
    QString fault;
};

QProcessEnvironment environmentOf(const QStringList &variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"SOWL_") || name.startsWith(u"CROWLER_"))
            environment.remove(name);
    }
    for (const QString &variable : variables)
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    return environment;
}

/// Runs in the child. A group of its own can be ended whole, and our connections are none of its business.
void confine(uint64_t mostMemory)
{
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close_range(STDERR_FILENO + 1, UINT_MAX, CLOSE_RANGE_CLOEXEC);
    if (const rlimit limit{mostMemory, mostMemory}; mostMemory > 0)
        setrlimit(RLIMIT_AS, &limit);
}

Printed supervise(QProcess &process, const Program &program, const std::atomic<bool> *stop)
{
    Printed printed;
    process.setChildProcessModifier([&program] { confine(program.mostMemory); });
    process.start();
    if (!process.waitForStarted(-1))
        return {.fault = Tr::tr("it could not be started: %1").arg(process.errorString())};

    const auto group = pid_t(process.processId());
    const QDeadlineTimer deadline(program.mostTime);
    const auto watch = [&] {
        printed.output += process.readAllStandardOutput();
        printed.complaint = (printed.complaint + process.readAllStandardError()).left(longestComplaint);
        if (!printed.fault.isEmpty())
            return;
        if (printed.output.size() > program.mostOutput)
            printed.fault = Tr::tr("it wrote more than %1 MB, which is its \"max-output\"")
                                .arg(double(program.mostOutput) / (1 << 20));
        else if (deadline.hasExpired())
            printed.fault =
                Tr::tr("it took more than %1 s, which is its \"timeout\"").arg(double(program.mostTime.count()) / 1000);
        else if (stop && *stop)
            printed.fault = Tr::tr("it was stopped");
        if (!printed.fault.isEmpty())
            kill(-group, SIGKILL);
    };
    // A wait does not end while the program keeps printing.
    QObject::connect(&process, &QProcess::channelReadyRead, watch);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(millisecondsBetweenLooks))
        watch();
    process.disconnect();
    kill(-group, SIGKILL);

    if (printed.fault.isEmpty() && process.exitStatus() == QProcess::CrashExit)
        printed.fault = Tr::tr("it crashed");
    else if (printed.fault.isEmpty() && process.exitCode() != 0)
        printed.fault = Tr::tr("it ended with status %1").arg(process.exitCode());
    return printed;
}

/// On one line, without what could steer a terminal.
QString firstLinesOf(const QByteArray &complaint)
{
    static const QRegularExpression control(QStringLiteral(R"(\p{Cc})"));
    QStringList lines = QString::fromUtf8(complaint).trimmed().split(u'\n', Qt::SkipEmptyParts);
    return lines.mid(0, mostComplaintLines).join(u" / ").replace(control, QStringLiteral(" ")).simplified();
}

/// Programs often go by the extension; the rest of a name from the web is better left out.
QString inputNameFor(std::string_view address)
{
    static const QRegularExpression extension(QStringLiteral(R"(\A[^?]*?//[^/?]*/[^?]*(\.[A-Za-z0-9]{1,8})(\?|\z))"));
    return QLatin1String("document") + extension.match(toQt(address)).captured(1);
}

} // namespace

ProgramFolder::ProgramFolder(const ExtractorInput &input)
    : m_input(input), m_address(escapeIri(withoutCredentials(withoutFragment(input.page.url()))))
{
}

Failure ProgramFolder::put(const QString &name, std::string_view bytes) const
{
    QFile file(pathOf(name));
    if (m_folder.isValid() && file.open(QIODevice::WriteOnly) && file.write(bytes.data(), qint64(bytes.size())) >= 0
        && file.flush())
        return {};
    const QString cause = m_folder.isValid() ? file.errorString() : m_folder.errorString();
    return Error{Tr::tr("a temporary file could not be written: %1").arg(cause), 0, reason::extractor};
}

Result<Extracted> ProgramFolder::run(const Program &program, std::string_view input, const std::string &base) const
{
    // With a scheme, it starts with a letter and cannot be taken for an option.
    if (schemeOf(m_address).empty())
        return Error{Tr::tr("the document has no absolute address"), 0, reason::extractor};
    const QString inputName = inputNameFor(m_address);
    if (const Failure failure = put(inputName, input))
        return *failure;

    QStringList arguments = program.arguments;
    const bool takesFile = !arguments.filter(Program::fileHole).isEmpty();
    for (QString &argument : arguments)
        argument =
            argument == Program::addressHole ? toQt(m_address) : argument.replace(Program::fileHole, pathOf(inputName));
    QProcessEnvironment environment = environmentOf(program.variables);
    environment.insert(QStringLiteral("DOCUMENT_URL"), toQt(m_address));
    environment.insert(QStringLiteral("DOCUMENT_TYPE"), toQt(m_input.mediaType));
    QProcess process;
    process.setProgram(program.file);
    process.setArguments(arguments);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(program.folder.isEmpty() ? m_folder.path() : program.folder);
    process.setStandardInputFile(takesFile ? QProcess::nullDevice() : pathOf(inputName));

    Printed printed = supervise(process, program, m_input.stop);
    Extracted extracted;
    if (printed.fault.isEmpty() && !printed.output.trimmed().isEmpty()) {
        if (const auto read = readRdf(printed.output, base))
            read->graph.forEach([&](const Triple &triple) { extracted.triples.push_back(triple); });
        else
            printed.fault = Tr::tr("it wrote invalid RDF: %1").arg(read.error().in(Tr::tr("output")));
    }
    if (printed.fault.isEmpty())
        return extracted;
    const QString complaint = firstLinesOf(printed.complaint).remove(pathOf({}) + u'/');
    return Error{complaint.isEmpty() ? printed.fault : Tr::tr("%1; it said: %2").arg(printed.fault, complaint), 0,
                 reason::extractor};
}

Result<Extracted> extractByProgram(const Program &program, const ExtractorInput &input)
{
    if (input.bytes.empty())
        return Extracted{
            .warnings = {Tr::tr("it did not run, since the document is empty or is a page in the browser")}};
    const ProgramFolder folder(input);
    return folder.run(program, input.bytes, folder.address());
}

} // namespace sowl
