#include "crawler/query/sparql/Regex.h"

#include "crawler/base/Icu.h"
#include "ontology/Ascii.h"

#include <unicode/regex.h>

namespace sowl::sparql {
namespace {

/// XPath's `$` does not match before a last line break, its `x` knows no comments, and its classes have no operators
/// but `-[`.
std::string inIcuSyntax(std::string_view pattern, std::string_view flags)
{
    std::string result;
    int depth = 0;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const char c = pattern[at];
        if (c == '\\')
            result += pattern.substr(at++, 2);
        else if (depth > 0 && c == '[' && pattern[at - 1] == '-')
            result += "-[";
        else if (depth > 0 && isOneOf({&c, 1}, {"&", "$"}))
            result += {'\\', c};
        else if (depth == 0 && c == '$' && !contains(flags, 'm'))
            result += "\\z";
        else if (depth > 0 || !isSpace(c) || !contains(flags, 'x'))
            result += c;
        depth = std::max(0, depth + int(c == '[') - int(c == ']'));
    }
    return result.empty() ? "(?:)" : result; // ICU refuses an empty pattern.
}

/// Goes through the matches in one text.
class Search
{
public:
    Search(const icu::RegexPattern &pattern, std::string_view text, const Budget &budget)
        : m_text(toIcu(text)), m_matcher(pattern.matcher(m_text, m_status)), m_budget(budget)
    {
        constexpr int32_t mostStack = 256 << 20;
        const auto goesOn = [](const void *given, int32_t) -> UBool {
            return !static_cast<const Budget *>(given)->isOver();
        };
        m_matcher->setMatchCallback(goesOn, &budget, m_status);
        m_matcher->setStackLimit(mostStack, m_status);
    }

    bool findNext()
    {
        const bool isFound = m_matcher->find(m_status);
        if (U_FAILURE(m_status)) {
            m_budget.check();
            throw Error{Tr::tr("The query needs more memory than the engine has.")};
        }
        const int32_t from = std::exchange(m_end, isFound ? m_matcher->end(m_status) : m_text.length());
        m_passed = {from, isFound ? m_matcher->start(m_status) : m_end};
        return isFound;
    }

    /// What lies before this match, or after the last.
    std::string passedText() const { return toUtf8(m_text.tempSubStringBetween(m_passed.first, m_passed.second)); }
    int groupCount() const { return m_matcher->groupCount(); }
    std::string group(int number) { return number > groupCount() ? "" : toUtf8(m_matcher->group(number, m_status)); }

private:
    UErrorCode m_status = U_ZERO_ERROR;
    icu::UnicodeString m_text;
    std::unique_ptr<icu::RegexMatcher> m_matcher;
    const Budget &m_budget;
    int32_t m_end = 0;
    std::pair<int32_t, int32_t> m_passed;
};

bool appendReplacement(std::string &result, std::string_view replacement, Search &search, const Budget &budget)
{
    for (size_t at = 0; at < replacement.size(); ++at) {
        const auto next = [&] { return at + 1 < replacement.size() ? replacement[at + 1] : '\0'; };
        if (replacement[at] == '\\') {
            if (next() != '\\' && next() != '$')
                return false;
            result += replacement[++at];
        } else if (replacement[at] == '$') {
            if (!isDigit(next()))
                return false;
            int number = replacement[++at] - '0';
            while (isDigit(next()) && number * 10 + (next() - '0') <= search.groupCount())
                number = number * 10 + (replacement[++at] - '0');
            result += search.group(number);
            budget.checkRoomFor(result.size());
        } else {
            result += replacement[at];
        }
    }
    return true;
}

} // namespace

std::optional<Regex> Regex::compile(std::string_view pattern, std::string_view flags)
{
    if (flags.find_first_not_of("smixq") != flags.npos)
        return {};
    Regex regex;
    regex.m_isLiteral = contains(flags, 'q');
    const bool isLiteral = regex.m_isLiteral && !pattern.empty();
    const uint32_t options = UREGEX_UNIX_LINES | (contains(flags, 's') ? UREGEX_DOTALL : 0)
                             | (contains(flags, 'm') ? UREGEX_MULTILINE : 0)
                             | (contains(flags, 'i') ? UREGEX_CASE_INSENSITIVE : 0) | (isLiteral ? UREGEX_LITERAL : 0);
    UErrorCode status = U_ZERO_ERROR;
    regex.m_pattern.reset(icu::RegexPattern::compile(
        toIcu(isLiteral ? std::string(pattern) : inIcuSyntax(pattern, flags)), options, status));
    return U_FAILURE(status) ? std::nullopt : std::optional(regex);
}

bool Regex::matches(std::string_view text, const Budget &budget) const
{
    return Search(*m_pattern, text, budget).findNext();
}

std::optional<std::string> Regex::replace(std::string_view text, std::string_view replacement, Budget &budget) const
{
    Search search(*m_pattern, text, budget);
    std::string result;
    while (search.findNext()) {
        result += search.passedText();
        if (m_isLiteral)
            result += replacement;
        else if (!appendReplacement(result, replacement, search, budget))
            return {};
        budget.checkRoomFor(result.size());
        budget.tick();
    }
    return result + search.passedText();
}

} // namespace sowl::sparql
