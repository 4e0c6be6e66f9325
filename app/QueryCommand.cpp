#include "app/Commands.h"
#include "app/QueryOptions.h"
#include "browser/sparql/OxigraphEngine.h"
#include "browser/sparql/PreparedQuery.h"
#include "crawler/harvest/HarvestPlan.h"
#include "crawler/output/FileSink.h"
#include "crawler/query/AnswerWriter.h"

#include <QDir>
#include <QEventLoop>
#include <QTimer>
#include <QUrl>

namespace sowl {
namespace {

/// The user can end a query at any time, so this only has to be long.
constexpr std::chrono::hours longestConsoleQuery{24};

class MemorySink : public TripleSink
{
public:
    Failure write(const Triple &triple) override
    {
        triples->push_back(triple);
        return {};
    }
    Failure commit() override { return {}; }
    void enterGraph(const std::string &name) override { graphs[triples->size()] = name; }

    std::shared_ptr<std::vector<Triple>> triples = std::make_shared<std::vector<Triple>>();
    QueryEngine::GraphNames graphs;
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
        m_query = {m_options.query, compiled.plan->prefixes, folder.toEncoded().toStdString(), true};
        if (const int status = checkQuery(); status != Complete)
            return status;
        Result<OutputFile> file = OutputFile::open(m_options.outputFile);
        if (!file)
            return fail(file.error().message, Failed);

        const Outcome outcome = harvest(*compiled.plan);
        if (outcome == Outcome::Stopped || outcome == Outcome::Failed)
            return unlessStopped(Failed);
        const Result<QueryAnswer> answer = ask();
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

    /// Only the engine knows all of SPARQL's grammar, so it gets the query while it has no triples.
    int checkQuery()
    {
        const Result<PreparedQuery> prepared = PreparedQuery::from(m_query);
        if (!prepared)
            return blameQuery(prepared.error());
        const bool givesTriples = prepared->kind() == QueryAnswer::Kind::Triples;
        if (m_options.format.isEmpty())
            m_options.format = givesTriples ? "turtle" : "csv";
        if (!givesTriples && !answerFormatNamed(m_options.format))
            return fail(Tr::tr("only CONSTRUCT and DESCRIBE give RDF; use --format csv, tsv or json"), WrongInput);
        m_options.crawl.namesSources = prepared->namesGraphs();
        const Result<QueryAnswer> answer = ask();
        if (answer)
            return Complete;
        return answer.error().reason == QueryEngine::wrongQuery || answer.error().line > 0
                   ? blameQuery(answer.error())
                   : fail(answer.error().message, Failed);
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
        m_engine->setTriples(sink.triples, std::move(sink.graphs));
        return outcome;
    }

    Result<QueryAnswer> ask()
    {
        Result<QueryAnswer> answer = Error{Tr::tr("the run was stopped")};
        QEventLoop loop;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
            if (m_signal != 0)
                loop.quit();
        });
        watch.start(std::chrono::milliseconds(50));
        m_engine->ask(m_query, [&](Result<QueryAnswer> given) {
            answer = std::move(given);
            loop.quit();
        });
        loop.exec();
        m_engine->stop();
        return answer;
    }

    Failure write(const QueryAnswer &answer, OutputFile file) const
    {
        if (const std::optional<AnswerFormat> format = answerFormatNamed(m_options.format))
            return writeAnswer(answer, *format, file);
        FileSink sink(std::move(file), *formatNamed(m_options.format), m_query.prefixes);
        for (const QueryAnswer::Row &row : answer.rows) {
            if (Failure failure = sink.write({*row[0], row[1]->text, *row[2]}))
                return failure;
        }
        return sink.commit();
    }

    QueryOptions m_options;
    Console &m_console;
    const std::atomic<int> &m_signal = catchSignals();
    const std::unique_ptr<QueryEngine> m_engine = createOxigraphEngine(longestConsoleQuery);
    SparqlQuery m_query;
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
