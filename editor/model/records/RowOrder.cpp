#include "editor/model/records/RowOrder.h"

#include "crawler/value/Datatypes.h"
#include "editor/model/records/CrawlResult.h"

#include <QCollator>

namespace sowl {
namespace {

bool hasText(const RecordTable &table, uint32_t row, const QString &text)
{
    const auto hasIt = [&](const Term &term) { return toQt(term.text).contains(text, Qt::CaseInsensitive); };
    for (size_t column = 0; column < table.columns.size(); ++column) {
        if (std::ranges::any_of(table.cell(row, column),
                                [&](uint32_t one) { return hasIt(table.result->triples[one].object); }))
            return true;
    }
    // Any digits stand in some minted IRI.
    return text.contains(u'/') && hasIt(table.subjectOf(row));
}

} // namespace

std::vector<uint32_t> orderOfRows(const RecordTable &table, const QString &filter, int column, Qt::SortOrder order)
{
    std::vector<uint32_t> rows;
    for (uint32_t row = 0; row < table.rows.size(); ++row) {
        if (filter.isEmpty() || hasText(table, row, filter))
            rows.push_back(row);
    }
    if (column < 0 || size_t(column) > table.columns.size())
        return rows;

    enum class Rank { Number, Text, Empty };
    struct Key
    {
        Rank rank = Rank::Empty;
        double number = 0;
        QString text;
    };
    std::vector<Key> keys(table.rows.size());
    for (const uint32_t row : rows) {
        const Term *term = &table.subjectOf(row);
        if (size_t(column) < table.columns.size()) {
            const RecordTable::Triples first = table.cell(row, size_t(column), 1);
            term = first.empty() ? nullptr : &table.result->triples[first.front()].object;
        }
        if (term && isNumericType(term->datatype))
            keys[row] = {Rank::Number, toQt(term->text).toDouble()};
        else if (term)
            keys[row] = {Rank::Text, 0, toQt(term->text)};
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(rows, [&](uint32_t one, uint32_t other) {
        if (keys[one].rank != keys[other].rank)
            return keys[one].rank < keys[other].rank;
        const auto [first, second] =
            order == Qt::AscendingOrder ? std::pair(&keys[one], &keys[other]) : std::pair(&keys[other], &keys[one]);
        return first->rank == Rank::Number ? first->number < second->number
                                           : collator.compare(first->text, second->text) < 0;
    });
    return rows;
}

} // namespace sowl
