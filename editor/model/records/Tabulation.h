#pragma once

#include "ontology/Term.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sowl {

/// Triples laid out as a row for each individual and a column for each property. It holds only their indexes.
class Tabulation
{
public:
    using Indexes = std::span<const uint32_t>;
    static constexpr uint32_t noRow = UINT32_MAX;

    Tabulation() = default;
    /// The first `harvested` triples are data, even where they describe classes and properties.
    Tabulation(const std::vector<Triple> &triples, size_t harvested);

    /// Declarations have no rows.
    size_t rowCount() const { return m_rowCount; }
    const std::vector<std::string> &properties() const { return m_properties; }

    /// Never empty. A triple of `rdf:type` comes first.
    Indexes row(size_t row) const { return bySubject().first(m_rowStarts[row + 1]).subspan(m_rowStarts[row]); }
    Indexes cell(size_t row, size_t column) const;
    /// The row of the individual that a triple leads to, or `noRow`.
    uint32_t rowOfObject(uint32_t triple) const { return m_objectRows[triple]; }
    size_t columnOf(uint32_t triple) const { return m_columnOf[triple]; }
    /// All triples, row by row, and then the declarations.
    Indexes bySubject() const { return m_order; }

private:
    size_t m_rowCount = 0;
    std::vector<std::string> m_properties;
    std::vector<uint32_t> m_order;
    std::vector<uint32_t> m_rowStarts;  ///< In `m_order`, with one more for the end.
    std::vector<uint32_t> m_columnOf;   ///< By triple.
    std::vector<uint32_t> m_objectRows; ///< By triple.
};

} // namespace sowl
