#include "crawler/fingerprint/TextCut.h"

#include "crawler/document/DigitSeams.h"

namespace sowl {

std::optional<TextCut> TextCut::of(const Json &step)
{
    const auto has = [&](const char *key) { return step.contains(key) && step[key] != ""; };
    const std::string regexp = textOf(step, "regexp");
    TextCut cut;
    cut.m_line = member(step, "line").is_number_unsigned() ? step["line"].get<size_t>() : 0;
    cut.m_readsLines = cut.m_line > 0 || textOf(step, "content") == "lines";
    const Result<Pattern> pattern = regexp.empty() ? Error() : Pattern::compile(regexp);
    if (pattern)
        cut.m_pattern = *pattern;
    if ((!pattern && cut.m_line == 0) || (has("content") && !cut.m_readsLines)
        || std::ranges::any_of(std::array{"attribute", "except", "exec", "split"}, has))
        return {};
    cut.m_spelling = std::to_string(cut.m_line) + ' ' + regexp;
    return cut;
}

std::string TextCut::partOf(const Document &document, const Item &match) const
{
    size_t number = 0;
    for (const SeamedText &line :
         m_readsLines ? seamedLinesOf(document, match, {}) : std::vector<SeamedText>{{textOf(document, match)}}) {
        if (++number != m_line && m_line > 0)
            continue;
        if (std::string part = m_pattern ? partFoundBy(*m_pattern, line.text) : line.text; !part.empty())
            return part;
    }
    return {};
}

bool TextCut::findsOtherThan(const std::string &part, const Document &document, const Item &match) const
{
    constexpr int mostRepeats = 5;
    // An anchor or a line's number says which one is meant.
    if (!m_pattern || m_readsLines || part.empty() || m_spelling.find(" ^") == 1 || m_spelling.find(" (?i)^") == 1)
        return false;
    const std::string text = textOf(document, match);
    std::string_view rest = text;
    for (int repeat = 0; repeat < mostRepeats && rest.find(part) != rest.npos; ++repeat) {
        rest.remove_prefix(rest.find(part) + part.size());
        if (const std::string next = partFoundBy(*m_pattern, rest); next != part)
            return !next.empty();
    }
    return false;
}

std::string partFoundBy(const Pattern &pattern, std::string_view text)
{
    const Result<std::vector<std::string>> groups = pattern.search(text);
    return groups && !groups->empty() ? (*groups)[groups->size() > 1 ? 1 : 0] : std::string();
}

} // namespace sowl
