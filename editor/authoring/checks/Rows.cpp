#include "editor/authoring/checks/Rows.h"

#include "editor/authoring/scenario/Outline.h"

namespace sowl {
namespace {

using Entry = TracedTriples::Entry;

class RowFinder
{
public:
    explicit RowFinder(const TracedTriples &traced) : m_traced(traced) {}

    std::map<Path, std::map<std::string_view, RowsOfIndividual>> run()
    {
        m_traced.forEach([this](const Entry &entry) { addOwn(entry); });
        // Only now are all rows known that a nested individual may lie in.
        m_traced.forEach([this](const Entry &entry) { addNested(entry); });
        std::map<Path, std::map<std::string_view, RowsOfIndividual>> found;
        for (auto &[key, row] : m_rows) {
            RowsOfIndividual &individual = found[*key.owner][key.iri];
            (key.node == noNode ? individual.otherPages : individual.rows).push_back(std::move(row));
        }
        return found;
    }

private:
    struct Key
    {
        std::string_view iri;
        const Path *owner;
        size_t page;
        NodeId node;

        auto operator<=>(const Key &) const = default;
    };

    /// The path of the `onto-elem` at or around `node`, or null. Equal paths have one address.
    const Path *ownerAt(const Path &node)
    {
        const auto [known, isNew] = m_ownersByNode.try_emplace(node);
        if (const auto owner = isNew ? individualOf(m_traced.scenario, node) : std::nullopt)
            known->second = &*m_owners.insert(*owner).first;
        return known->second;
    }

    Key keyOf(const Path *owner, const Term &iri, const Origin &origin, NodeId node)
    {
        return {iri.text, owner, m_pageNumbers.try_emplace(origin.page.get(), m_pageNumbers.size()).first->second,
                node};
    }

    Row &rowAt(const Path *owner, const Term &iri, const Entry &entry, NodeId node)
    {
        const Key key = keyOf(owner, iri, entry.origin, node);
        Row &row = m_rows.try_emplace(key, Row{&iri, entry.origin.page.get(), node}).first->second;
        if (!row.triple)
            row.triple = entry.index;
        return row;
    }

    void addValue(Row &row, const Entry &entry) const
    {
        const Term &value = entry.triple.object;
        if (!value.isIri() || !isMintedIri(value.text, m_traced.plan))
            row.values[entry.step.id].push_back(&value);
    }

    void addOwn(const Entry &entry)
    {
        const Path *owner = ownerAt(m_traced.pathOf(entry.step));
        const auto *action = std::get_if<OntoElem>(&entry.step.action);
        const NodeId node = entry.origin.record ? entry.origin.record->node : noNode;
        if (!owner || (!action && entry.step.property.empty()))
            return;
        if (!action)
            addValue(rowAt(owner, entry.triple.subject, entry, node), entry);
        else if (entry.triple.predicate != action->rel)
            rowAt(owner, entry.triple.subject, entry, node);
        else if (action->rel != action->rev)
            rowAt(owner, entry.triple.object, entry, node);
    }

    /// It belongs to the last row of the enclosing individual that begins before it.
    void addNested(const Entry &entry)
    {
        const auto *action = std::get_if<OntoElem>(&entry.step.action);
        if (!action || entry.triple.predicate != action->rel || action->rel == action->rev)
            return;
        const Path *owner = ownerAt(ownerOf(m_traced.pathOf(entry.step)));
        const Key key = keyOf(owner, entry.triple.subject, entry.origin, entry.origin.element.node);
        const auto after = m_rows.upper_bound(key);
        if (after == m_rows.begin())
            return;
        auto &[before, row] = *std::prev(after);
        if (before.iri == key.iri && before.owner == key.owner && before.page == key.page)
            addValue(row, entry);
    }

    const TracedTriples &m_traced;
    std::set<Path> m_owners;
    std::map<Path, const Path *> m_ownersByNode;
    std::map<const SeenPage *, size_t> m_pageNumbers; ///< They keep the rows in the order of the run.
    std::map<Key, Row> m_rows;
};

} // namespace

std::map<Path, std::map<std::string_view, RowsOfIndividual>> rowsOf(const TracedTriples &traced)
{
    return RowFinder(traced).run();
}

bool isMintedIri(std::string_view iri, const Plan &plan)
{
    constexpr size_t digits = 32;
    const size_t dash = iri.find_last_not_of("0123456789abcdef");
    return iri.starts_with(plan.base) && dash > plan.base.size() && dash + digits + 1 == iri.size() && iri[dash] == '-'
           && iri.find('/', plan.base.size()) == iri.npos;
}

} // namespace sowl
