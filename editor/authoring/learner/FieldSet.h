#pragma once

#include "editor/authoring/learner/FieldLearner.h"
#include "editor/authoring/learner/Survey.h"

#include <deque>

namespace sowl {

/// The fields that have been found for some records. It learns the rule of each, and takes none twice.
class FieldSet
{
public:
    struct Entry
    {
        FoundField field;
        Column column;
    };

    FieldSet(const Survey &survey, const SelectorFinder &records) : m_survey(survey), m_records(records) {}

    /// Whether a rule that was learnt gives this value in its record, even one that was not added.
    bool isExplained(const PointedValue &value) const;
    /// Nothing if it is explained, or enough have been tried.
    std::optional<LearntRule> learn(const PointedValue &value);
    /// The dates, times and prices in a text, each with its kind.
    std::vector<std::pair<PointedValue, ValueKind>> kindsIn(const PointedValue &value) const;
    /// Null if another field has these values.
    FoundField *add(const LearntRule &rule, ValueKind kind = ValueKind::Text);
    /// Takes a text without its label and the marks around it, and adds the codes in it as fields of their own.
    FoundField *addText(LearntRule rule);
    /// The values of its kind that stand in a row with the rule's own; just that one if others may be other fields.
    Nodes listOf(const LearntRule &rule) const;
    /// Leaves out each text that is little more than the values of other fields in a row.
    void dropSums();
    bool has(ValueKind kind) const;
    size_t size() const { return m_entries.size(); }
    std::vector<FoundField> take();

private:
    bool cutIfMost(LearntRule &rule, const std::string &regexp) const;
    void addLabelled(LearntRule rule, const QString &label);
    void addCodes(const LearntRule &whole);

    const Survey &m_survey;
    const SelectorFinder &m_records;
    std::deque<Entry> m_entries;
    std::vector<Column> m_learnt;
};

} // namespace sowl
