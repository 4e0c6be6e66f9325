#include "app/Commands.h"
#include "app/Sources.h"
#include "crawler/output/FileSink.h"
#include "crawler/query/AnswerWriter.h"
#include "crawler/query/sparql/Answer.h"
#include "crawler/query/sparql/Parse.h"
#include "crawler/scenario/HarvestPlan.h"
#include "ontology/Utf8.h"

#include <QDir>
#include <QUrl>

namespace sowl {
namespace {

class MemorySink : public TripleSink
{
public:
    Failure write(const Triple &triple) override
    {
        triples.push_back(triple);
        return {};
    }
    Failure commit() override { return {}; }
    void enterGraph(const std::string &name) override { graphs[triples.size()] = name; }

    std::vector<Triple> triples;
    sparql::GraphNames graphs;
};

/// Takes the query off the words, if it stands there.
Failure readQuery(Settings &settings)
{
    if (settings.count("query") + settings.count("query-file") > 1)
        return Error{Tr::tr("give only one query")};
    if (settings.has("query-file")) {
        QFile file(settings.queryFile);
        const Result<std::string> text =
            file.open(QIODevice::ReadOnly) ? decodeTextFile(file.readAll()) : Error{file.errorString()};
        if (!text)
            return Error{text.error().in(settings.queryFile)};
        settings.query = toQt(*text);
    } else if (!settings.has("query")) {
        if (settings.words.isEmpty() || QFileInfo::exists(settings.words.front()))
            return Error{Tr::tr("the query is missing: give it first, or with --query TEXT or --query-file FILE")};
        settings.query = settings.words.takeFirst();
    }
    return {};
}

/// Leaves the format empty if neither the flag nor the output's name tells it.
Failure readFormat(Settings &settings)
{
    const QString name = (settings.has("format") ? settings.format : QFileInfo(settings.output).suffix()).toLower();
    const bool isKnown = answerFormatNamed(name) || formatNamed(name);
    if (!isKnown && settings.has("format"))
        return Error{Tr::tr("unknown format \"%1\"; use csv, tsv, json, or a format of RDF such as turtle").arg(name)};
    settings.format = isKnown ? name : QString();
    return {};
}

Failure write(const QueryAnswer &answer, const QString &formatName, const Prefixes &prefixes, OutputFile file)
{
    if (const std::optional<AnswerFormat> format = answerFormatNamed(formatName))
        return writeAnswer(answer, *format, file);
    FileSink sink(std::move(file), *formatNamed(formatName), prefixes);
    for (const QueryAnswer::Row &row : answer.rows) {
        if (Failure failure = sink.write({*row[0], row[1]->text, *row[2]}))
            return failure;
    }
    return sink.commit();
}

Outcome harvestAndAnswer(const Plan &plan, const sparql::Query &query, const Settings &settings, Console &console)
{
    const auto fail = [&](const Error &cause) {
        console.fail(cause.message);
        return Outcome::Failed;
    };
    Result<OutputFile> file = OutputFile::open(settings.output);
    if (!file)
        return fail(file.error());
    CrawlOptions options = settings.job.crawl;
    options.declarations = false;
    options.namesSources = query.namesGraphs;
    options.stop = &catchSignals();
    auto sink = std::make_unique<MemorySink>();
    const Outcome outcome = crawl(plan, options, *sink, console.observer());
    console.summarise();
    if (outcome == Outcome::Stopped || outcome == Outcome::Failed)
        return outcome;
    const sparql::Dataset dataset(sink->triples, sink->graphs);
    sink.reset();
    const Result<QueryAnswer> answer = sparql::answerQuery(query, dataset, {}, [&] { return options.isStopped(); });
    const Failure failure = answer ? write(*answer, settings.format, plan.prefixes, std::move(*file)) : answer.error();
    return failure ? fail(*failure) : outcome;
}

} // namespace

Result<int> runQuery(Settings settings, Console &console)
{
    if (settings.output == u"-")
        settings.output.clear();
    for (const auto read : {readQuery, readFormat, readSources}) {
        if (Failure failure = read(settings))
            return *failure;
    }
    if (settings.scenario.startUrls.empty())
        return Error{Tr::tr("there is nothing to query: name addresses or files after the query")};
    const Compilation compiled = compileHarvest(settings.scenario, settings.from);
    if (!console.accepts(compiled))
        return WrongInput;
    const Plan &plan = *compiled.plan;
    settings.inputs.addPlan(plan);
    if (Failure failure = settings.inputs.addOutput(settings.output, Tr::tr("the output %1").arg(settings.output)))
        return *failure;

    const QUrl folder = QUrl::fromLocalFile(QDir::currentPath() + (QDir().isRoot() ? "" : "/"));
    const auto query = sparql::parseQuery(settings.query, plan.prefixes, folder.toEncoded().toStdString());
    if (!query) {
        console.failIn(settings.has("query-file") ? settings.queryFile : "query", query.error());
        return WrongInput;
    }
    const bool givesTriples = query->kind == QueryAnswer::Kind::Triples;
    if (settings.format.isEmpty())
        settings.format = givesTriples ? "turtle" : "csv";
    if (!givesTriples && !answerFormatNamed(settings.format))
        return Error{Tr::tr("only CONSTRUCT and DESCRIBE give RDF; use --format csv, tsv or json")};
    return exitStatusOf(harvestAndAnswer(plan, *query, settings, console));
}

} // namespace sowl
