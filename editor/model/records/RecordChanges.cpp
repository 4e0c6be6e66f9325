#include "editor/model/records/RecordChanges.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

constexpr qsizetype longestSample = 40;
constexpr size_t mostCompared = 50;

QStringList textsOf(const RecordTable &table, const RecordTable::Triples &triples)
{
    return transformed<QStringList>(triples,
                                    [&](uint32_t triple) { return toQt(table.result->triples[triple].object.text); });
}

/// From just before where they differ.
QString sampleOfChange(const QStringList &before, const QStringList &after)
{
    const std::array texts{before.join(u" | "), after.join(u" | ")};
    const qsizetype same = std::ranges::mismatch(texts[0], texts[1]).in1 - texts[0].begin();
    const qsizetype begin = same < longestSample / 2 ? 0 : texts[0].lastIndexOf(u' ', same - longestSample / 4) + 1;
    const auto spelled = [&](const QString &text) {
        return text.isEmpty() ? Tr::tr("nothing")
                              : Tr::tr("“%1”").arg(shortened((begin > 0 ? "…" : "") + text.mid(begin), longestSample));
    };
    return Tr::tr("%1 → %2").arg(spelled(texts[0]), spelled(texts[1]));
}

} // namespace

RecordChanges::RecordChanges(std::shared_ptr<const CrawlResult> before, const RecordTable &table)
    : m_result(std::move(before)), m_table(table), m_formerColumns(table.columns.size())
{
    m_before = findIf(m_result->records, [&](const RecordTable &other) { return other.type == table.type; });
    if (!m_before)
        return;
    for (size_t row = 0; row < m_before->rows.size(); ++row)
        m_formerRows.emplace(m_before->keys[row], row);
    for (size_t column = 0; column < table.columns.size(); ++column) {
        const auto former =
            std::ranges::find(m_before->columns, table.columns[column].properties, &RecordTable::Column::properties);
        if (former != m_before->columns.end() && former->filled > 0)
            m_formerColumns[column] = size_t(former - m_before->columns.begin());
    }
}

std::optional<QStringList> RecordChanges::formerTextsOf(size_t row, size_t column) const
{
    const std::optional<size_t> &formerColumn = m_formerColumns[column];
    const auto former = formerColumn ? m_formerRows.find(m_table.keys[row]) : m_formerRows.end();
    if (former == m_formerRows.end())
        return {};
    const RecordTable::Triples before = m_before->cell(former->second, *formerColumn, mostCompared);
    const auto isSame = [this](uint32_t one, uint32_t other) {
        return m_result->triples[one].object.text == m_table.result->triples[other].object.text;
    };
    if (std::ranges::equal(before, m_table.cell(row, column, mostCompared), isSame))
        return {};
    return textsOf(*m_before, before);
}

QString RecordChanges::summary() const
{
    QStringList sentences;
    if (m_before && m_before->rows.size() != m_table.rows.size())
        sentences += Tr::tr("There were %n record(s), and are %1 now.", nullptr, int(m_before->rows.size()))
                         .arg(m_table.rows.size());
    for (size_t column = 0; column < m_table.columns.size() && sentences.isEmpty(); ++column) {
        int count = 0;
        QString sample;
        for (size_t row = 0; row < m_table.rows.size(); ++row) {
            if (const std::optional<QStringList> former = formerTextsOf(row, column); former && count++ == 0)
                sample = sampleOfChange(*former, textsOf(m_table, m_table.cell(row, column, mostCompared)));
        }
        if (count > 0)
            sentences += Tr::tr("“%1” has changed in %n row(s): %2.", nullptr, count)
                             .arg(titleOfColumn(m_table.columns[column]), sample);
    }
    for (size_t column = 0; m_before && column < m_table.columns.size() && sentences.isEmpty(); ++column) {
        const RecordTable::Column &added = m_table.columns[column];
        if (!m_formerColumns[column] && added.filled > 0)
            sentences += Tr::tr("“%1” has a value in %2 of %n row(s).", nullptr, int(m_table.rows.size()))
                             .arg(titleOfColumn(added))
                             .arg(added.filled);
    }
    return sentences.join(u' ');
}

QString titleOfColumn(const RecordTable::Column &column)
{
    QStringList words = transformed<QStringList>(column.properties, wordsOfTerm);
    if (column.showsLabel)
        words.removeLast();
    return words.join(u" › ");
}

} // namespace sowl
