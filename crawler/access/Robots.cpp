#include "crawler/access/Robots.h"

#include "ontology/Ascii.h"
#include "ontology/FromChars.h"
#include "ontology/Iri.h"
#include "ontology/TextScan.h"
#include "ontology/Utf8.h"

#include <charconv>
#include <cmath>
#include <cstring>

namespace sowl {
namespace {

using std::chrono::milliseconds;

/// Each rule with a wildcard may search the whole target. Only a hostile site comes near this many bytes for one.
constexpr size_t mostBytesSearched = 32 << 20;

std::string_view trimmed(std::string_view text)
{
    takeWhile(text, isSpace);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// In UTF-8 without a byte order mark, and without the line that the limit cuts: half a rule is another rule.
std::string readablePart(std::string_view file)
{
    const bool isCut = file.size() >= Robots::mostBytes;
    file = file.substr(0, Robots::mostBytes);
    std::string text = QStringDecoder::encodingForData(file) ? decodeLeniently(file).toStdString() : std::string(file);
    if (isCut)
        text.resize(text.find_last_of("\r\n") + 1);
    return text;
}

/// One spelling for all that mean the same (2.2.2). An escaped delimiter is no delimiter, so it stays escaped.
std::string normalized(std::string_view text)
{
    std::string result;
    for (size_t at = 0; at < text.size(); ++at) {
        char c = text[at];
        const bool isEscape = c == '%' && at + 2 < text.size() && isHexDigit(text[at + 1]) && isHexDigit(text[at + 2]);
        if (isEscape) {
            c = char(*fromChars(text.substr(at + 1, 2), 16));
            at += 2;
        }
        if (!isAscii(c) || c <= ' ' || c == '%' || (isEscape && contains(std::string_view("/?&="), c)))
            result += percentEncode({&c, 1});
        else
            result += c;
    }
    return result;
}

/// In a query a slash delimits nothing, and equals its escape (figure 4).
std::string withSlashesOfQueryEscaped(std::string_view text)
{
    const size_t query = std::min(text.find('?'), text.size());
    std::string result(text.substr(0, query));
    for (const char &c : text.substr(query))
        result += c == '/' ? std::string_view("%2F") : std::string_view(&c, 1);
    return result;
}

/// Sites also write `crowler/1.0`.
std::string_view productOf(std::string_view agent)
{
    const auto isOfToken = [](char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || c == '*'; };
    return {agent.begin(), std::ranges::find_if_not(agent, isOfToken)};
}

milliseconds delayOf(std::string_view text)
{
    constexpr double longest = 1e9;
    double seconds = 0;
    std::from_chars(text.data(), text.data() + text.size(), seconds, std::chars_format::fixed);
    return milliseconds(seconds > 0 ? std::llround(std::min(seconds, longest) * 1000) : 0);
}

/// All the groups for one name, merged (2.2.1).
struct Group
{
    std::vector<std::pair<std::string_view, bool>> rules;
    milliseconds delay{};
    bool exists = false;
    bool takesRules = false;
    bool takesDelay = false;
};

Group groupFor(std::string_view name, std::string_view text)
{
    Group group;
    bool followsRule = false;
    bool followsDelay = false;
    for (std::string_view line : piecesOf(text, [](char c) { return c == '\r' || c == '\n'; })) {
        line = line.substr(0, line.find('#'));
        const size_t colon = line.find(':');
        if (colon == std::string_view::npos)
            continue;
        const std::string key = toLower(trimmed(line.substr(0, colon)));
        const std::string_view value = trimmed(line.substr(colon + 1));
        if (key == "user-agent") {
            // Only a rule ends a group (2.2.4), but a delay is meant for the names right above it.
            const bool isOurs = equalIgnoringCase(productOf(value), name);
            group.exists = group.exists || isOurs;
            group.takesRules = isOurs || (group.takesRules && !followsRule);
            group.takesDelay = isOurs || (group.takesDelay && !followsRule && !followsDelay);
            followsRule = followsDelay = false;
        } else if (key == "allow" || key == "disallow") {
            followsRule = true;
            if (group.takesRules && !value.empty())
                group.rules.emplace_back(value, key == "allow");
        } else if (key == "crawl-delay") {
            followsDelay = true;
            if (group.takesDelay)
                group.delay = std::max(group.delay, delayOf(value));
        }
    }
    return group;
}

} // namespace

Robots::Rule::Rule(std::string_view pattern, bool isAllowing) : allows(isAllowing), isAnchored(pattern.ends_with('$'))
{
    const std::string text = withSlashesOfQueryEscaped(pattern.substr(0, pattern.size() - (isAnchored ? 1 : 0)));
    length = normalized(pattern).size();
    for (size_t from = 0; from <= text.size();) {
        const size_t star = std::min(text.find('*', from), text.size());
        if (star > from || from == 0 || star == text.size())
            pieces.push_back(normalized(std::string_view(text).substr(from, star - from)));
        from = star + 1;
    }
}

/// The earliest place for a piece leaves the most room for the rest, so nothing is ever tried twice.
bool Robots::Rule::matches(std::string_view target) const
{
    if (!target.starts_with(pieces.front()))
        return false;
    target.remove_prefix(pieces.front().size());
    for (size_t index = 1; index < pieces.size(); ++index) {
        const std::string &piece = pieces[index];
        if (isAnchored && index + 1 == pieces.size())
            return target.ends_with(piece);
        // Unlike `find`, this takes linear time.
        const void *found = memmem(target.data(), target.size(), piece.data(), piece.size());
        if (!found)
            return false;
        target.remove_prefix(size_t(static_cast<const char *>(found) - target.data()) + piece.size());
    }
    return !isAnchored || target.empty();
}

Robots::Robots(std::string_view file)
{
    const std::string text = readablePart(file);
    Group group = groupFor("crowler", text);
    if (!group.exists)
        group = groupFor("*", text);
    m_crawlDelay = group.delay;
    for (const auto &[pattern, allows] : group.rules)
        m_rules.emplace_back(pattern, allows);
    std::ranges::sort(m_rules, std::greater(), [](const Rule &rule) { return std::pair(rule.length, rule.allows); });
}

bool Robots::allows(std::string_view target) const
{
    if (m_rules.empty() || target == "/robots.txt")
        return true;
    // Behind a wildcard, a rule does not tell whether its slashes are of the path or of the query.
    const std::string plain = normalized(target);
    const std::string escaped = withSlashesOfQueryEscaped(plain);
    size_t searched = 0;
    for (const Rule &rule : m_rules) {
        searched += rule.pieces.size() > 1 ? escaped.size() : 0;
        if (searched > mostBytesSearched)
            return false;
        if (rule.matches(plain) || (escaped.size() != plain.size() && rule.matches(escaped)))
            return rule.allows;
    }
    return true;
}

} // namespace sowl
