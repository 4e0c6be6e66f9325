#pragma once

#include "crawler/base/Json.h"
#include "crawler/extract/Origin.h"
#include "editor/model/records/Tabulation.h"

namespace sowl {

struct CrawlResult;

/// The individuals of one class, with the values of those nested in them as further columns. It shows the graph, so
/// rows of a page that share an IRI are one row here.
struct RecordTable
{
    using Triples = std::vector<uint32_t>;

    /// What a row is known by across edits: its element, and its place among the rows that share that.
    using Key = uint64_t;

    struct Column
    {
        std::vector<std::string> properties; ///< From the row's individual to the value.
        std::vector<size_t> way;             ///< The same as columns of the `Tabulation`.
        bool showsLabel = false;             ///< The last property names a nested individual, and stands for it.
        Path step;                           ///< The first that gives it, if one does.
        size_t filled = 0;                   ///< The rows that have a value.
        size_t misfits = 0;
    };

    const CrawlResult *result = nullptr; ///< The one that holds this table.
    std::string type;                    ///< Empty for individuals without a class.
    Path step;                           ///< The first that makes them, if one does.
    std::vector<uint32_t> rows;          ///< Those of the `Tabulation`.
    std::vector<Key> keys;
    std::vector<Column> columns;

    const Term &subjectOf(size_t row) const;
    /// A triple whose origin has the row's element, else its first.
    uint32_t firstTripleOf(size_t row) const;
    /// The element that it was made of; nothing if that is on another page.
    std::optional<Spot> recordOf(size_t row) const;
    /// Those whose objects the cell shows.
    Triples cell(size_t row, size_t column, size_t most = SIZE_MAX) const;
    /// Whether its object was kept as text, since it does not fit its step's datatype.
    bool isMisfit(uint32_t triple) const;
    /// Where the page has the row's own values, by column. A nested individual that rows share has a place in each.
    std::vector<std::vector<const Origin *>> originsOf(size_t row) const;

    std::vector<bool> typedSteps; ///< By id.
};

/// Those of outer individuals come first.
std::vector<RecordTable> recordTablesOf(const CrawlResult &result);

} // namespace sowl
