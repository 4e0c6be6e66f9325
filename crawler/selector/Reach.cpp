#include "crawler/selector/Reach.h"

#include "crawler/document/XPathText.h"

namespace sowl {
namespace {

std::string localPartOf(std::string_view name)
{
    return std::string(name.substr(name.find(':') + 1));
}

using CssKind = css::Test::Kind;

bool goesDown(const css::Compound &compound)
{
    return compound.combinator == ' ' || compound.combinator == '>';
}

/// What a test of an element may look at, besides the tags and attributes of that and of those around it.
enum class Sight { Nothing, Content, Siblings };

bool needsAtMost(Sight sight, const css::Complex &complex);

bool needsAtMost(Sight sight, const css::Test &test)
{
    const auto all = [&](const auto &holds) { return std::ranges::all_of(test.list, holds); };
    switch (test.kind) {
    case CssKind::Is:
    case CssKind::Not: return all([=](const css::Complex &inner) { return needsAtMost(sight, inner); });
    case CssKind::NthChild:
    case CssKind::NthOfType:
        return sight == Sight::Siblings && all([=](const css::Complex &inner) { return needsAtMost(sight, inner); });
    case CssKind::Has:
        return sight != Sight::Nothing && all([=](const css::Complex &inner) {
                   return (sight == Sight::Siblings || goesDown(inner.compounds.front()))
                          && needsAtMost(Sight::Siblings, inner);
               });
    case CssKind::Contains:
    case CssKind::Empty: return sight != Sight::Nothing;
    case CssKind::Checked: return false;
    default: return true;
    }
}

/// `sight` holds for the element that is found. Unless the selector leads down from there, those before may be any.
bool needsAtMost(Sight sight, const css::Complex &complex)
{
    for (auto compound = complex.compounds.rbegin(); compound != complex.compounds.rend(); ++compound) {
        if (!std::ranges::all_of(compound->tests, [=](const css::Test &test) { return needsAtMost(sight, test); }))
            return false;
        if (!goesDown(*compound) && sight != Sight::Siblings)
            return false;
        if (goesDown(*compound) && (!complex.relative || sight != Sight::Siblings))
            sight = Sight::Nothing;
    }
    return true;
}

bool isRelative(const jsonpath::Query &query);

bool isRelative(const jsonpath::Expression &expression)
{
    const bool isQuery = expression.kind == jsonpath::Expression::Kind::Query;
    return (!isQuery || (expression.query.isRelative && isRelative(expression.query)))
           && std::ranges::all_of(expression.operands, [](const auto &operand) { return isRelative(operand); });
}

/// Whether none of its filters begins at `$`.
bool isRelative(const jsonpath::Query &query)
{
    return std::ranges::all_of(query.segments, [](const jsonpath::Segment &segment) {
        return std::ranges::all_of(
            segment.picks, [](const auto &pick) { return pick.filter.empty() || isRelative(pick.filter.front()); });
    });
}

using Tokens = std::span<const XPathToken>;

bool staysInside(Tokens tokens)
{
    for (size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view text = tokens[at].text;
        const std::string_view next = at + 1 < tokens.size() ? tokens[at + 1].text : "";
        const bool followsChild = at >= 2 && tokens[at - 1].text == "/" && tokens[at - 2].text != "."
                                  && std::ranges::none_of(tokens, [](auto &one) { return one.text.ends_with("self"); });
        const bool leaves = text.ends_with("-sibling")
                                ? !followsChild
                                : !isOneOf(text, {"child", "self", "attribute", "descendant", "descendant-or-self"});
        if (tokens[at].beginsAbsolutePath || text == ".." || (next == "::" && leaves) || (next == "(" && text == "id"))
            return false;
    }
    return true;
}

/// Whether it asks for a child or an attribute, and perhaps compares that with a text.
bool isPlainPredicate(Tokens tokens)
{
    const auto isPart = [](const XPathToken &token) {
        return token.isName() || token.isLiteral() || isOneOf(token.text, {"@", "/", "=", "!="});
    };
    return std::ranges::all_of(tokens, isPart) && staysInside(tokens);
}

} // namespace

SelectorReach reachOf(const css::List &list)
{
    SelectorReach reach{.records = RecordPlaces(), .ignoresContent = true};
    for (const css::Complex &complex : list) {
        reach.staysInside &=
            needsAtMost(Sight::Siblings, complex) && (complex.compounds.empty() || goesDown(complex.compounds.front()));
        reach.ignoresContent &= needsAtMost(Sight::Nothing, complex);
        const bool hasTag = !complex.compounds.empty() && !complex.compounds.back().tests.empty()
                            && complex.compounds.back().tests.front().kind == CssKind::Tag;
        if (reach.records && hasTag && needsAtMost(Sight::Content, complex))
            reach.records->names.push_back(localPartOf(complex.compounds.back().tests.front().name));
        else
            reach.records.reset();
    }
    return reach;
}

SelectorReach reachOf(const jsonpath::Query &query)
{
    using enum jsonpath::Pick::Kind;
    constexpr int64_t mostIndex = 100;
    SelectorReach reach{.records = RecordPlaces(), .ignoresContent = true};
    for (const jsonpath::Segment &segment : query.segments) {
        size_t &indexed = reach.records->levels.emplace_back();
        for (const jsonpath::Pick &pick : segment.picks) {
            if (segment.descends || pick.kind == Slice
                || (pick.kind == Index && (*pick.start < 0 || *pick.start > mostIndex)))
                return {};
            indexed = std::max(indexed, pick.kind == Index ? size_t(*pick.start) + 1 : 0);
            reach.ignoresContent &= pick.kind != Filter;
        }
        // What stands in for the members before a cut must not be found.
        if (indexed > 0 && (&segment == &query.segments.back() || segment.picks.size() > 1)) {
            reach.ignoresContent = false;
            reach.records->levels.pop_back();
        }
        if (!reach.ignoresContent)
            break;
    }
    return isRelative(query) && !reach.records->levels.empty() ? reach : SelectorReach();
}

SelectorReach reachOfXPath(std::string_view text)
{
    const std::vector<XPathToken> all = tokensOfXPath(text);
    Tokens path = all;
    SelectorReach reach{staysInside(path), {}, true};
    if (const auto bracket = std::ranges::find(path, "[", &XPathToken::text); bracket != path.end()) {
        if (path.back().text != "]" || !isPlainPredicate({bracket + 1, path.end() - 1}))
            return reach;
        path = {path.begin(), bracket};
        reach.ignoresContent = false;
    }
    const auto isStep = [](const XPathToken &token) {
        return !token.isOperator && (token.isName() || isOneOf(token.text, {"/", "//", ".", "*"}));
    };
    if (!path.empty() && path.back().isName() && !path.back().text.ends_with('*') && std::ranges::all_of(path, isStep))
        reach.records = {.names = {localPartOf(path.back().text)}};
    return reach;
}

} // namespace sowl
