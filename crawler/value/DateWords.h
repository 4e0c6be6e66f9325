#pragma once

#include "crawler/value/DatePieces.h"

#include <bitset>
#include <optional>

namespace sowl {

struct Calendar;
struct Locale;

/// All that a word may mean in a date or a time. Spanish "mar" is a month and a weekday.
struct DateWord
{
    enum Unit { Hour, Minute, Second };
    static constexpr int several = -1;

    int month = 0; ///< From 1, or `several`.
    const Calendar *monthCalendar = nullptr;
    bool isRomanNumeral = false;
    int weekday = 0; ///< Monday is 1; or `several`.
    std::optional<int> era;
    const Calendar *eraCalendar = nullptr;
    std::bitset<24> hours; ///< Those of "pm", or of "in the evening".
    std::bitset<3> units;  ///< It follows a number of these, as "h" does.
    bool isFiller = false;
};

/// The words of dates and times in a locale, and in English.
class DateWords
{
public:
    explicit DateWords(const Locale &locale);

    /// The longest phrase at `at`.
    FoundPhrase<DateWord> find(const DatePieces &pieces, size_t at) const { return findPhrase(m_words, pieces, at); }

private:
    Phrases<DateWord> m_words;
};

} // namespace sowl
