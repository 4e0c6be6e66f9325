#pragma once

#include <cstddef>
#include <string>

namespace sowl {

struct CrawlResult;

/// Excel takes the separator from the system's language, and goes by semicolons where numbers have a decimal comma.
enum class CsvDialect { Comma, Semicolon };

struct Csv
{
    static constexpr size_t longestExcelCell = 32'767;

    std::string text;
    size_t overlongCells = 0;
};

/// A row for each individual, with whole values and full IRIs, after RFC 4180. No cell can be taken for a formula.
Csv csvOf(const CrawlResult &result, CsvDialect dialect);

} // namespace sowl
