#include "app/Commands.h"
#include "crawler/output/FileSink.h"
#include "crawler/shacl/Report.h"
#include "ontology/LocalRdf.h"

namespace sowl {
namespace {

constexpr size_t mostShownFindings = 100;

/// Gives `take` the triples of all files, whose blank nodes are kept apart. False if one cannot be read.
bool readFiles(const QStringList &names, Prefixes &prefixes, Console &console,
               const std::function<void(const Triple &)> &take)
{
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Result<RdfDocument> document = readRdfFile(names[index]);
        if (!document) {
            console.failIn(names[index], document.error());
            return false;
        }
        for (const QString &warning : document->warnings)
            console.warn(Error{warning}.in(names[index]));
        for (const auto &[prefix, iri] : document->prefixes) {
            if (!prefixes.has(prefix))
                prefixes.set(prefix, iri);
        }
        const auto own = [&](const Term &term) {
            return term.isBlank() ? Term::blank(std::to_string(index) + '-' + term.text) : term;
        };
        document->graph.forEach([&](const Triple &triple) {
            take({own(triple.subject), triple.predicate, own(triple.object)});
        });
    }
    return true;
}

/// Gives the number of violations.
size_t tell(std::vector<shacl::Finding> &findings, const shacl::IndexedGraph &data, const Prefixes &prefixes,
            Console &console)
{
    const auto isViolation = [&](const shacl::Finding &finding) { return shacl::isViolation(finding, data); };
    const size_t violations =
        size_t(std::stable_partition(findings.begin(), findings.end(), isViolation) - findings.begin());
    for (size_t index = 0; index < std::min(findings.size(), mostShownFindings); ++index)
        console.report({index < violations ? Problem::Severity::Error : Problem::Severity::Warning,
                        shacl::messageOf(findings[index], data, prefixes)});
    if (findings.size() > mostShownFindings)
        console.say(Tr::tr("The others are only in the report."));
    return violations;
}

Failure write(const std::vector<shacl::Finding> &findings, const shacl::IndexedGraph &data, const Prefixes &prefixes,
              const RdfFile &file)
{
    Result<std::unique_ptr<TripleSink>> sink = file.open(prefixes);
    if (!sink)
        return sink.error();
    Failure failure;
    shacl::writeReport(findings, data, prefixes, [&](const Triple &triple) {
        if (!failure)
            failure = (*sink)->write(triple);
    });
    return failure ? failure : (*sink)->commit();
}

Result<RdfFile> reportFileOf(Settings &settings)
{
    RdfFile file{settings.output == u"-" ? QString() : settings.output};
    file.format = settings.has("format") ? formatNamed(settings.format)
                  : file.name.isEmpty()  ? formatNamed("turtle")
                                         : formatOfFile(file.name);
    if (!file.format)
        return Error{Tr::tr("the report's format is unknown; name one with --format, such as turtle")};
    for (const QString &name : std::as_const(settings.words))
        settings.inputs.addInput(name, name);
    if (Failure failure = settings.inputs.addOutput(file.name, Tr::tr("the output %1").arg(file.name)))
        return *failure;
    return file;
}

} // namespace

Result<int> runValidate(Settings settings, Console &console)
{
    if (settings.words.isEmpty() || settings.shapeFiles.isEmpty())
        return Error{Tr::tr("name a file of RDF, and its shapes with --shapes FILE")};
    const Result<RdfFile> file = reportFileOf(settings);
    if (!file)
        return file.error();
    RdfDocument written{.prefixes = Prefixes::standard()};
    written.prefixes.set("sh", std::string(sh.iri));
    if (!readFiles(settings.shapeFiles, written.prefixes, console,
                   [&](const Triple &triple) { written.graph.add(triple); }))
        return WrongInput;
    const auto shapes = shacl::ShapesGraph::read(written);
    if (!shapes) {
        console.failIn(settings.shapeFiles.join(", "), shapes.error());
        return WrongInput;
    }
    for (const QString &warning : (*shapes)->warnings)
        console.warn(warning);

    Prefixes &prefixes = written.prefixes;
    shacl::IndexedGraph data(&(*shapes)->graph);
    if (!readFiles(settings.words, prefixes, console, [&](const Triple &triple) { data.add(triple); }))
        return Failed;
    data.index();
    std::vector<shacl::Finding> findings;
    const Result<size_t> checked =
        shacl::validate(**shapes, data, [&](const shacl::Finding &finding) { findings.push_back(finding); });
    const size_t violations = tell(findings, data, prefixes, console);
    if (const Failure failure = checked ? write(findings, data, prefixes, *file) : checked.error()) {
        console.fail(failure->message);
        return Failed;
    }
    if (*checked == 0)
        console.warn(Tr::tr("no shape has a target in the data, so nothing was checked"));
    console.say(Tr::tr("Nodes checked: %1. Violations: %2. Warnings: %3.")
                    .arg(*checked)
                    .arg(violations)
                    .arg(findings.size() - violations));
    return violations == 0 ? Complete : Incomplete;
}

} // namespace sowl
