#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sowl {

/// How a workbook counts days.
enum class Epoch {
    Excel, ///< From 1900, with a 29 February that never was. Earlier days are counted as LibreOffice does.
    Year1904,
};

/// What a cell's number format says that its number means.
class CellFormat
{
public:
    CellFormat() = default;
    /// `code` is such as `d.m.yyyy` or `0.0%`.
    explicit CellFormat(std::string_view code);
    /// One that XLSX knows by its number.
    static CellFormat builtIn(uint32_t id);
    /// The number of a built-in format that means the same in all countries. `country` is a calling code.
    static uint16_t commonBuiltInFor(uint16_t id, uint16_t country);

    bool isForNumbers() const { return m_meaning == Meaning::Number; }
    /// An ISO date, time or duration, or a number with the 15 digits that spreadsheets keep. Nothing for a day that
    /// does not exist.
    std::optional<std::string> machineFormOf(std::string_view number, Epoch epoch) const;
    /// The same for a cell that stores an ISO date or time.
    std::optional<std::string> machineFormOfIsoDate(std::string_view text, Epoch epoch) const;

private:
    enum class Meaning : uint8_t {
        Number,
        Date,
        Time,
        DateAndTime,
        Elapsed,
        DateOrTime, ///< The value tells which.
    };

    std::string numberOf(std::string_view number, double value) const;
    Meaning meaningFor(bool hasDate, bool hasTime) const;
    int64_t millisecondsOf(double days) const;

    Meaning m_meaning = Meaning::Number;
    bool m_hasFractions = false; ///< Of a second.
    uint8_t m_leastDigits = 0;   ///< As `00000` gives a postal code.
};

/// Nothing unless the whole text is a finite number, as a workbook stores it.
std::optional<double> storedNumberOf(std::string_view text);
/// The count of days by which formulas know an ISO date, time or both. Nothing if the text is none.
std::optional<double> serialOfIsoDate(std::string_view text, Epoch epoch);

} // namespace sowl
