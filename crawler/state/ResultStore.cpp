#include "crawler/state/ResultStore.h"

#include "crawler/base/DigestSet.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Secrets.h"
#include "crawler/state/Packing.h"
#include "crawler/state/Publication.h"

namespace sowl {

ResultStore::ResultStore(CrawlState &state, const Plan &plan, const SecretMask &secretMask, const Digest &identity)
    : m_state(state), m_plan(plan), m_secretMask(secretMask), m_identity(digestOf(identity, secretMask.pepper())),
      m_pagers(pagersOf(plan))
{
}

/// It stays the same when a form's token or a secret changes.
Digest ResultStore::pageOf(std::string_view url) const
{
    return digestOf(m_secretMask.blanked(withoutCredentials(withoutFragment(url))));
}

std::vector<Digest> ResultStore::placesOf(const Visit &visit) const
{
    std::vector<Digest> places{pageOf(visit.request.url)};
    if (!visit.individual.empty())
        places.push_back(digestOf(m_plan.templates[visit.templateIndex].name, visit.individual));
    return places;
}

Digest ResultStore::nameOf(const Visit &visit) const
{
    return digestOf(m_plan.templates[visit.templateIndex].name,
                    m_secretMask.digest(withoutCredentials(visit.request.address())), visit.formIdentity,
                    visit.individual,
                    uint64_t(visit.isClick() ? visit.paging->pageCount + 1 : visit.paging != nullptr));
}

Digest ResultStore::keyOf(const Visit &visit, const Digest &basis) const
{
    return digestOf(m_identity, basis, visit.identityAt(visit.request.address()),
                    visit.paging ? digestOfPaging(*visit.paging) : Digest(), uint64_t(visit.hops),
                    uint64_t(visit.continuesList), visit.list, visit.mintedHistory);
}

bool ResultStore::canRepeat(const Extraction &extraction) const
{
    // A form is in the page's encoding, in which a secret might not be found.
    const auto canBeStored = [this](const Visit &next) {
        return !(next.paging && needsBrowser(*next.paging)) && (!next.request.form || m_secretMask.isEmpty());
    };
    return extraction.leftOut == 0 && !hasErrors(extraction.problems)
           && std::ranges::none_of(extraction.problems, isFlaw) && std::ranges::all_of(extraction.visits, canBeStored);
}

std::optional<ResultStore::Recalled> ResultStore::recall(const Visit &visit, const Digest &basis)
{
    const auto row = m_state.result(keyOf(visit, basis));
    if (!row)
        return {};
    const std::string record = unpacked(row->record).value_or("");
    std::string_view rest = record;
    auto contribution = decodeContribution(rest);
    auto visited = decodeSequel(m_secretMask.revealed(rest), visit, m_plan, m_pagers);
    if (!contribution || !visited || visited->extraction.pageOf.size() != contribution->triples.size()) {
        m_state.noteDamage();
        return {};
    }
    visited->extraction.triples = std::move(contribution->triples);
    return Recalled{row->id, std::move(*visited)};
}

void ResultStore::describe(Contribution &contribution, const Visited &visited) const
{
    const Extraction &extraction = visited.extraction;
    contribution.flaws = flawsOf(m_plan, extraction);
    contribution.retrieved = visited.retrieved;
    contribution.sourceOf = extraction.pageOf;
    for (const PageTraits &page : extraction.traits) {
        if (page.url != visited.url && page.isRedirected())
            contribution.pages.push_back(inlinePlaceOf(page.asked));
    }
    contribution.sources.clear();
    for (const std::string &url : extraction.pages) {
        if (url != visited.url)
            contribution.pages.push_back(inlinePlaceOf(url));
        const std::string address = addressWithoutSecrets(url, m_plan);
        contribution.sources.push_back(m_secretMask.hidden(address));
        if (contribution.sources.back() != address)
            contribution.seal = m_secretMask.seal();
    }
}

int64_t ResultStore::add(const Visit &visit, std::optional<Digest> basis, const Visited &visited)
{
    const Extraction &extraction = visited.extraction;
    Contribution contribution{.visit = nameOf(visit),
                              .pages = placesOf(visit),
                              .templateName = m_plan.templates[visit.templateIndex].name,
                              .individual = visit.individual,
                              .listsRecords = extraction.listsRecords};
    if (visited.url != visit.request.url)
        contribution.pages.push_back(pageOf(visited.url));
    for (const Visit &next : extraction.visits)
        contribution.leadsTo.push_back(nameOf(next));
    // Those of inline calls come before its own.
    if (!extraction.traits.empty() && extraction.traits.back().asked == visit.request.url) {
        const Layout &layout = extraction.traits.back().layout;
        contribution.caption = layout.caption;
        contribution.featureCount = layout.features.size();
        contribution.isData = !layout.isHtml;
    }
    describe(contribution, visited);
    const std::string head = encodeContribution(contribution, extraction.triples);
    if (!basis || !canRepeat(extraction))
        return m_state.addResult({}, packed(head));
    return m_state.addResult(keyOf(visit, *basis),
                             packed(head + m_secretMask.hidden(encodeSequel(visited, visit, m_plan))));
}

int64_t ResultStore::addAltered(int64_t id, const Visited &visited)
{
    Contribution contribution = contributionAt(m_state, id);
    // A wrong page has given nothing after all.
    DigestSet failed;
    for (const Problem &problem : visited.extraction.problems) {
        if (problem.isError())
            failed.insert(inlinePlaceOf(problem.address));
    }
    std::erase_if(contribution.pages, [&](const Digest &place) { return failed.contains(place); });
    describe(contribution, visited);
    return m_state.addResult({}, packed(encodeContribution(contribution, visited.extraction.triples)));
}

int64_t ResultStore::addPiece(const Visit &visit, const Visited &visited)
{
    Contribution contribution{.visit = nameOf(visit),
                              .templateName = m_plan.templates[visit.templateIndex].name,
                              .individual = visit.individual,
                              .listsRecords = true};
    for (const Visit &next : visited.extraction.visits)
        contribution.leadsTo.push_back(nameOf(next));
    describe(contribution, visited);
    return addOnce(encodeContribution(contribution, visited.extraction.triples));
}

int64_t ResultStore::addDeclarations(const std::vector<Triple> &triples)
{
    return addOnce(encodeContribution({}, triples));
}

/// Equal records are one result, so that an unchanged graph needs no comparing.
int64_t ResultStore::addOnce(const std::string &record)
{
    const Digest key = digestOf(record);
    const auto same = m_state.result(key);
    return same ? same->id : m_state.addResult(key, packed(record));
}

Visited ResultStore::triplesOf(int64_t id, const std::string &url) const
{
    Contribution row = contributionAt(m_state, id);
    Visited visited{url, row.retrieved, {.triples = std::move(row.triples)}};
    Extraction &extraction = visited.extraction;
    if (row.sourceOf.empty() || (row.seal != 0 && row.seal != m_secretMask.seal())) {
        extraction.pages = {url};
        extraction.pageOf.resize(extraction.triples.size());
        return visited;
    }
    for (const std::string &source : row.sources)
        extraction.pages.push_back(row.seal == 0 ? source : m_secretMask.revealed(source));
    extraction.pageOf = std::move(row.sourceOf);
    return visited;
}

} // namespace sowl
