#include "editor/authoring/selectors/ApiPagers.h"

#include "crawler/base/Url.h"
#include "crawler/document/JsonTree.h"
#include "crawler/extract/NextPages.h"
#include "crawler/extract/RequestBodies.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "ontology/FromChars.h"
#include "ontology/Ranges.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace sowl {
namespace {

using Names = std::initializer_list<std::string_view>;

std::string keyOf(const Document &document, NodeId node)
{
    return std::string(document.attribute(node, "key").value_or(""));
}

bool namesPage(const std::string &name)
{
    return isOneOf(lettersOfKey(name), {"page", "p", "pagenumber", "pagenum", "pageno", "pageindex", "currentpage",
                                        "strana", "stranka", "seite"});
}

bool namesSize(const std::string &name)
{
    return isOneOf(lettersOfKey(name), {"limit", "length", "size", "rows", "count", "top", "take", "pagesize",
                                        "perpage", "maxresults", "pagelimit", "resultrecordcount", "idisplaylength"});
}

/// The values of a JSON page that lie in no list.
Nodes scalarsAroundLists(const Page &page)
{
    const Document &document = page.document();
    Nodes scalars;
    for (NodeId node = 1; page.kind() == DocumentKind::Json && node < document.size();) {
        if (!isJsonContainer(document, node))
            scalars.push_back(node);
        // An answer may be a pair of its description and its list.
        const bool isPair = node == 1 && document.elementCount(node) == 2 && document.is(node + 1, "object")
                            && document.is(document.end(node + 1), "array");
        node = isPair || (document.is(node, "object") && !isKeyedList(document, node)) ? node + 1 : document.end(node);
    }
    return scalars;
}

void addPointers(const Json &value, const Path &path, std::vector<std::string> &pointers)
{
    if (!value.is_object())
        return pointers.push_back(path);
    for (const auto &[name, member] : value.items())
        addPointers(member, childPath(path, name), pointers);
}

std::optional<uint64_t> numberOfParameter(const Request &request, const std::string &name)
{
    return fromChars<uint64_t>(parameterOf(request, name).value_or(""));
}

NodeId totalInData(const SelectorFinder &records)
{
    const Document &document = records.page().document();
    const Nodes scalars = scalarsAroundLists(records.page());
    const size_t count = records.contexts().size();
    // The likeliest first. The last ones may also say how many are on this page.
    for (const Names &names :
         {Names{"recordsfiltered", "itotaldisplayrecords", "numbermatched", "numfound"},
          Names{"total", "totalcount", "totalresults", "totalitems", "totalelements", "totalrecords", "totalrows",
                "totalhits", "recordstotal", "odatacount", "nbhits", "nhits"},
          Names{"count", "hits", "resultcount"}}) {
        for (const NodeId node : scalars) {
            const auto total = fromChars<uint64_t>(scalarOf(document, node));
            const size_t least = *names.begin() == "count" ? count + 1 : count;
            const std::string own = lettersOfKey(keyOf(document, node));
            const std::string holder = lettersOfKey(keyOf(document, document.parent(node)));
            if (total && *total >= least && holder != "shards" && isOneOf(own == "value" ? holder : own, names))
                return node;
        }
    }
    return noNode;
}

/// Only a text such as "1–20 of 345" proves by itself that it counts these records.
Json totalInText(const SelectorFinder &records)
{
    constexpr NodeId mostNodes = 16;
    static const std::string pattern = R"((?:of|z|ze|von|de|sur|di|van)\s(\d+(?:[,.\s]\d{3})*))";
    static const QRegularExpression text(R"(\b1\s?(?:[-–—]|to|až|bis|à|a)\s?(\d+)\s(?:\w+\s)?)" + toQt(pattern),
                                         QRegularExpression::UseUnicodePropertiesOption);
    const Document &document = records.page().document();
    for (NodeId node = document.size(); node-- > 1;) {
        if (!document.isElement(node) || document.end(node) - node > mostNodes)
            continue;
        const QRegularExpressionMatch match = text.match(toQt(textAt(document, node)));
        if (!match.hasMatch() || match.captured(1).toULongLong() != records.contexts().size())
            continue;
        const SelectorFinder::Found found = SelectorFinder(records.page(), {Item{}}).find(node, {node});
        const Json digits{{"command", "value-of"}, {"selector", found.selector}, {"regexp", pattern}};
        return found.isFrail ? Json() : digits;
    }
    return {};
}

/// The value outside the lists that has one of these names, or `noNode`.
NodeId scalarNamed(const Page &page, Names names)
{
    const Nodes scalars = scalarsAroundLists(page);
    const NodeId *found =
        findIf(scalars, [&](NodeId node) { return isOneOf(lettersOfKey(keyOf(page.document(), node)), names); });
    return found ? *found : noNode;
}

/// What counts through a list where neither the request nor the answer names that: the usual companion of the
/// parameter for the size, or of the answer's other names. A wrong guess shows in the run, as a page that repeats.
std::string usualCounterOf(const Page &page, const std::string &size)
{
    const auto has = [&](Names names) { return scalarNamed(page, names) != noNode; };
    if (size == "$top" || has({"odatacount", "odatacontext"}))
        return "$skip";
    // Socrata's servers name their data sets so.
    static const QRegularExpression dataSet(QStringLiteral(R"(/resource/\w{4}-\w{4}\.json)"));
    if (size == "$limit" || toQt(page.url()).contains(dataSet))
        return "$offset";
    if (has({"exceededtransferlimit"}))
        return "resultOffset";
    if (has({"timedout"}))
        return "from";
    if (size == "rows" || (has({"help"}) && has({"success"})))
        return "start";
    if (size == "take")
        return "skip";
    return isOneOf(lettersOfKey(size), {"perpage", "pagesize", "size"}) || has({"totalpages", "pages", "lastpage"})
               ? "page"
               : "offset";
}

Json countingPager(const SelectorFinder &records, const Request &request)
{
    const Page &page = records.page();
    const Document &document = page.document();
    const size_t count = records.contexts().size();
    const NodeId stated = totalInData(records);
    const uint64_t total = stated == noNode ? 0 : fromChars<uint64_t>(scalarOf(document, stated)).value_or(0);
    std::vector<std::string> names = parametersOf(request);
    std::erase_if(names, [&](const std::string &name) {
        const std::optional<uint64_t> number = numberOfParameter(request, name);
        // `from=2020` is a filter.
        return !number || (isOneOf(lettersOfKey(name), {"from", "start"}) && *number > 1 && *number >= total);
    });
    const std::string *named = findIf(names, namesSize);
    const std::string size = named ? *named : "";
    const uint64_t asked = numberOfParameter(request, size).value_or(0);
    // A server may give fewer than it is asked for, and a longer step would pass rows by.
    const uint64_t step = total == count ? std::max<uint64_t>(asked, count) : count;
    const NodeId flag = scalarNamed(page, {"hasmore", "more", "hasnext", "hasnextpage", "exceededtransferlimit"});
    const bool hasMore = total > count || (flag != noNode && scalarOf(document, flag) == "true");
    // An answer often repeats the parameter that its request left out.
    for (const NodeId node : hasMore ? scalarsAroundLists(page) : Nodes()) {
        const std::string key = keyOf(document, node);
        const bool isOfPage =
            lettersOfKey(key) == "currentpage" || keyOf(document, document.parent(node)) == "pageable";
        if (document.is(node, "number") && request.formType != jsonType)
            names.push_back(isOfPage ? "page" : key);
    }
    // So round a number is more likely a service's cap than all that there is.
    const bool isCapped = asked == 0 && count % 100 == 0 && isWebUrl(request.url)
                          && (!withoutQuery(request.url).ends_with(".json") || usualCounterOf(page, size) != "offset");
    if ((hasMore || ((asked == count || isCapped) && stated == noNode && flag == noNode))
        && request.formType != jsonType)
        names.push_back(usualCounterOf(page, size));
    for (const std::string &name : names) {
        if (namesOffset(name) || namesPage(name))
            return {{"param", name}, {"step", namesOffset(name) ? step : 1}};
    }
    return {};
}

} // namespace

std::vector<std::string> parametersOf(const Request &request)
{
    std::vector<std::string> names;
    const std::string query = contains(request.url, '?') ? request.url.substr(request.url.find('?') + 1) : "";
    const bool hasForm = request.form && request.formType.empty();
    for (const auto &item :
         QUrlQuery(toQt(hasForm ? query + '&' + *request.form : query)).queryItems(QUrl::FullyDecoded))
        names.push_back(item.first.toStdString());
    if (const Json body = request.formType == jsonType ? Json::parse(*request.form, nullptr, false) : Json();
        body.is_object())
        addPointers(body, {}, names);
    return names;
}

Json pagerOfCursor(const Page &page, NodeId node, const Request &request)
{
    static const QRegularExpression next(QStringLiteral(R"(\A[nN]ext[-_]?(\w)(.*))"));
    const Document &document = page.document();
    if (page.kind() != DocumentKind::Json || isJsonContainer(document, node) || document.is(node, "boolean")
        || isAddress(page, {node}))
        return {};
    const std::string key = keyOf(document, node);
    const std::string letters = lettersOfKey(key);
    std::string name;
    if (const QRegularExpressionMatch match = next.match(toQt(key));
        match.hasMatch() && !hasWordOf(key, {"url", "link", "href", "update", "run", "date"}))
        name = (match.captured(1).toLower() + match.captured(2)).toStdString();
    else if (letters == "next")
        name = document.is(node, "number") ? "page" : "cursor";
    else if (letters == "endcursor")
        name = "after";
    else if (isOneOf(letters, {"cursor", "after", "continuation", "continuationtoken", "scrollid", "pagetoken",
                               "resumptiontoken"})
             || (letters.ends_with("continue") && letters != "continue")
             || (letters == "offset" && document.is(node, "string") && !fromChars<uint64_t>(scalarOf(document, node))))
        name = key;
    if (name.empty() || (document.is(node, "null") && letters == "next"))
        return {};
    // The request knows the name best.
    const std::vector<std::string> names = parametersOf(request);
    auto known = std::ranges::find(names, lettersOfKey(name), lettersOfKey);
    if (known == names.end() && !namesPage(name) && !namesOffset(name))
        known = std::ranges::find_if(names, [](const std::string &one) {
            return isOneOf(lettersOfKey(one), {"cursor", "after", "pagetoken"});
        });
    if (known == names.end() && request.formType == jsonType)
        name.insert(0, std::ranges::any_of(names, [](const std::string &one) { return one.starts_with("/variables/"); })
                           ? "/variables/"
                           : "/");
    return {{"selector", selectorInData(page, node, {}, Reach::One)}, {"param", known == names.end() ? name : *known}};
}

Json pagerOfService(const SelectorFinder &records, const Request &request)
{
    const Page &page = records.page();
    if (nextLinkInHeader(page))
        return Json::object();
    if (page.kind() != DocumentKind::Json)
        return {};
    const Nodes scalars = scalarsAroundLists(page);
    for (const bool saysNext : {true, false}) {
        for (const NodeId node : scalars) {
            if (lettersOfKey(keyOf(page.document(), node)).starts_with("next") != saysNext)
                continue;
            if (Json pager = pagerOfCursor(page, node, request); !pager.is_null())
                return pager;
        }
    }
    return countingPager(records, request);
}

Json statedTotalOf(const SelectorFinder &records)
{
    const Page &page = records.page();
    if (page.kind() == DocumentKind::Html)
        return totalInText(records);
    const NodeId node = totalInData(records);
    return node == noNode ? Json()
                          : Json{{"command", "value-of"}, {"selector", selectorInData(page, node, {}, Reach::One)}};
}

} // namespace sowl
