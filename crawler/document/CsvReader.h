#pragma once

#include "crawler/document/Sheets.h"

#include <utility>

namespace sowl {

struct CsvSyntax
{
    /// No byte of UTF-8.
    static constexpr char none = '\xFF';

    char delimiter = none;
    char quote = '"';
    bool isNamed = false; ///< By the first line, which is no row.

    /// Spreadsheets quote values between tabs, but the format itself knows no quotes. False if that changes nothing.
    bool dropQuotes() { return delimiter == '\t' && std::exchange(quote, none) != none; }
};

/// Spaces around a value are dropped, and a quote within an unquoted one, as in `5" disk`, is a character.
class CsvReader
{
public:
    CsvReader(std::string_view text, const CsvSyntax &dialect, uint32_t firstLine = 1);

    bool isAtEnd() const { return m_at == m_end; }
    size_t position() const { return size_t(m_at - m_begin); }
    /// Reads one line, or several that quotes join. Without a `row`, it only passes them.
    Failure read(Sheet::Row *row);

private:
    void skipSpaces();
    std::string_view takePlain();
    /// False if it is never closed.
    bool takeQuoted(std::string *text);

    const CsvSyntax m_dialect;
    const char *const m_begin;
    const char *const m_end;
    const char *m_at;
    uint32_t m_line;
    size_t m_width = 0;
};

} // namespace sowl
