#include "crawler/state/postgres/Values.h"

#include <QtEndian>

#include <libpq-fe.h>

namespace sowl::postgres {
namespace {

template<typename Number>
void appendNumber(std::string &bytes, Number number)
{
    bytes.resize(bytes.size() + sizeof number);
    qToBigEndian(number, bytes.data() + bytes.size() - sizeof number);
}

} // namespace

Value::Value(int64_t number) : m_type(bigint)
{
    appendNumber(m_bytes, number);
}

Value Value::arrayOf(unsigned type, size_t size)
{
    Value array{std::string_view()};
    array.m_type = type == bigint ? bigintArray : byteaArray;
    // One dimension, no NULL, and indexes from 1.
    for (const uint32_t field : {1U, 0U, type, uint32_t(size), 1U})
        appendNumber(array.m_bytes, field);
    return array;
}

void Value::append(const Value &entry)
{
    appendNumber(m_bytes, uint32_t(entry.m_bytes.size()));
    m_bytes += entry.m_bytes;
}

int64_t Row::number(int column) const
{
    const std::string_view bytes = text(column);
    if (bytes.size() == sizeof(int64_t))
        return qFromBigEndian<int64_t>(bytes.data());
    return bytes.size() == sizeof(int32_t) ? qFromBigEndian<int32_t>(bytes.data()) : int64_t(bytes == "\1");
}

std::string_view Row::text(int column) const
{
    return {PQgetvalue(m_result, m_index, column), size_t(PQgetlength(m_result, m_index, column))};
}

} // namespace sowl::postgres
