#include "crawler/extract/PageTurn.h"

#include "crawler/extract/ScrolledRows.h"
#include "crawler/extract/Values.h"
#include "crawler/render/Session.h"

namespace sowl {

struct SeenRows
{
    std::unordered_map<uint64_t, uint32_t> pages; ///< Where each row stood first.
    bool hasEqualRows = false;                    ///< On one page. Then rows may well be equal, and are no repeats.
};

namespace {

/// In the browser, clocks and the scenario's own events change rows, and that makes none of them new.
bool beginsWithOldRows(const View &view, const Items &rows, const Paging::Rows &before)
{
    const Snapshot &now = view.snapshot;
    const Snapshot *last = view.beforeTurn ? &view.beforeTurn->snapshot : nullptr;
    std::unordered_map<uint32_t, NodeId> lastNodes;
    const auto isUntouched = [&](const Item &row, const Digest &content) {
        for (NodeId node = NodeId(lastNodes.size()); node < last->page.document().size(); ++node)
            lastNodes.emplace(last->keyOf(node), node);
        const auto same = lastNodes.find(now.keyOf(row.node));
        return same != lastNodes.end() && contentOf(*last, {same->second}, now) == content;
    };
    const auto isOld = [&](const Item &old, const Item &row) {
        const Digest content = contentOf(now, row, now);
        return content == contentOf(before.view->snapshot, old, now)
               || (last && last->documentId == now.documentId && isUntouched(row, content));
    };
    return rows.size() >= before.items.size()
           && std::equal(before.items.begin(), before.items.end(), rows.begin(), isOld);
}

void addValues(Digest &digest, const Step &command, const Place &place)
{
    for (const Value &value : evaluate(command, place)) {
        if (value.fromPage)
            digest = digestOf(digest, value.text);
    }
}

/// What `steps` assign outside any list of rows.
void addOwnValues(Digest &digest, const Steps &steps, const Place &place)
{
    for (const Step &step : steps) {
        if (!step.property.empty())
            addValues(digest, step, place);
        if (std::holds_alternative<Condition>(step.action)) {
            addOwnValues(digest, step.steps, place);
            addOwnValues(digest, step.otherwise, place);
        } else if (std::holds_alternative<Narrow>(step.action)) {
            if (const Items matches = place.run.select(step, place.item); matches.size() == 1)
                addOwnValues(digest, step.steps, {place.run, matches.front()});
        }
    }
}

} // namespace

PageTurn::PageTurn(const Paging &before, bool mayBeFirst, bool mayOverlap)
    : m_before(before), m_mayBeFirst(mayBeFirst),
      m_mayOverlap(mayOverlap), m_now{before.step, before.chain, before.firstUrl, before.pageCount + 1}
{
    if (!std::get<Paginate>(before.step->action).total.empty())
        m_now.seenRows = before.seenRows ? before.seenRows : std::make_shared<SeenRows>();
}

void PageTurn::countRepeats(uint32_t stepId, std::span<const Digest> rows)
{
    SeenRows &seen = *m_now.seenRows;
    std::set<Digest> here;
    for (const Digest &row : rows) {
        seen.hasEqualRows |= !here.insert(row).second;
        // A page may be read twice, as in a rehearsal.
        const uint32_t firstPage = seen.pages.try_emplace(digestOf(stepId, row).low, m_now.pageCount).first->second;
        m_repeats += firstPage < m_now.pageCount && !seen.hasEqualRows ? 1 : 0;
    }
}

PageTurn::NewRows PageTurn::newRows(uint32_t stepId, const Source &source, const Items &rows, const Digest &owner,
                                    bool isContainer)
{
    static const Paging::Rows none;
    const std::pair key(stepId, m_runs[stepId]++);
    const auto found = m_before.rows.find(key);
    const Paging::Rows &before = found == m_before.rows.end() ? none : found->second;
    const View *view = source.view.get();
    Paging::Rows &now =
        m_now.rows[key] = {0, owner, before.lastPosition, {}, {}, owner, source.view, view ? rows : Items()};
    size_t first = 0;
    std::vector<Digest> contents;
    for (const Item &row : rows) {
        now.last = contents.emplace_back(view ? contentOf(view->snapshot, row, view->snapshot)
                                              : contentOf(source.page->document(), row));
        now.digest = digestOf(now.digest, now.last);
        if (++now.count == before.count && now.digest == before.digest)
            first = now.count;
    }
    if (first == 0 && m_mayOverlap && !isContainer && !rows.empty() && contents.front() == before.last)
        first = 1;
    if (first == 0 && view && before.view && owner == before.owner && beginsWithOldRows(*view, rows, before))
        first = before.count;
    std::vector<bool> areOld;
    const bool isScrolled = std::get<Paginate>(m_now.step->action).turn.kind == UserEvent::Kind::Scroll;
    if (isScrolled && !isContainer && view && before.view && owner == before.owner
        && (first == 0 || beginsElsewhere(*view, rows, before))) {
        areOld = rowsStillShown(*view, rows, before);
        first = size_t(std::ranges::find(areOld, false) - areOld.begin());
    }
    // A pager without addresses may go round.
    now.firstPage = m_before.pageCount == 0 ? now.digest : before.firstPage;
    if (m_before.pageCount > 0 && now.digest == now.firstPage && !rows.empty() && (m_before.click || m_mayBeFirst)) {
        first = rows.size();
        m_repeatsFirstPage |= !isContainer;
    }
    if (m_now.seenRows && !isContainer && areOld.empty())
        countRepeats(stepId, std::span(contents).subspan(first));
    m_mostRows = std::max(m_mostRows, rows.size());
    // A container may hold the pager too, which always changes. What is read in it decides.
    (isContainer ? m_hasNewContainer : m_hasNewRows) |= first < rows.size();
    m_hasRows |= isContainer ? first > 0 && m_before.rowlessCount == 0 : !rows.empty();
    return {first, now.lastPosition, std::move(areOld)};
}

Digest PageTurn::noteRecord(const Step &step, const OntoElem &action, const Place &place)
{
    // The values are read ahead, since they may come after the rows; the real run reports their problems.
    Problems ignored;
    Tally tally{.yields = std::vector<Yield>(place.run.plan.facts.size()), .watchesDrift = false};
    PageRun run{place.run.plan, place.run.visit, place.run.hooks, ignored, tally, place.run.source};
    const Place ahead{run, place.item, place.position};
    Digest record;
    for (const OntoElem::About &about : action.about) {
        for (const Step &command : about.command)
            addValues(record, command, ahead);
    }
    addOwnValues(record, step.steps, ahead);
    if (record != Digest())
        m_now.records = digestOf(m_now.records, record);
    return record;
}

bool PageTurn::hasNews() const
{
    const auto isNew = [this](Digest Paging::*part) {
        return m_now.*part != Digest() && m_now.*part != m_before.*part;
    };
    return m_hasNewRows || isNew(&Paging::records) || isNew(&Paging::links)
           || ((m_now.rows.empty() || m_hasNewContainer) && isNew(&Paging::values));
}

bool PageTurn::isRowless() const
{
    return !m_hasRows && m_now.records == Digest() && m_now.links == Digest()
           && (m_now.values == Digest() || (!m_now.rows.empty() && !m_hasNewContainer));
}

Digest PageTurn::digest() const
{
    Digest all = digestOf(m_now.records, m_now.links, m_now.values);
    for (const auto &[key, rows] : m_now.rows)
        all = digestOf(all, rows.digest);
    return all;
}

Paging PageTurn::state() const
{
    Paging state = m_now;
    if (!isRowless())
        return state;
    // Positions count on over a page on which a step did not run.
    for (const auto &[key, rows] : m_before.rows)
        state.rows.try_emplace(key, Paging::Rows{.lastPosition = rows.lastPosition, .firstPage = rows.firstPage});
    return state;
}

} // namespace sowl
