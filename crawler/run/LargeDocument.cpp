#include "crawler/run/LargeDocument.h"

#include "crawler/base/Stop.h"
#include "crawler/document/CsvParser.h"
#include "crawler/document/FeedText.h"
#include "crawler/document/Zip.h"
#include "crawler/harvest/Extractors.h"
#include "crawler/harvest/RdfDocuments.h"
#include "crawler/harvest/RdfPieces.h"
#include "crawler/run/WholeDocument.h"

#include <condition_variable>
#include <thread>

namespace sowl {
namespace {

constexpr size_t mostKeptProblems = 1000;

/// A program of the user's gets the whole document.
bool needsOnlyRdf(const Plan &plan, const Template &reader, const std::string &type, const std::string &url)
{
    const auto *harvest =
        reader.onlyHarvests && reader.steps.size() == 1 ? std::get_if<Harvest>(&reader.steps.front().action) : nullptr;
    return harvest && harvest->role != Harvest::Role::Enriching
           && std::ranges::all_of(harvest->extractors, [&](size_t index) {
                  const Extractor &extractor = plan.harvesting->extractors->inOrder[index];
                  return extractor.isBuiltIn || !extractor.matches(type, url);
              });
}

/// Lets threads take turns by their numbers.
class Turns
{
public:
    void await(size_t number)
    {
        std::unique_lock lock(m_mutex);
        m_passed.wait(lock, [&] { return m_current == number; });
    }
    void pass()
    {
        const std::scoped_lock lock(m_mutex);
        ++m_current;
        m_passed.notify_all();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_passed;
    size_t m_current = 0;
};

/// What a verdict needs is judged once, for the whole document.
void moveFindings(Extraction &piece, Extraction &whole)
{
    for (size_t id = 0; id < piece.yields.size(); ++id)
        whole.yields[id] += std::exchange(piece.yields[id], {});
    if (whole.traits.empty() || (whole.traits.front().isEmpty() && !piece.traits.empty()))
        whole.traits = std::move(piece.traits);
    piece.traits.clear();
    std::erase_if(piece.problems, [&](const Problem &problem) {
        const bool moves = isFlaw(problem) && whole.problems.size() < mostKeptProblems;
        if (moves)
            whole.problems.push_back(problem);
        return moves;
    });
}

} // namespace

LargeDocument::LargeDocument(const Plan &plan, std::string url, RecordSteps steps, Pieces pieces, unsigned threads,
                             const std::atomic<bool> &stop)
    : m_plan(plan), m_url(std::move(url)), m_steps(std::move(steps)), m_pieces(std::move(pieces)), m_threads(threads),
      m_stop(stop)
{
}

Result<LargeDocument> LargeDocument::cut(const Plan &plan, const Visit &visit, const Download &download,
                                         const CrawlOptions &options, const std::atomic<bool> &stop)
{
    const Template &reader = plan.templates[visit.templateIndex];
    const Result<std::string> head = download.spool->read(0, headBytes);
    if (!head)
        return head.error();
    const std::string type = mediaTypeOf(*head, download.contentType, download.url);
    const DocumentKind kind = isZip(*head) ? DocumentKind::Sheets : kindOf(type);
    const std::string_view root = kind == DocumentKind::Xml ? rootNameOf(*head) : "";
    if (root.ends_with("urlset") || root.ends_with("sitemapindex") || !feedTypeOf(*head).empty())
        return Error{Tr::tr("it is a feed or a sitemap")};
    const bool isRdf = isRdfDocument(type, *head) && needsOnlyRdf(plan, reader, type, download.url);
    Result<RecordSteps> steps =
        isRdf ? RecordSteps{.outer = {reader.steps.front().id}} : recordStepsOf(plan, reader, kind);
    if (!steps)
        return steps.error();
    const Limits &limits = options.http.limits;
    const Cutting cutting{download,       type,          steps->places, limits.pieceBytes,
                          limits.nesting, plan.encoding, stop,          reader.headerRows};
    Result<Pieces> pieces = Error{Tr::tr("it is of type %1").arg(toQt(type))};
    if (isRdf)
        pieces = cutRdf(cutting);
    else if (isZip(*head))
        pieces = cutXlsx(cutting);
    else if (isCsvType(type))
        pieces = cutCsv(cutting);
    else if (kind == DocumentKind::Json || kind == DocumentKind::Xml)
        pieces = kind == DocumentKind::Json ? cutJson(cutting) : cutXml(cutting);
    if (!pieces)
        return pieces.error();
    return LargeDocument(plan, download.url, std::move(*steps), std::move(*pieces), options.threadCount(), stop);
}

Failure LargeDocument::forEachPiece(const std::function<Failure(size_t)> &work) const
{
    std::mutex mutex;
    size_t next = 0;
    std::map<size_t, Error> failures;
    const auto takeTurns = [&] {
        for (std::unique_lock lock(mutex); next < m_pieces.count && failures.empty() && !m_stop;) {
            const size_t number = next++;
            lock.unlock();
            Failure failure = work(number);
            lock.lock();
            if (failure)
                failures[number] = std::move(*failure);
        }
    };
    {
        std::vector<std::jthread> others;
        while (others.size() + 1 < m_threads)
            others.emplace_back(takeTurns);
        takeTurns();
    }
    if (m_stop)
        return runWasStopped();
    return failures.empty() ? Failure() : failures.begin()->second;
}

Result<std::vector<Piece>> LargeDocument::piecesWithPositions() const
{
    std::vector<Piece> pieces(m_pieces.count + 1);
    const auto count = [&](size_t index) -> Failure {
        Result<Page> page = m_pieces.page(index);
        if (!page)
            return page.error();
        for (const Step *step : m_steps.counted)
            pieces[index + 1].rowsBefore[step->id] = uint32_t(step->selector.select(*page, {}).size());
        return {};
    };
    if (const Failure failure = m_steps.counted.empty() ? Failure() : forEachPiece(count))
        return *failure;
    for (size_t index = 1; index < pieces.size(); ++index) {
        pieces[index].index = index;
        for (const auto &[step, rows] : pieces[index - 1].rowsBefore)
            pieces[index].rowsBefore[step] += rows;
    }
    return pieces;
}

Result<Extraction> LargeDocument::read(const Run &run, const std::function<void(Extraction)> &take) const
{
    if (const Failure failure = m_pieces.check ? forEachPiece(m_pieces.check) : Failure())
        return *failure;
    Result<std::vector<Piece>> pieces = piecesWithPositions();
    if (!pieces)
        return pieces.error();
    Turns turns;
    IndividualsSoFar soFar;
    Extraction whole{.yields = std::vector<Yield>(m_plan.facts.size())};
    Extraction last;
    const Failure failure = forEachPiece([&](size_t number) {
        // Equal rows are numbered from the last.
        Piece &piece = (*pieces)[m_steps.mints ? m_pieces.count - 1 - number : number];
        piece.soFar = [&]() -> IndividualsSoFar & { return turns.await(number), soFar; };
        Result<Page> page = m_pieces.page(piece.index);
        const Source source{page ? std::make_shared<Page>(std::move(*page)) : nullptr};
        Extraction found = page ? run(source, piece) : Extraction();
        Failure fault = page ? source.page->failure() : page.error();
        turns.await(number);
        moveFindings(found, whole);
        if (number + 1 == m_pieces.count)
            last = std::move(found);
        else if (!fault)
            take(std::move(found));
        turns.pass();
        return fault;
    });
    if (failure)
        return *failure;
    for (const uint32_t id : m_steps.outer)
        whole.yields[id].runs = std::min<uint64_t>(whole.yields[id].runs, 1);
    last.yields = std::move(whole.yields);
    last.traits = std::move(whole.traits);
    last.listsRecords = true;
    std::ranges::move(whole.problems, std::back_inserter(last.problems));
    reportRequiredSteps(m_plan, last.yields, m_url, last.problems);
    return last;
}

} // namespace sowl
