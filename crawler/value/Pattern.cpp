#include "crawler/value/Pattern.h"

#include "crawler/base/Icu.h"
#include "crawler/base/Reason.h"

#include <unicode/regex.h>

namespace sowl {
namespace {

/// ICU counts steps and not seconds, so the same pattern fails on every machine. These take a millisecond or so.
constexpr int32_t stepsPerMillisecond = 5;
constexpr int64_t slowSearchesTogether = 10;

/// ICU calls this after each step, and so not at all in a quick search.
UBool countStep(const void *effort, int32_t /*steps*/)
{
    ++static_cast<Pattern::Effort *>(const_cast<void *>(effort))->steps;
    return true;
}

std::unique_ptr<icu::RegexMatcher> matcherFor(const icu::RegexPattern &pattern, const icu::UnicodeString &text,
                                              int32_t timeLimit, Pattern::Effort *effort, UErrorCode &status)
{
    std::unique_ptr<icu::RegexMatcher> matcher(pattern.matcher(text, status));
    if (!matcher)
        return {};
    if (effort) {
        timeLimit = int32_t(std::clamp<int64_t>(slowSearchesTogether * timeLimit - effort->steps, 1, timeLimit));
        matcher->setMatchCallback(countStep, effort, status);
    }
    matcher->setTimeLimit(timeLimit, status);
    // A repeated group, as in `(a|b)*`, keeps a place to return to for each character.
    constexpr int64_t bytesOfPlace = 128;
    if (const int64_t stack = std::min<int64_t>(bytesOfPlace * text.length(), 256 << 20);
        stack > matcher->getStackLimit())
        matcher->setStackLimit(int32_t(stack), status);
    return matcher;
}

QString causeOf(UErrorCode status)
{
    switch (status) {
    case U_REGEX_MISMATCHED_PAREN: return Tr::tr("its parentheses do not pair up");
    case U_REGEX_MISSING_CLOSE_BRACKET: return Tr::tr("a [ is not closed");
    case U_REGEX_BAD_INTERVAL: return Tr::tr("a { is not a count such as {2,4}; write \\{ for the character");
    case U_REGEX_LOOK_BEHIND_LIMIT: return Tr::tr("a look-behind needs a bounded length");
    default: return QString::fromLatin1(u_errorName(status));
    }
}

} // namespace

Result<Pattern> Pattern::compile(const std::string &text, std::chrono::milliseconds mostTime)
{
    if (text.find('\b') != std::string::npos)
        return Error{Tr::tr("the pattern holds a backspace; in a scenario file, write a word boundary as \\\\b")};
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    Pattern pattern;
    pattern.m_timeLimit =
        int32_t(std::clamp<int64_t>(mostTime.count(), 1, INT32_MAX / stepsPerMillisecond)) * stepsPerMillisecond;
    pattern.m_pattern.reset(icu::RegexPattern::compile(toIcu(text.empty() ? "(?:)" : text), 0, place, status));
    if (U_FAILURE(status))
        return Error{Tr::tr("the pattern \"%1\" is wrong near character %2: %3")
                         .arg(toQt(text), QString::number(place.offset), causeOf(status))};
    const icu::UnicodeString nothing;
    pattern.m_groupCount = matcherFor(*pattern.m_pattern, nothing, 0, nullptr, status)->groupCount();
    return pattern;
}

Error Pattern::errorOf(int status) const
{
    const QString text = toQt(toUtf8(m_pattern->pattern()));
    if (status != U_REGEX_TIME_OUT)
        return {Tr::tr("the pattern \"%1\" needs too much memory for this text").arg(text), 0, reason::other};
    return {Tr::tr("the pattern \"%1\" passed its time limit (--max-pattern-time)").arg(text), 0, reason::patternTime};
}

Result<std::vector<std::string>> Pattern::search(std::string_view text, Effort *effort) const
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString input = toIcu(text);
    const auto matcher = matcherFor(*m_pattern, input, m_timeLimit, effort, status);
    std::vector<std::string> groups;
    if (matcher && matcher->find(status)) {
        for (int group = 0; group <= m_groupCount; ++group)
            groups.push_back(toUtf8(matcher->group(group, status)));
    }
    if (U_FAILURE(status))
        return errorOf(status);
    return groups;
}

Result<std::optional<std::pair<int, int>>> Pattern::locate(QStringView text) const
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString input(false, text.utf16(), int32_t(text.size()));
    const auto matcher = matcherFor(*m_pattern, input, m_timeLimit, nullptr, status);
    std::optional<std::pair<int, int>> place;
    if (matcher && matcher->find(status))
        place = {matcher->start(1, status), matcher->end(1, status)};
    if (U_FAILURE(status))
        return errorOf(status);
    return place;
}

Result<std::vector<std::string>> Pattern::split(std::string_view text, Effort *effort) const
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString input = toIcu(text);
    const auto matcher = matcherFor(*m_pattern, input, m_timeLimit, effort, status);
    std::vector<std::string> parts;
    int32_t done = 0;
    while (matcher && matcher->find(status)) {
        parts.push_back(toUtf8(input.tempSubStringBetween(done, matcher->start(status))));
        done = matcher->end(status);
    }
    if (U_FAILURE(status))
        return errorOf(status);
    parts.push_back(toUtf8(input.tempSubString(done)));
    return parts;
}

} // namespace sowl
