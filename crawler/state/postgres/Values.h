#pragma once

#include "crawler/state/Packing.h"

#include <functional>
#include <string_view>

struct pg_result;

// What goes into statements and comes out of them, in PostgreSQL's binary format. All numbers are `bigint`. All texts
// are `bytea`, since those from pages may hold any bytes.
namespace sowl::postgres {

class Value
{
public:
    Value(int64_t number);
    Value(std::string_view text) : m_bytes(text) {}
    Value(const std::string &text) : m_bytes(text) {}
    Value(const Digest &digest) : m_bytes(bytesOfDigest(digest)) {}

    /// An array with one entry for each of `rows`.
    template<typename Rows, typename Field = std::identity>
    static Value column(const Rows &rows, Field field = {})
    {
        using Entry = std::remove_cvref_t<std::invoke_result_t<Field, std::ranges::range_reference_t<const Rows>>>;
        Value array = arrayOf(std::is_integral_v<Entry> ? bigint : bytea, std::ranges::size(rows));
        for (const auto &row : rows)
            array.append(std::invoke(field, row));
        return array;
    }

    unsigned type() const { return m_type; }
    const std::string &bytes() const { return m_bytes; }

private:
    // The ids of `pg_type`, which never change.
    static constexpr unsigned bytea = 17;
    static constexpr unsigned bigint = 20;
    static constexpr unsigned byteaArray = 1001;
    static constexpr unsigned bigintArray = 1016;

    static Value arrayOf(unsigned type, size_t size);
    void append(const Value &entry);

    unsigned m_type = bytea;
    std::string m_bytes;
};

/// What it gives is valid until its statement returns. NULL is 0, or empty.
class Row
{
public:
    Row(const pg_result *result, int index) : m_result(result), m_index(index) {}

    /// Of any integer, or a boolean.
    int64_t number(int column) const;
    std::string_view text(int column) const;
    Digest digest(int column) const { return digestOfBytes(text(column)); }

private:
    const pg_result *m_result;
    int m_index;
};

} // namespace sowl::postgres
