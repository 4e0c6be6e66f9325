#include "app/Commands.h"
#include "app/QueryOptions.h"
#include "crawler/output/FileSink.h"
#include "crawler/query/AnswerWriter.h"
#include "crawler/query/sparql/Answer.h"
#include "crawler/query/sparql/Parse.h"
#include "crawler/scenario/HarvestPlan.h"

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

class QueryRun
{
public:
    QueryRun(QueryOptions options, Console &console) : m_options(std::move(options)), m_console(console) {}

    int run()
    {
        const Compilation compiled = compileHarvest(m_options.sources, m_options.harvest.from);
        for (const Problem &problem : compiled.problems)
            report(problem);
        if (hasErrors(compiled.problems))
            return WrongInput;
        m_options.files.addPlan(*compiled.plan);
        if (const Failure failure =
                m_options.files.addOutput(m_options.outputFile, Tr::tr("the output %1").arg(m_options.outputFile)))
            return fail(failure->message, WrongInput);
        const QUrl folder = QUrl::fromLocalFile(QDir::currentPath() + (QDir().isRoot() ? "" : "/"));
        m_prefixes = compiled.plan->prefixes;
        const Result<sparql::Query> query =
            sparql::parseQuery(m_options.query, m_prefixes, folder.toEncoded().toStdString());
        if (!query)
            return blameQuery(query.error());
        const bool givesTriples = query->kind == QueryAnswer::Kind::Triples;
        if (m_options.format.isEmpty())
            m_options.format = givesTriples ? "turtle" : "csv";
        if (!givesTriples && !answerFormatNamed(m_options.format))
            return fail(Tr::tr("only CONSTRUCT and DESCRIBE give RDF; use --format csv, tsv or json"), WrongInput);
        m_options.crawl.namesSources = query->namesGraphs;
        Result<OutputFile> file = OutputFile::open(m_options.outputFile);
        if (!file)
            return fail(file.error().message, Failed);

        const Outcome outcome = harvest(*compiled.plan);
        if (outcome == Outcome::Stopped || outcome == Outcome::Failed)
            return unlessStopped(Failed);
        const Result<QueryAnswer> answer =
            sparql::answerQuery(*query, *m_dataset, {}, [this] { return m_signal != 0; });
        if (const Failure failure = answer ? write(*answer, std::move(*file)) : answer.error())
            return fail(failure->message, Failed);
        return outcome == Outcome::Complete ? Complete : Incomplete;
    }

private:
    int unlessStopped(int status) const { return m_signal != 0 ? SignalBase + m_signal : status; }

    void report(Problem problem)
    {
        problem.path.clear();
        m_console.report(problem, {}, {});
    }

    int fail(const QString &message, int status)
    {
        report({Problem::Severity::Error, message});
        return unlessStopped(status);
    }

    int blameQuery(const Error &error)
    {
        m_console.say(Error{Tr::tr("error: %1").arg(error.message), error.line}.in(m_options.queryName));
        return WrongInput;
    }

    Outcome harvest(const Plan &plan)
    {
        MemorySink sink;
        const auto goOn = [this](const Progress &progress) {
            m_console.showProgress(progress);
            return m_signal == 0;
        };
        const Outcome outcome = crawl(plan, m_options.crawl, sink, {std::bind_front(&QueryRun::report, this), goOn});
        if (const size_t count = m_console.lastProgress().leftOut)
            report({Problem::Severity::Warning,
                    Tr::tr("--max-pages left out %n page(s), and whatever they link to", nullptr, int(count))});
        m_console.summarise();
        m_dataset.emplace(sink.triples, sink.graphs);
        return outcome;
    }

    Failure write(const QueryAnswer &answer, OutputFile file) const
    {
        if (const std::optional<AnswerFormat> format = answerFormatNamed(m_options.format))
            return writeAnswer(answer, *format, file);
        FileSink sink(std::move(file), *formatNamed(m_options.format), m_prefixes);
        for (const QueryAnswer::Row &row : answer.rows) {
            if (Failure failure = sink.write({*row[0], row[1]->text, *row[2]}))
                return failure;
        }
        return sink.commit();
    }

    QueryOptions m_options;
    Console &m_console;
    const std::atomic<int> &m_signal = catchSignals();
    Prefixes m_prefixes;
    std::optional<sparql::Dataset> m_dataset;
};

} // namespace

int runQuery(const QStringList &arguments, Console &console)
{
    Result<QueryOptions> options = parseQueryOptions(arguments);
    if (options)
        return QueryRun(std::move(*options), console).run();
    return refuseArguments(options.error(), "crowler query", console);
}

} // namespace sowl
