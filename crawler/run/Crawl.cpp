#include "crawler/run/Crawl.h"

#include "crawler/access/Loader.h"
#include "crawler/access/Url.h"
#include "crawler/extract/Extraction.h"
#include "crawler/output/TermsInUse.h"
#include "crawler/run/Frontier.h"
#include "crawler/run/Reporter.h"
#include "ontology/Ascii.h"

#include <condition_variable>
#include <thread>

namespace sowl {
namespace {

Digest identityOf(const Triple &triple)
{
    const Term &object = triple.object;
    return digestOf(triple.subject.text, triple.predicate, uint64_t(object.kind), object.text, object.datatype,
                    toLower(object.language));
}

HttpOptions withHeaders(HttpOptions options, const Plan &plan, const std::vector<Visit> &starts)
{
    options.headers = plan.headers;
    for (const Visit &visit : starts)
        options.headerOrigins.insert(originOf(visit.request.url));
    return options;
}

/// Downloads run ahead on the loader's thread; the workers parse, extract and commit.
class Crawl
{
public:
    Crawl(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer)
        : m_plan(plan), m_options(options), m_sink(sink), m_observer(observer), m_start(extractStart(plan)),
          m_reporter(plan, observer.onProblem), m_termsInUse(plan),
          m_loader(withHeaders(options.http, plan, m_start.visits), options.mostPages)
    {
    }

    Outcome run()
    {
        if (m_start.visits.empty() && !hasErrors(m_start.problems))
            m_reporter.report(
                {Problem::Severity::Error, Tr::tr("the scenario names no page to start on"), "/call-template"});
        commit(std::exchange(m_start, {}), {});
        const bool wasStopped = !runWorkers();
        const Outcome outcome = wasStopped ? Outcome::Stopped : finish();
        m_observer.onProgress(progress());
        return outcome;
    }

private:
    struct Arrival
    {
        Visit visit;
        Loader::Loaded download;
    };

    bool isOver() const { return m_stop || (m_underWay == 0 && m_frontier.size() == 0); }

    Progress progress() const
    {
        return {m_loader.pageCount(), m_frontier.size() + m_underWay, m_tripleCount, m_reporter.errorCount(),
                m_leftOut};
    }

    /// False if the observer stopped them.
    bool runWorkers()
    {
        const unsigned count =
            m_options.threads > 0 ? m_options.threads : std::clamp(std::thread::hardware_concurrency(), 2U, 16U);
        m_mostUnderWay = 2 * m_options.http.concurrency + count;
        std::vector<std::jthread> workers;
        for (unsigned index = 0; index < count; ++index)
            workers.emplace_back([this] { work(); });
        std::unique_lock lock(m_mutex);
        bool goOn = true;
        while (goOn && !m_over.wait_for(lock, std::chrono::milliseconds(40), [this] { return isOver(); })) {
            const Progress now = progress();
            lock.unlock();
            goOn = m_observer.onProgress(now);
            lock.lock();
        }
        m_stop = true;
        m_work.notify_all();
        return goOn;
    }

    void work()
    {
        std::unique_lock lock(m_mutex);
        while (!isOver()) {
            if (m_frontier.size() > 0 && m_underWay < m_mostUnderWay) {
                Visit visit = m_frontier.take();
                ++m_underWay;
                lock.unlock();
                request(std::move(visit));
                lock.lock();
            } else if (!m_arrivals.empty()) {
                const Arrival arrival = std::move(m_arrivals.front());
                m_arrivals.pop_front();
                const bool isFirst =
                    !arrival.download->isOverLimit && m_frontier.claim(arrival.visit, arrival.download->url);
                m_leftOut += arrival.download->isOverLimit ? 1 : 0;
                lock.unlock();
                if (isFirst)
                    process(arrival.visit, *arrival.download);
                lock.lock();
                --m_underWay;
            } else {
                m_work.wait(lock);
            }
        }
        m_over.notify_one();
    }

    void request(Visit visit)
    {
        const Request request = visit.request;
        m_loader.load(request, [this, visit = std::move(visit)](const Loader::Loaded &download) {
            const std::scoped_lock lock(m_mutex);
            m_arrivals.push_back({visit, download});
            m_work.notify_one();
        });
    }

    Result<Page> pageOf(const Visit &visit, const Download &download) const
    {
        if (!download.failure.isEmpty()) {
            const bool wasRedirected = download.url != visit.request.url;
            return Error{
                wasRedirected
                    ? Tr::tr("%1 (redirected to %2)").arg(download.failure, toQt(withoutCredentials(download.url)))
                    : download.failure};
        }
        // The answer to a log-in may be of any type.
        if (m_plan.templates[visit.templateIndex].steps.empty())
            return Page(DocumentBuilder().finish(false), download.url);
        return Page::parse(download.body, download.contentType, download.url, m_plan.encoding);
    }

    std::optional<Result<Page>> loadNow(const Visit &visit)
    {
        const Loader::Loaded download = m_loader.loadNow(visit.request, m_stop);
        if (download && !download->isOverLimit)
            return pageOf(visit, *download);
        const std::scoped_lock lock(m_mutex);
        ++m_leftOut;
        return {};
    }

    void process(const Visit &visit, const Download &download)
    {
        auto page = pageOf(visit, download);
        if (!page) {
            const std::scoped_lock lock(m_mutex);
            if (m_failedPages.insert(digestOf(visit.request.url, visit.formIdentity)))
                m_reporter.report(failedPage(m_plan, visit, page.error().message));
            return;
        }
        // Inline calls depend on the session, so two pages' calls must not interleave.
        std::unique_lock session(m_sessionMutex, std::defer_lock);
        if (m_plan.templates[visit.templateIndex].hasInlineCalls)
            session.lock();
        Extraction extraction =
            extract(m_plan, visit, *page, {[this](const Visit &inner) { return loadNow(inner); }, nullptr, &m_stop});
        if (!page->failure())
            m_hasStarted = true;
        std::vector<Digest> digests;
        std::ranges::transform(extraction.triples, std::back_inserter(digests), identityOf);
        commit(std::move(extraction), digests);
    }

    void commit(Extraction extraction, const std::vector<Digest> &digests)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_stop)
            return;
        for (size_t index = 0; index < digests.size(); ++index)
            write(extraction.triples[index], digests[index]);
        for (Problem &problem : extraction.problems)
            m_reporter.report(std::move(problem));
        m_reporter.noteOutcomes(extraction.outcomes);
        for (Visit &visit : extraction.visits)
            m_frontier.add(std::move(visit));
    }

    void write(const Triple &triple, const Digest &digest)
    {
        if (m_sinkFailure || !m_written.insert(digest))
            return;
        ++m_tripleCount;
        m_termsInUse.note(triple);
        m_sinkFailure = m_sink.write(triple);
        if (m_sinkFailure)
            m_stop = true;
    }

    Outcome finish()
    {
        if (!m_hasStarted)
            return Outcome::Failed;
        if (m_options.declarations) {
            for (const Triple &triple : m_plan.declarations)
                write(triple, identityOf(triple));
            for (const Triple &triple : m_termsInUse.declarations())
                write(triple, identityOf(triple));
        }
        if (!m_sinkFailure)
            m_sinkFailure = m_sink.commit();
        if (m_sinkFailure) {
            m_reporter.report({Problem::Severity::Error, m_sinkFailure->message});
            return Outcome::Failed;
        }
        m_reporter.finish();
        return m_reporter.errorCount() > 0 ? Outcome::Incomplete : Outcome::Complete;
    }

    const Plan &m_plan;
    const CrawlOptions &m_options;
    TripleSink &m_sink;
    const CrawlObserver &m_observer;
    Extraction m_start;
    std::atomic<bool> m_stop = false;
    std::atomic<bool> m_hasStarted = false;
    std::mutex m_sessionMutex;

    std::mutex m_mutex; ///< Guards all below but the loader.
    std::condition_variable m_work;
    std::condition_variable m_over;
    Frontier m_frontier;
    std::deque<Arrival> m_arrivals;
    size_t m_underWay = 0;
    size_t m_mostUnderWay = 0;
    DigestSet m_failedPages;
    DigestSet m_written;
    size_t m_tripleCount = 0;
    size_t m_leftOut = 0;
    Failure m_sinkFailure;
    Reporter m_reporter;
    TermsInUse m_termsInUse;

    Loader m_loader; ///< Last, so that no download arrives at what is already gone.
};

} // namespace

Outcome crawl(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer)
{
    return Crawl(plan, options, sink, observer).run();
}

} // namespace sowl
