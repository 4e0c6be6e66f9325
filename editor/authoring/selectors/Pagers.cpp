#include "editor/authoring/selectors/Pagers.h"

#include "crawler/document/Forms.h"
#include "crawler/fingerprint/Names.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/selectors/Proposals.h"
#include "editor/authoring/selectors/Routes.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

QRegularExpression pattern(const char *text)
{
    return QRegularExpression(QString::fromUtf8(text), QRegularExpression::CaseInsensitiveOption
                                                           | QRegularExpression::UseUnicodePropertiesOption);
}

bool saysNext(std::string_view text)
{
    static const auto words = pattern(
        R"((?<![a-z])next(?![a-z])|(?-i:[a-z]Next)|^\W*(older|další|dále|následující|starší|ďalš|weiter|nächste|suivant|siguiente|następn))");
    return toQt(text).contains(words);
}

std::string attributeAt(const Document &document, NodeId node, const char *name)
{
    return std::string(document.attribute(node, name).value_or(""));
}

std::optional<int> numberAt(const Document &document, NodeId node)
{
    static const auto number = pattern(R"(^\W*(?:page |strana )?(\d{1,5})\W*(?:current\W*)?$)");
    const auto match = node == noNode || document.end(node) - node > 12 ? QRegularExpressionMatch()
                                                                        : number.match(toQt(textAt(document, node)));
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// The link, or what wraps it among the pager's entries.
NodeId entryOf(const Document &document, NodeId link)
{
    return document.elementCount(document.parent(link)) == 1 ? document.parent(link) : link;
}

bool followsCurrentNumber(const Document &document, NodeId link)
{
    const NodeId current = document.previousElement(entryOf(document, link));
    const auto number = numberAt(document, link);
    // A pager may count records, as in `11-20`.
    static const auto range = pattern(R"(^\W*\d+ ?[-–] ?\d+\W*$)");
    const auto isRange = [&](NodeId node) {
        return node != noNode && document.end(node) - node < 8 && toQt(textAt(document, node)).contains(range);
    };
    if (!(number && numberAt(document, current) == *number - 1) && !(isRange(link) && isRange(current)))
        return false;
    static const auto marks = pattern("active|current|selected|aktiv");
    const NodeId other = linkOf(document, current);
    return other == noNode || document.attribute(other, "aria-current") || document.attribute(current, "aria-current")
           || toQt(attributeAt(document, current, "class") + attributeAt(document, other, "class")).contains(marks);
}

/// The current page's number may be loose text among the links.
bool followsBareNumber(const Document &document, NodeId link)
{
    const auto number = numberAt(document, link);
    return number && !document.isElement(link - 1) && document.parent(link - 1) == document.parent(link)
           && numberAt(document, link - 1) == *number - 1;
}

bool isInPager(const Document &document, NodeId node)
{
    static const auto names = pattern("pagin|pager|paging|page-?(nav|num|link)|strank");
    // Classes that only style say nothing, and then its count tells.
    static const auto count =
        pattern(R"((page|strana|seite|página|pagina) \d+ ?(of|z|von|de|di|/) ?\d|\d ?(to|[-–]) ?\d+ (of|z|von) \d)");
    constexpr NodeId mostNodes = 80;
    for (int depth = 0; node != 0 && depth < 5; node = document.parent(node), ++depth) {
        if (depth < 3 && document.end(node) - node < mostNodes && toQt(textAt(document, node)).contains(count))
            return true;
        for (const char *name : {"class", "id", "aria-label"}) {
            if (toQt(attributeAt(document, node, name)).contains(names))
                return true;
        }
    }
    return false;
}

/// 0 if nothing says that it leads on.
int nextnessOf(const Document &document, NodeId link)
{
    if (hasWord(attributeAt(document, link, "rel"), "next", true))
        return 6;
    const std::string text = textAt(document, link);
    if (text.size() > 40)
        return 0;
    bool isMarked = saysNext(attributeAt(document, entryOf(document, link), "class"));
    for (NodeId node = link; node < document.end(link); ++node) {
        for (const char *name : {"class", "id", "aria-label", "title", "alt", "value", "data-testid"})
            isMarked = isMarked || saysNext(attributeAt(document, node, name));
    }
    static const auto more = pattern(R"(^\W*((load|show) more|more|načíst další)\b|^(?!last|posled|read).*\w [»›→]$)");
    // "Next Steps" and "Weitere Gremien" are titles.
    static const auto onward = pattern(
        R"(^\W*\w+(\W+(\d+|page|results?|posts|entries|items|records|articles|events|month|week|days?|seite|tag|stran\w+|)"
        R"(příspěvky|články|záznam\w*))*\W*$|\bpage\b|[»›→>]\s*$)");
    if (saysNext(text) && (toQt(text).contains(onward) || isInPager(document, link)))
        return 5;
    if (isMarked)
        return 4;
    if (isOneOf(text, {"›", ">", "→", "❯"}))
        return 3;
    if (followsCurrentNumber(document, link) || followsBareNumber(document, link))
        return 2;
    return isOneOf(text, {"»", ">>"}) || toQt(text).contains(more) ? 1 : 0;
}

std::vector<std::string> waysByCurrentPage(const Document &document, NodeId link)
{
    const NodeId entry = entryOf(document, link);
    const NodeId current = document.previousElement(entry);
    if (current == noNode)
        return {};
    std::vector<std::string> marks{"[aria-current]", ":has(> [aria-current])"};
    for (const ClassName &name : classesOf(document, current)) {
        if (!document.hasClass(entry, name.text))
            marks.push_back('.' + cssName(name.text));
    }
    if (const NodeId inner = document.firstElement(current); entry != link && inner != noNode) {
        for (const ClassName &name : classesOf(document, inner)) {
            if (!document.hasClass(link, name.text))
                marks.push_back(":has(> ." + cssName(name.text) + ')');
        }
    }
    marks.push_back(entry == link ? tagOf(document, current) + ":not(a)" : tagOf(document, current) + ":not(:has(a))");
    std::vector<std::string> ways;
    for (const std::string &mark : marks)
        ways.push_back(mark + (entry == link ? " + " : " + * > ") + tagOf(document, link));
    return ways;
}

/// What is unique on the first page may find the link back on the second, so only "next" and the link's words count.
std::vector<Json> proposeNextLink(Page &page, NodeId link)
{
    const Document &document = page.document();
    const std::string tag = tagOf(document, link);
    const std::string text = textAt(document, link);
    Routes routes = routesTo(page, link, {});
    std::ranges::stable_sort(routes, {}, &Route::cost);
    std::vector<Json> all{tag + "[rel~=next]"};
    for (const Route &route : routes) {
        if (saysNext(route.css) && route.basis != Basis::Position)
            all.emplace_back(route.css);
    }
    if (followsBareNumber(document, link))
        all.push_back({{"type", "xpath"},
                       {"value", "//" + tagOf(document, document.parent(link))
                                     + "/text()[translate(., \"0123456789\", \"\") != .][last()]/following-sibling::"
                                     + tag + "[1]"}});
    std::vector<std::string> tests;
    if (numberAt(document, link) || followsCurrentNumber(document, link)) {
        tests = waysByCurrentPage(document, link);
    } else {
        for (NodeId node = link; node < document.end(link); ++node) {
            for (const char *name : {"aria-label", "title", "alt", "value"}) {
                const std::string value = attributeAt(document, node, name);
                const std::string test = std::string("[") + name + '=' + cssString(value) + ']';
                if (!value.empty() && std::ranges::none_of(value, isDigit))
                    tests.push_back(node == link ? tag + test : tag + ":has(" + test + ')');
            }
            for (const ClassName &name : node == link ? std::vector<ClassName>() : classesOf(document, node)) {
                if (name.text.find("right") != name.text.npos || saysNext(name.text))
                    tests.push_back(tag + ":has(." + cssName(name.text) + ')');
            }
        }
        if (const std::string words = text.substr(0, text.find_first_of("0123456789")); !words.empty())
            tests.push_back(tag + ":contains(" + cssString(words) + ')');
    }
    // Inside the pager, since a record's title may have the same words.
    for (NodeId up = document.parent(entryOf(document, link)), depth = 0; up != 0 && depth < 5;
         up = document.parent(up), ++depth) {
        const Routes handles = ownHandlesOf(document, up);
        for (const std::string &test :
             handles.empty() || handles.front().cost > cost::tellingTag ? std::vector<std::string>() : tests)
            all.emplace_back(handles.front().css + ' ' + test);
    }
    if (!text.empty() && text.find_first_of("\"0123456789") == text.npos)
        all.push_back({{"type", "xpath"}, {"value", "//" + tag + "[normalize-space()=\"" + text + "\"]"}});
    all.insert(all.end(), tests.begin(), tests.end());
    for (const Route &route : routes)
        all.emplace_back(route.css);
    return all;
}

} // namespace

bool looksLikeNext(const Document &document, NodeId link)
{
    return nextnessOf(document, link) > 0 || textAt(document, link) == "2";
}

NodeId findNextLink(Page &page)
{
    const Document &document = page.document();
    std::map<std::string, int> countOfText;
    std::vector<std::pair<int, NodeId>> links;
    for (NodeId node = 0; node < document.size(); ++node) {
        const bool isLink = document.is(node, "a") && document.attribute(node, "href");
        if (const int nextness = isLink || document.is(node, "button") || isSubmitButton(document, node)
                                     ? nextnessOf(document, node)
                                     : 0;
            nextness > 0) {
            const bool leadsAway = isLink && !attributeAt(document, node, "href").empty()
                                   && !attributeAt(document, node, "href").starts_with('#');
            // A slide show has a button for its next picture too.
            // "Next 7 days" is a filter.
            const bool hasNumber = nextness == 5 && std::ranges::any_of(textAt(document, node), isDigit)
                                   && isInFrameOfPage(document, node);
            if ((leadsAway && !hasNumber && (nextness > 1 || !isInFrameOfPage(document, node)))
                || isInPager(document, node))
                links.emplace_back(nextness + (isInPager(document, node) ? 3 : 0), node);
            ++countOfText[textAt(document, node)];
        }
    }
    // Each record may have its own "More".
    std::erase_if(links, [&](const auto &link) { return countOfText[textAt(document, link.second)] > 2; });
    const auto best = std::ranges::max_element(links, {}, &std::pair<int, NodeId>::first);
    return best == links.end() ? noNode : best->second;
}

Json selectorOfNextLink(Page &page, NodeId link)
{
    const Document &document = page.document();
    for (const Json &proposal : proposeNextLink(page, link)) {
        const auto selector = compileSelector(proposal);
        const Items found = selector ? selector->select(page, Item{}) : Items();
        // A pager often stands both above and below the list.
        const auto leadsThere = [&](const Item &item) {
            return document.attribute(item.node, "href") == document.attribute(link, "href")
                   && textAt(document, item.node) == textAt(document, link);
        };
        if (contains(found, Item{link}) && std::ranges::all_of(found, leadsThere))
            return proposal;
    }
    return positionalPath(document, link, Item{});
}

} // namespace sowl
