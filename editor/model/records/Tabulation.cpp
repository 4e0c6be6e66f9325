#include "editor/model/records/Tabulation.h"

#include "ontology/Ascii.h"

#include <numeric>
#include <unordered_map>

namespace sowl {
namespace {

/// Numbers texts in the order in which they come.
class Numbering
{
public:
    uint32_t of(std::string_view text) { return m_numbers.try_emplace(text, uint32_t(m_numbers.size())).first->second; }

private:
    std::unordered_map<std::string_view, uint32_t> m_numbers;
};

struct Subject
{
    static constexpr uint32_t declared = UINT32_MAX;

    std::string_view firstClass;
    uint32_t group = 0;
    uint32_t size = 0;
    uint32_t nextPlace = 0;
};

/// Also tells, for each triple, which of them is its subject.
std::vector<Subject> subjectsOf(const std::vector<Triple> &triples, size_t harvested, std::vector<uint32_t> &subjectOf)
{
    std::vector<Subject> subjects;
    Numbering numbers;
    for (const Triple &triple : triples) {
        subjectOf.push_back(numbers.of(triple.subject.text));
        Subject &subject = subjectOf.back() < subjects.size() ? subjects[subjectOf.back()] : subjects.emplace_back();
        ++subject.size;
        if (rdf.nameOf(triple.predicate) != "type")
            continue;
        if (subject.firstClass.empty())
            subject.firstClass = triple.object.text;
        if (subjectOf.size() > harvested
            && isOneOf(owl.nameOf(triple.object.text), {"Ontology", "Class", "DatatypeProperty", "ObjectProperty"}))
            subject.group = Subject::declared;
    }
    // Individuals of one class stand together, and so do their columns.
    Numbering groups;
    for (Subject &subject : subjects)
        subject.group = std::max(subject.group, groups.of(subject.firstClass));
    return subjects;
}

} // namespace

Tabulation::Tabulation(const std::vector<Triple> &triples, size_t harvested)
    : m_order(triples.size()), m_columnOf(triples.size()), m_objectRows(triples.size(), noRow)
{
    std::vector<uint32_t> subjectOf;
    std::vector<Subject> subjects = subjectsOf(triples, harvested, subjectOf);
    std::vector<uint32_t> rows(subjects.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, {}, [&](uint32_t subject) { return subjects[subject].group; });
    m_rowStarts.push_back(0);
    for (const uint32_t subject : rows) {
        subjects[subject].nextPlace = m_rowStarts.back();
        m_rowStarts.push_back(m_rowStarts.back() + subjects[subject].size);
        m_rowCount += subjects[subject].group == Subject::declared ? 0 : 1;
    }
    for (uint32_t index = 0; index < triples.size(); ++index)
        m_order[subjects[subjectOf[index]].nextPlace++] = index;

    const std::string type = rdf("type");
    const Indexes shown = bySubject().first(m_rowStarts[m_rowCount]);
    Numbering columns;
    if (std::ranges::any_of(shown, [&](uint32_t index) { return triples[index].predicate == type; })) {
        columns.of(type);
        m_properties.push_back(type);
    }
    for (const uint32_t index : shown) {
        m_columnOf[index] = columns.of(triples[index].predicate);
        if (m_columnOf[index] == m_properties.size())
            m_properties.push_back(triples[index].predicate);
    }
    for (size_t row = 0; row < m_rowCount; ++row)
        std::ranges::sort(m_order.begin() + m_rowStarts[row], m_order.begin() + m_rowStarts[row + 1], {},
                          [this](uint32_t index) { return std::pair(m_columnOf[index], index); });

    std::unordered_map<std::string_view, uint32_t> rowsByName(m_rowCount);
    for (uint32_t index = 0; index < m_rowCount; ++index)
        rowsByName.emplace(triples[row(index).front()].subject.text, index);
    for (const uint32_t index : shown) {
        const Triple &triple = triples[index];
        if (triple.object.isLiteral() || triple.predicate == type)
            continue;
        if (const auto found = rowsByName.find(triple.object.text); found != rowsByName.end())
            m_objectRows[index] = found->second;
    }
}

Tabulation::Indexes Tabulation::cell(size_t row, size_t column) const
{
    const Indexes all = this->row(row);
    const auto first = std::ranges::partition_point(all, [&](uint32_t index) { return m_columnOf[index] < column; });
    return {first, std::partition_point(first, all.end(), [&](uint32_t index) { return m_columnOf[index] == column; })};
}

} // namespace sowl
