#include "crawler/extract/ScenarioExtractor.h"

#include "crawler/base/DigestSet.h"
#include "crawler/base/Reason.h"
#include "crawler/extract/HarvestedPage.h"
#include "crawler/extract/Individuals.h"

#include <deque>

namespace sowl {
namespace {

/// They are loaded one by one, and held until the document is done. More is a crawl of its own.
constexpr size_t mostFurtherPages = 1000;

class ScenarioRun
{
public:
    ScenarioRun(const Plan &scenario, const ExtractorInput &input) : m_scenario(scenario), m_input(input) {}

    Extraction from(const Visit &first)
    {
        m_seen.insert(first.identityAt(first.request.url));
        if (m_input.bytes.empty())
            run(first, m_input.page);
        else
            read(first, m_input.page.download());
        for (size_t count = 0; !m_waiting.empty() && !(m_input.stop && *m_input.stop); ++count) {
            if (count == mostFurtherPages) {
                m_all.problems.push_back({Problem::Severity::Error,
                                          Tr::tr("it leads to more than %1 further pages").arg(mostFurtherPages),
                                          {},
                                          first.request.url,
                                          std::string(reason::extractor)});
                break;
            }
            load(m_waiting.front());
            m_waiting.pop_front();
        }
        return std::move(m_all);
    }

private:
    void load(Visit &visit)
    {
        visit.request.wanted = m_scenario.templates[visit.templateIndex].wanted;
        const DownloadPtr download = m_input.fetch(visit.request);
        if (download->isOverLimit)
            ++m_all.leftOut;
        else if (download->failure && visit.request.isPage())
            m_all.problems.push_back(failedPage(m_scenario, visit, *download->failure));
        else if (download->url == visit.request.url || m_seen.insert(visit.identityAt(download->url)))
            read(visit, download);
    }

    void read(const Visit &visit, const DownloadPtr &download)
    {
        if (auto page = pageFor(m_scenario.templates[visit.templateIndex], download, m_scenario.encoding, m_input.stop))
            run(visit, *page);
        else
            m_all.problems.push_back(failedPage(m_scenario, visit, page.error()));
    }

    void run(const Visit &visit, Page &page)
    {
        Extraction one = extract(m_scenario, visit, page, {.stop = m_input.stop, .fetch = m_input.fetch});
        passOnMintedCounts(visit, one);
        for (Visit &next : one.visits) {
            if (m_seen.insert(next.identityAt(next.request.url)))
                m_waiting.push_back(std::move(next));
        }
        std::ranges::move(one.problems, std::back_inserter(m_all.problems));
        moveTriples(one, m_all);
    }

    const Plan &m_scenario;
    const ExtractorInput &m_input;
    Extraction m_all;
    std::deque<Visit> m_waiting;
    DigestSet m_seen;
};

} // namespace

Extraction runScenarioOn(const Plan &scenario, const ExtractorInput &input, const std::string &individual)
{
    const Step &start = scenario.start.front();
    const std::string &url = input.page.url();
    return ScenarioRun(scenario, input)
        .from({std::get<Call>(start.action).target, {url}, {}, individual, start.id, url, 2});
}

void moveTriples(Extraction &from, Extraction &to)
{
    for (const uint32_t page : from.pageOf)
        to.pageOf.push_back(uint32_t(to.pages.size()) + page);
    std::ranges::move(from.pages, std::back_inserter(to.pages));
    std::ranges::move(from.triples, std::back_inserter(to.triples));
    std::ranges::move(from.origins, std::back_inserter(to.origins));
}

} // namespace sowl
