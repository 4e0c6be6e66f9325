#include "crawler/fingerprint/Names.h"

#include "ontology/TextScan.h"

#include <unordered_set>
#include <utility>

namespace sowl {
namespace {

using WordSet = std::unordered_set<std::string_view>;
constexpr size_t nowhere = std::string_view::npos;
constexpr size_t mostClasses = 24;

bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

std::vector<std::string_view> segmentsOf(std::string_view name)
{
    return piecesOf(name, [](char c) { return c == '-' || c == '_'; });
}

/// Letters and digits in no order that a person would choose.
bool isRandom(std::string_view segment)
{
    if (segment.size() < 5)
        return false;
    int turns = 0;
    int shortWords = 0;
    for (size_t index = 1; index < segment.size(); ++index) {
        turns += isDigit(segment[index]) != isDigit(segment[index - 1]);
        const bool endsSoon = index + 2 >= segment.size() || isUpper(segment[index + 1]) || isUpper(segment[index + 2]);
        shortWords += isUpper(segment[index]) && (endsSoon || index == 1);
    }
    const bool hasLowerCase = std::ranges::any_of(segment, [](char c) { return isLetter(c) && !isUpper(c); });
    return segment.size() <= 12
           && (turns > 1 || (turns == 1 && isDigit(segment[0]))
               || (segment.size() <= 8 && hasLowerCase && shortWords > 0
                   && std::ranges::count_if(segment.substr(1), isUpper) > 1));
}

bool isToolPrefix(std::string_view segment)
{
    return isOneOf(segment, {"css", "sc", "jsx", "svelte", "astro", "emotion", "makeStyles"});
}

/// CSS modules write `File_name__hash`.
size_t moduleHashIn(std::string_view name)
{
    const size_t gap = holds(name, "___") ? name.find("___") : name.find("__");
    if (gap == nowhere || name.substr(0, gap).find('_') == nowhere)
        return nowhere;
    const std::string_view hash = name.substr(gap + 2);
    const bool isWord = std::ranges::all_of(hash, [](char c) { return (isLetter(c) && !isUpper(c)) || c == '-'; });
    return hash.size() >= 4 && hash.size() <= 8 && (!isWord || isUpper(name[0])) ? gap + 2 : nowhere;
}

bool isFleeting(const std::vector<std::string_view> &segments)
{
    static const WordSet states{"hover",     "hovered", "over",      "active",      "focus",  "focused",
                                "selected",  "current", "open",      "odd",         "even",   "alt",
                                "alternate", "first",   "last",      "hidden",      "show",   "loaded",
                                "visible",   "lazy",    "highlight", "highlighted", "visited"};
    return (segments.size() > 1 && isOneOf(segments.front(), {"is", "has", "ng"})) || segments.back().ends_with("Odd")
           || segments.back().ends_with("Even") || states.contains(toLower(segments.back()));
}

bool isStyle(std::string_view name, const std::vector<std::string_view> &segments)
{
    static const WordSet alone{"left",     "right",  "center",    "bold",      "small",      "large",    "nowrap",
                               "inner",    "wrap",   "wrapper",   "container", "clearfix",   "row",      "col",
                               "flex",     "grid",   "block",     "inline",    "relative",   "absolute", "truncate",
                               "italic",   "border", "underline", "uppercase", "capitalize", "shadow",   "rounded",
                               "btn",      "muted",  "lead",      "grow",      "shrink",     "tiny",     "transition",
                               "vertical", "gray",   "grey",      "red",       "green",      "blue",     "strong"};
    static const WordSet prefixes{
        "col",        "container", "pull",     "float", "d",   "flex",     "grid",    "w",      "h",       "bg",
        "font",       "align",     "justify",  "items", "gap", "border",   "rounded", "shadow", "btn",     "text",
        "space",      "leading",   "tracking", "max",   "min", "overflow", "object",  "inline", "divide",  "ring",
        "whitespace", "shrink",    "grow",     "fw",    "fs",  "lh",       "g",       "z",      "opacity", "self",
        "aspect",     "cursor",    "img",      "u",     "uk",  "tabular",  "line",    "offset", "sr",      "position"};
    const std::string_view first = segments.front();
    const bool isSpacing = first.size() <= 2 && contains(std::string_view("mp"), first[0])
                           && (first.size() == 1 || contains(std::string_view("trblxyse"), first[1]))
                           && segments.size() > 1 && (isDigit(name.back()) || segments.back() == "auto");
    return name.find_first_of(":[/") != nowhere || isSpacing || name.starts_with("Mui")
           || (segments.size() == 1 ? alone.contains(first) : prefixes.contains(first));
}

bool isVarying(std::string_view name, const std::vector<std::string_view> &segments)
{
    static const WordSet values{"instock", "outofstock", "soldout", "new",       "featured", "sale",     "yes",
                                "no",      "one",        "two",     "three",     "four",     "five",     "success",
                                "danger",  "warning",    "primary", "secondary", "sticky",   "promoted", "onsale",
                                "closed",  "expired",    "read",    "unread",    "locked",   "disabled", "out"};
    const bool isOfWordPress =
        segments.size() > 1 && isOneOf(segments.front(), {"category", "tag", "status"})
        && !isOneOf(segments.back(), {"list", "link", "links", "name", "label", "title", "item"});
    return std::ranges::any_of(name, isDigit) || contains(name, '%') || holds(name, "--") || isOfWordPress
           || values.contains(toLower(segments.back())) || name == "in-stock" || name == "out-of-stock";
}

} // namespace

NameKind kindOfName(std::string_view name)
{
    const auto segments = segmentsOf(name);
    if (segments.empty() || moduleHashIn(name) != nowhere || std::ranges::any_of(segments, isRandom)
        || (segments.size() > 1 && isToolPrefix(segments.front())) || holds(name, "-sc-")
        || (name.starts_with("jss") && isDigit(name.back())))
        return NameKind::Generated;
    if (isFleeting(segments))
        return NameKind::Fleeting;
    if (isStyle(name, segments) || (name.size() == 2 && name[0] == 'h' && isDigit(name[1])))
        return NameKind::Style;
    return isVarying(name, segments) ? NameKind::Varying : NameKind::Meaningful;
}

std::vector<ClassName> classesOf(const Document &document, NodeId element)
{
    std::vector<ClassName> classes;
    bool followsComponent = false;
    const auto isHtmlSpace = [](char c) { return isSpace(c) && c != '\v'; };
    for (const std::string_view name : piecesOf(document.attribute(element, "class").value_or(""), isHtmlSpace)) {
        // styled-components write a second hash, of letters alone, after their own.
        const bool isSecondHash = followsComponent && name.size() <= 7 && std::ranges::all_of(name, isLetter);
        classes.push_back({name, isSecondHash ? NameKind::Generated : kindOfName(name)});
        followsComponent = name.starts_with("sc-") || holds(name, "-sc-");
        if (classes.size() == mostClasses)
            break;
    }
    return classes;
}

std::string_view stemOf(std::string_view name)
{
    if (const size_t hash = moduleHashIn(name); hash != nowhere)
        return name.substr(0, hash);
    if (const size_t hash = name.find("-sc-"); hash != nowhere)
        return name.substr(0, hash + 4);
    std::string_view stem;
    size_t start = nowhere;
    bool followsTool = false;
    for (const std::string_view segment : segmentsOf(name)) {
        const auto at = size_t(segment.data() - name.data());
        const bool isHash = std::exchange(followsTool, isToolPrefix(segment) && segment != "makeStyles");
        if (isHash || isToolPrefix(segment) || isRandom(segment) || std::ranges::any_of(segment, isDigit)) {
            start = nowhere;
            continue;
        }
        start = std::min(start, at > 0 ? at - 1 : 0);
        if (const auto run = name.substr(start, at + segment.size() + 1 - start);
            std::ranges::count_if(run, isLetter) > 2)
            stem = run;
    }
    return stem == name ? std::string_view() : stem;
}

std::vector<std::string> wordsOfName(std::string_view name)
{
    std::vector<std::string> words;
    char before = ' ';
    for (const char c : name) {
        const bool wasInWord = isLetter(before) || !isAscii(before);
        if (isLetter(c) || !isAscii(c)) {
            if (!wasInWord || (isUpper(c) && !isUpper(before)))
                words.emplace_back();
            words.back() += toLower(c);
        }
        before = c;
    }
    return words;
}

bool isNamingAttribute(std::string_view attribute)
{
    static const WordSet names{"itemprop",    "itemtype",       "property",        "typeof",
                               "data-testid", "data-test-id",   "data-test",       "data-qa",
                               "data-cy",     "data-e2e",       "data-automation", "data-automation-id",
                               "data-field",  "data-label",     "data-th",         "data-col",
                               "data-column", "data-role",      "data-component",  "data-hook",
                               "data-slot",   "data-name",      "data-key",        "data-stat",
                               "data-title",  "data-type",      "headers",         "name",
                               "slot",        "formcontrolname"};
    return names.contains(attribute);
}

} // namespace sowl
