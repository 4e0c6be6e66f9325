#include "crawler/state/PublishedGraph.h"

#include "crawler/base/DigestSet.h"
#include "crawler/plan/Secrets.h"
#include "crawler/state/Packing.h"

namespace sowl {
namespace {

void rename(Contribution &contribution, const std::string &from, const std::string &to)
{
    for (Triple &triple : contribution.triples) {
        for (Term *term : {&triple.subject, &triple.object}) {
            if (term->isIri() && term->text == from)
                term->text = to;
        }
    }
    if (contribution.individual == from)
        contribution.individual = to;
}

} // namespace

PublishedGraph::PublishedGraph(CrawlState &state, const Plan &plan, const ResultStore &resultStore)
    : m_state(state), m_plan(plan), m_resultStore(resultStore), m_ids(publishedIds(state))
{
}

std::span<const PublishedGraph::Entry> PublishedGraph::find(const Digest &key)
{
    if (!m_index) {
        m_index.emplace();
        for (const int64_t id : m_ids) {
            const Contribution row = contributionAt(m_state, id);
            m_hasVersionOne |= row.templateName.empty() && !row.pages.empty();
            if (row.isOfPiece())
                m_pieces.insert(id);
            m_index->push_back({row.visit, id, row.visit});
            for (const Digest &place : row.pages)
                m_index->push_back({place, id, row.visit});
        }
        sortUnique(*m_index);
    }
    const auto found = std::ranges::equal_range(*m_index, key, {}, &Entry::key);
    return {found.begin(), found.end()};
}

std::optional<Contribution> PublishedGraph::resultOf(const Visit &visit, const Digest &name)
{
    std::optional<Contribution> all;
    // A partial run may have left the rest of an earlier result beside its own.
    for (const Entry &entry : find(name)) {
        if (m_pieces.contains(entry.id))
            continue;
        Contribution row = contributionAt(m_state, entry.id);
        if (all) {
            std::ranges::move(all->triples, std::back_inserter(row.triples));
            std::erase_if(row.flaws, [&](const Digest &flaw) { return !std::ranges::binary_search(all->flaws, flaw); });
        }
        all = std::move(row);
    }
    if (all)
        return all;
    const std::vector<Digest> places = m_resultStore.placesOf(visit);
    // Forms share their address.
    for (const Entry &entry : visit.request.form ? std::span<const Entry>() : find(places.front())) {
        Contribution row = contributionAt(m_state, entry.id);
        if (row.pages.front() == places.front() && row.templateName == m_plan.templates[visit.templateIndex].name)
            return row;
    }
    if (const auto alike = places.size() > 1 ? find(places.back()) : std::span<const Entry>(); alike.size() == 1)
        return contributionAt(m_state, alike.front().id);
    return {};
}

void PublishedGraph::splitBySource(int64_t result)
{
    m_splitResult = result;
    m_splitPages.clear();
    Extraction all = m_resultStore.triplesOf(result, {}).extraction;
    std::map<std::string, std::set<std::string_view>> sources; // By subject.
    for (size_t index = 0; index < all.triples.size(); ++index)
        sources[all.triples[index].subject.text].insert(all.pages[all.pageOf[index]]);
    for (size_t index = 0; index < all.triples.size(); ++index) {
        InlinePage &page = m_splitPages[all.pages[all.pageOf[index]]];
        page.result = result;
        if (const std::string &subject = all.triples[index].subject.text; sources[subject].size() > 1)
            page.records.insert(subject);
        page.triples.push_back(std::move(all.triples[index]));
    }
}

std::optional<PublishedGraph::InlinePage> PublishedGraph::inlinePage(const std::string &url)
{
    const std::span<const Entry> entries = find(m_resultStore.inlinePlaceOf(url));
    if (m_hasVersionOne || entries.size() > 1)
        return {};
    if (entries.empty())
        return InlinePage();
    if (entries.front().id != m_splitResult)
        splitBySource(entries.front().id);
    // One that was redirected has its triples under another address.
    const auto found = m_splitPages.find(addressWithoutSecrets(url, m_plan));
    return found == m_splitPages.end() ? std::nullopt : std::optional(found->second);
}

int64_t PublishedGraph::add(const Contribution &contribution)
{
    return m_state.addResult({}, packed(encodeContribution(contribution, contribution.triples)));
}

/// `renamed` has the name, the places and the individual that the result of `root` is to get.
void PublishedGraph::keep(int64_t root, const std::optional<Contribution> &renamed, StandIn &standIn)
{
    std::string earlierIndividual;
    std::set<int64_t> seen{root};
    for (std::vector<int64_t> waiting{root}; !waiting.empty();) {
        const int64_t id = waiting.back();
        waiting.pop_back();
        Contribution row = contributionAt(m_state, id);
        standIn.gaveSomething |= !row.triples.empty();
        standIn.listsRecords |= id == root && row.listsRecords;
        for (const Digest &next : row.leadsTo) {
            for (const Entry &entry : find(next)) {
                if (!m_settled.contains(entry.name) && seen.insert(entry.id).second)
                    waiting.push_back(entry.id);
            }
        }
        if (!renamed) {
            standIn.results.push_back({id, id});
            continue;
        }
        if (id == root) {
            earlierIndividual = row.individual;
            row.visit = renamed->visit;
            row.pages = renamed->pages;
        }
        rename(row, earlierIndividual, renamed->individual);
        standIn.results.push_back({add(row), id});
    }
}

PublishedGraph::StandIn PublishedGraph::standInFor(const Visit &visit, const Digest &name, bool followsRecord)
{
    StandIn standIn;
    const std::vector<Digest> places = m_resultStore.placesOf(visit);
    for (const Entry &entry : find(name))
        keep(entry.id, {}, standIn);
    if (!standIn.results.empty() || !followsRecord)
        return standIn;
    // The record has another address, or its form another token.
    for (const Entry &entry : places.size() > 1 ? find(places.back()) : std::span<const Entry>()) {
        if (!isTaken(entry))
            keep(entry.id, {}, standIn);
    }
    if (!standIn.results.empty())
        return standIn;
    // The record has another IRI, as a minted one gets when a value changes.
    for (const Entry &entry : find(places.front())) {
        const Contribution row = isTaken(entry) ? Contribution() : contributionAt(m_state, entry.id);
        if (row.pages.empty() || row.pages.front() != places.front() || (row.triples.empty() && row.leadsTo.empty()))
            continue;
        const bool isSamePage = !visit.request.form && row.templateName == m_plan.templates[visit.templateIndex].name
                                && row.individual.empty() == visit.individual.empty();
        standIn.isUnsure = !isSamePage;
        if (isSamePage) {
            keep(entry.id, Contribution{.visit = name, .pages = places, .individual = visit.individual}, standIn);
            break;
        }
    }
    return standIn;
}

std::vector<PublishedGraph::Kept> PublishedGraph::unrefuted(const ResultIds &fresh, const ResultIds &kept)
{
    DigestSet subjects;
    DigestSet stated;
    forEachTriple(m_state, fresh, [&](const Triple &triple) {
        subjects.insert(digestOf(triple.subject.text));
        stated.insert(digestOf(triple.subject.text, triple.predicate));
    });
    const ResultIds dropped = without(without(m_ids, fresh), kept);
    DigestSet vanished;
    forEachTriple(m_state, dropped, [&](const Triple &triple) {
        if (const Digest subject = digestOf(triple.subject.text); !subjects.contains(subject))
            vanished.insert(subject);
    });
    const auto isRefuted = [&](const Triple &triple) {
        return stated.contains(digestOf(triple.subject.text, triple.predicate))
               && !(triple.object.isIri() && vanished.contains(digestOf(triple.object.text)));
    };
    std::vector<Kept> result;
    for (const int64_t id : dropped) {
        Contribution row = contributionAt(m_state, id);
        const size_t count = row.triples.size();
        row.dropTriples(isRefuted);
        // The declarations are made anew.
        if (row.triples.empty() || row.isOfDeclarations(m_plan.base))
            continue;
        result.push_back({row.triples.size() == count ? id : add(row), id});
    }
    return result;
}

} // namespace sowl
