#include "crawler/document/CsvReader.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Strings.h"
#include "ontology/ByteScan.h"

namespace sowl {
namespace {

const char *findMarkOrLineEnd(const char *at, const char *end, char mark)
{
    return findByte(
        at, end, [byte = static_cast<unsigned char>(mark)](auto c) { return (c == byte) | (c == '\n') | (c == '\r'); });
}

Error malformed(uint32_t line, const QString &cause)
{
    return {Tr::tr("the CSV is malformed on line %1: %2").arg(line).arg(cause), 0, reason::unreadable};
}

} // namespace

CsvReader::CsvReader(std::string_view text, const CsvSyntax &dialect, uint32_t firstLine)
    : m_dialect(dialect), m_begin(text.data()), m_end(m_begin + text.size()), m_at(m_begin), m_line(firstLine)
{
    if (dialect.isNamed && firstLine == 1) {
        m_at = findAnyOf<'\n', '\r'>(m_at, m_end);
        std::ignore = read(nullptr);
    }
}

void CsvReader::skipSpaces()
{
    while (m_at != m_end && *m_at == ' ' && m_dialect.delimiter != ' ')
        ++m_at;
}

std::string_view CsvReader::takePlain()
{
    const char *const start = std::exchange(m_at, findMarkOrLineEnd(m_at, m_end, m_dialect.delimiter));
    const std::string_view text(start, m_at);
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

bool CsvReader::takeQuoted(std::string *text)
{
    for (++m_at;;) {
        const char *const start = std::exchange(m_at, findMarkOrLineEnd(m_at, m_end, m_dialect.quote));
        if (m_at == m_end)
            return false;
        const char mark = *m_at++;
        const char next = m_at == m_end ? '\0' : *m_at;
        const bool closes = mark == m_dialect.quote && next != mark;
        if (text)
            text->append(start, closes ? m_at - 1 : m_at);
        if (closes)
            return true;
        if (mark == m_dialect.quote)
            ++m_at;
        else if (mark == '\n' || next != '\n')
            ++m_line;
    }
}

Failure CsvReader::read(Sheet::Row *row)
{
    const uint32_t line = m_line;
    if (row) {
        row->number = line;
        row->cells.reserve(m_width);
    }
    for (uint32_t column = 0;; ++column) {
        std::string text;
        skipSpaces();
        if (m_at != m_end && *m_at == m_dialect.quote) {
            if (!takeQuoted(row ? &text : nullptr))
                return malformed(line, Tr::tr("a quote is never closed"));
            skipSpaces();
        } else if (const std::string_view plain = takePlain(); row) {
            text = plain;
        }
        if (row && !trimmed(text).empty())
            row->cells.push_back({.column = column, .text = std::move(text)});
        const char mark = m_at == m_end ? '\n' : *m_at++;
        if (mark == m_dialect.delimiter)
            continue;
        // To go on would run cells and rows together.
        if (mark != '\n' && mark != '\r')
            return malformed(line, Tr::tr("text follows a closing quote; write a quote within a quoted value twice"));
        m_at += mark == '\r' && m_at != m_end && *m_at == '\n' ? 1 : 0;
        ++m_line;
        if (row) {
            row->fields = column + 1;
            m_width = row->cells.size();
        }
        return {};
    }
}

} // namespace sowl
