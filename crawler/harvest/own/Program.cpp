#include "crawler/harvest/own/Program.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Iri.h"
#include "ontology/RdfReader.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr qsizetype mostComplaintLines = 3;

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

/// Empty if it ended well.
QString faultOf(const QProcess &process, ProcessOutcome::End end, const ProcessLimits &limits)
{
    using enum ProcessOutcome::End;
    switch (end) {
    case NotStarted: return Tr::tr("it could not be started: %1").arg(process.errorString());
    case Crashed: return Tr::tr("it crashed");
    case TooMuchOutput:
        return Tr::tr("it wrote more than %1 MB, which is its \"max-output\"").arg(double(limits.output) / (1 << 20));
    case OutOfTime:
        return Tr::tr("it took more than %1 s, which is its \"timeout\"").arg(double(limits.time.count()) / 1000);
    case Stopped: return Tr::tr("it was stopped");
    case Exited: break;
    }
    return process.exitCode() == 0 ? QString() : Tr::tr("it ended with status %1").arg(process.exitCode());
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

Result<Extracted> ProgramFolder::run(const Program &program, std::string_view input, const std::string &base) const
{
    // With a scheme, it starts with a letter and cannot be taken for an option.
    if (schemeOf(m_address).empty())
        return Error{Tr::tr("the document has no absolute address"), 0, reason::extractor};
    const QString inputName = inputNameFor(m_address);
    if (const Failure failure = put(inputName, input))
        return Error{failure->message, 0, reason::extractor};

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
    process.setWorkingDirectory(program.folder.isEmpty() ? path() : program.folder);
    process.setStandardInputFile(takesFile ? QProcess::nullDevice() : pathOf(inputName));

    const ProcessOutcome printed = supervise(process, program.limits, m_input.stop);
    QString fault = faultOf(process, printed.end, program.limits);
    Extracted extracted;
    if (fault.isEmpty() && !printed.output.trimmed().isEmpty()) {
        if (const auto read = readRdf(printed.output, base))
            read->graph.forEach([&](const Triple &triple) { extracted.triples.push_back(triple); });
        else
            fault = Tr::tr("it wrote invalid RDF: %1").arg(read.error().in(Tr::tr("output")));
    }
    if (fault.isEmpty())
        return extracted;
    const QString complaint = firstLinesOf(printed.complaint).remove(pathOf({}) + u'/');
    return Error{complaint.isEmpty() ? fault : Tr::tr("%1; it said: %2").arg(fault, complaint), 0, reason::extractor};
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
