#include "editor/model/records/CrawlResult.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostStatements = 20'000;

void forEachStatement(const CrawlResult &result, const auto &visit)
{
    for (size_t index = 0; index < result.origins.size(); ++index)
        visit(result.triples[index], result.origins[index]);
    for (const auto &[triple, origin] : result.repeats)
        visit(triple, origin);
}

using Statements = std::vector<std::pair<const Triple *, const Origin *>>;

/// Of all that is said of a shared individual, what its mention at `link` says. A further link has the element of the
/// individual that it leads to, which is the nearest such.
void keepThoseOf(const Origin &link, Statements &statements)
{
    const auto distanceOf = [&](const Statements::value_type &statement) {
        const Origin &origin = *statement.second;
        if (origin.page != link.page || !origin.record || !link.record)
            return UINT32_MAX;
        const auto [least, most] = std::minmax(origin.record->node, link.record->node);
        return most - least;
    };
    if (statements.empty())
        return;
    const uint32_t least = distanceOf(std::ranges::min(statements, {}, distanceOf));
    std::erase_if(statements, [&](const auto &statement) { return distanceOf(statement) != least; });
}

} // namespace

const Term &RecordTable::subjectOf(size_t row) const
{
    return result->triples[result->table.row(rows[row]).front()].subject;
}

uint32_t RecordTable::firstTripleOf(size_t row) const
{
    const Tabulation::Indexes all = result->table.row(rows[row]);
    const auto hasRecord = [&](uint32_t triple) {
        // The origin of a link to a nested individual has the record of that one.
        return triple < result->origins.size() && result->origins[triple].record
               && result->table.rowOfObject(triple) == Tabulation::noRow;
    };
    const auto found = std::ranges::find_if(all, hasRecord);
    return found == all.end() ? all.front() : *found;
}

std::optional<Spot> RecordTable::recordOf(size_t row) const
{
    const uint32_t triple = firstTripleOf(row);
    return triple < result->origins.size() ? result->origins[triple].record : std::nullopt;
}

RecordTable::Triples RecordTable::cell(size_t row, size_t column, size_t most) const
{
    const Tabulation &table = result->table;
    Triples found;
    const auto gather = [&](const auto &self, uint32_t from, std::span<const size_t> way) -> void {
        for (const uint32_t triple : table.cell(from, way.front())) {
            if (found.size() == most)
                return;
            const uint32_t nested = table.rowOfObject(triple);
            const size_t before = found.size();
            if (way.size() > 1 && nested != Tabulation::noRow)
                self(self, nested, way.subspan(1));
            // An individual that lacks its label is still there.
            if (way.size() == 1 || (way.size() == 2 && columns[column].showsLabel && found.size() == before))
                found.push_back(triple);
        }
    };
    gather(gather, rows[row], columns[column].way);
    return found;
}

bool RecordTable::isMisfit(uint32_t triple) const
{
    const Term &object = result->triples[triple].object;
    return triple < result->origins.size() && object.isLiteral() && object.datatype.empty()
           && typedSteps[result->origins[triple].step];
}

std::vector<std::vector<const Origin *>> RecordTable::originsOf(size_t row) const
{
    std::multimap<std::string_view, Statements::value_type> statements;
    std::set<std::string_view> subjects{subjectOf(row).text};
    // Each pass reaches the next level of nested individuals.
    for (std::set<std::string_view> sought = subjects; !sought.empty() && statements.size() < mostStatements;) {
        std::set<std::string_view> next;
        forEachStatement(*result, [&](const Triple &triple, const Origin &origin) {
            if (!sought.contains(triple.subject.text))
                return;
            statements.emplace(triple.subject.text, std::pair(&triple, &origin));
            if (!triple.object.isLiteral() && subjects.insert(triple.object.text).second)
                next.insert(triple.object.text);
        });
        sought = std::move(next);
    }

    std::vector<std::vector<const Origin *>> origins(columns.size());
    const auto gather = [&](const auto &self, size_t column, size_t level, std::string_view subject,
                            const Origin *link) -> void {
        const std::vector<std::string> &properties = columns[column].properties;
        const auto [first, last] = statements.equal_range(subject);
        Statements own;
        for (auto entry = first; entry != last; ++entry) {
            if (entry->second.first->predicate == properties[level])
                own.push_back(entry->second);
        }
        if (link)
            keepThoseOf(*link, own);
        for (const auto &[triple, origin] : own) {
            if (level + 1 == properties.size())
                origins[column].push_back(origin);
            else
                self(self, column, level + 1, triple->object.text, origin);
        }
    };
    for (size_t column = 0; column < columns.size(); ++column)
        gather(gather, column, 0, subjectOf(row).text, nullptr);
    return origins;
}

} // namespace sowl
