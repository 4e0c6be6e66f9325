#include "editor/authoring/selectors/Handles.h"

#include "crawler/document/Text.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "crawler/scenario/Compiler.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t longestWords = 40;
constexpr int mostAddressParts = 3;
constexpr size_t mostStyles = 3;
constexpr NodeId mostHolders = 4;
constexpr size_t mostTests = 4;

std::string test(std::string_view attribute, std::string_view relation, std::string_view value)
{
    return '[' + cssName(attribute) + std::string(relation) + cssString(value) + ']';
}

bool hasDigits(std::string_view text)
{
    return std::ranges::any_of(text, isDigit);
}

void addClasses(Routes &routes, const Document &document, NodeId element)
{
    // The first class says what an element is, and later ones often what state it is in.
    double lateness = -cost::tie;
    for (const auto &[name, kind] : classesOf(document, element)) {
        lateness = std::min(lateness + cost::tie, cost::detail);
        const std::string css = '.' + cssName(name);
        const std::string tagged = tagOf(document, element) + css;
        const double costOfModifier = name.find("--") == name.npos ? 0 : cost::detail;
        if (kind == NameKind::Meaningful)
            routes.push_back({isVagueName(css) && !document.breaksLine(element) ? tagged : css,
                              cost::name + lateness + (isVagueName(css) ? cost::vagueness : costOfModifier)});
        else if (kind == NameKind::Style)
            routes.push_back({tagged, cost::style, Basis::Style});
        else if (kind == NameKind::Generated)
            routes.push_back({css, cost::generated, Basis::GeneratedName});
        else if (kind == NameKind::Varying)
            routes.push_back({tagged, hasDigits(name) ? cost::generated : cost::frail, Basis::Style});
        const std::string_view stem = stemOf(name);
        if (!stem.empty() && (kind == NameKind::Generated || (kind == NameKind::Varying && hasDigits(name))))
            routes.push_back({test("class", "*=", stem), cost::stem + cost::vagueness * (kind == NameKind::Varying)});
    }
}

void addId(Routes &routes, std::string_view id)
{
    if (id.empty())
        return;
    const std::string_view stem = stemOf(id);
    const char *unlessAtEnd = id.starts_with(stem) ? "^=" : "*=";
    if (!hasDigits(id) && kindOfName(id) != NameKind::Generated)
        routes.push_back({'#' + cssName(id), cost::id, Basis::Marking});
    else if (!stem.empty())
        routes.push_back({test("id", id.ends_with(stem) ? "$=" : unlessAtEnd, stem), cost::stem});
    // A framework may number its controls, and keep their numbers.
    if (const size_t last = id.rfind('_'); last != id.npos && hasDigits(id.substr(last)) && isLetter(id[last + 1]))
        routes.push_back({test("id", "$=", id.substr(last)), cost::stem + cost::detail});
}

void addAddress(Routes &routes, std::string_view address)
{
    for (const std::string_view scheme : {"mailto:", "tel:"}) {
        if (address.starts_with(scheme))
            return routes.push_back({'a' + test("href", "^=", scheme), cost::stem, Basis::Address});
    }
    const size_t host = address.find("//");
    const size_t start = host == address.npos ? 0 : std::min(address.find('/', host + 2), address.size());
    const size_t end = std::min(address.find_first_of("=#", start), address.size() - 1) + 1;
    // The last part of a path names the thing; its folders and the first key name its kind.
    int count = 0;
    for (size_t from = start, to = 0; count < mostAddressParts && (to = address.find_first_of("/?=", from + 1)) < end;
         from = to) {
        const std::string_view part = address.substr(from, to + 1 - from);
        if (!hasDigits(part) && part.size() <= longestWords && std::ranges::count_if(part, isLetter) > 0)
            routes.push_back(
                {'a' + test("href", "*=", part), cost::address + cost::neighbour * count++, Basis::Address});
    }
    if (toLower(address).ends_with(".pdf"))
        routes.push_back({"a[href$=\".pdf\" i]", cost::words, Basis::Address});
}

bool isTellingData(std::string_view attribute)
{
    return attribute.starts_with("data-") && kindOfName(attribute) != NameKind::Generated && !hasDigits(attribute)
           && !attribute.starts_with("data-bs-") && !attribute.starts_with("data-v-")
           && !attribute.starts_with("data-astro")
           && !isOneOf(attribute, {"data-toggle", "data-src", "data-sort-value", "data-placement"});
}

void addAttributes(Routes &routes, const Document &document, NodeId element)
{
    for (uint32_t index = 0; index < document.attributeCount(element); ++index) {
        const std::string_view name = document.attributeName(element, index);
        const std::string_view value = document.attributeValue(element, index);
        const bool isWord = !value.empty() && value.size() <= 2 * longestWords && !hasDigits(value);
        // `data-title` holds a column's name on one site, and the record's title on the next.
        const bool mayBeData = isOneOf(name, {"data-title", "data-name", "data-key", "data-type"});
        if (isNamingAttribute(name) && isWord && (!mayBeData || textAt(document, element).find(value) == value.npos))
            routes.push_back({test(name, "=", value), mayBeData ? cost::tellingTag : cost::marking, Basis::Marking});
        else if (isNamingAttribute(name) && !stemOf(value).empty())
            routes.push_back({test(name, "*=", stemOf(value)), cost::name, Basis::Marking});
        else if (isTellingData(name) && !value.starts_with('{'))
            routes.push_back({'[' + cssName(name) + ']', cost::name + 2 * cost::tie, Basis::Marking});
        if (isOneOf(name, {"rel", "role"}) && isWord && value.find("no") == value.npos)
            routes.push_back({test(name, "=", value), cost::stem, Basis::Marking});
        if (isOneOf(name, {"aria-label", "title", "alt"}) && isWord && value.size() <= longestWords / 2
            && textAt(document, element).find(value) == value.npos)
            routes.push_back({tagOf(document, element) + test(name, "=", value), cost::words, Basis::Words});
        if (name == "href" && document.is(element, "a") && !value.empty())
            addAddress(routes, value);
        if (name == "style" && isWord && value.find("url") == value.npos)
            routes.push_back(
                {tagOf(document, element) + test(name, "=", value), cost::plainTag - 2 * cost::tie, Basis::Style});
        if (isOneOf(name, {"color", "size", "align", "colspan", "rowspan", "width", "bgcolor"}))
            routes.push_back({tagOf(document, element) + test(name, "=", value),
                              cost::style + cost::relation + cost::tie, Basis::Style});
    }
}

/// `Author:`, if the element's text begins so.
std::string leadingLabelOf(Page &page, NodeId element)
{
    constexpr uint32_t longestText = 1500;
    const std::string text =
        page.shownBytesIn(element) > longestText ? std::string() : textAt(page.document(), element);
    const size_t colon = text.find(':');
    const bool isLabel = colon > 1 && colon < longestWords && !hasDigits(text.substr(0, colon))
                         && text[colon + 1] != '/'
                         && colon <= textAt(page.document(), firstTextOf(page, {element})).size() + 1;
    return isLabel && !isHeading(page.document(), element) && !page.document().is(element, "a")
               ? text.substr(0, colon + 1)
               : std::string();
}

Routes handlesOfIcon(Page &page, NodeId icon)
{
    const Document &document = page.document();
    if (icon == noNode || page.shownBytesIn(icon) > 0
        || !isOneOf(document.name(icon), {"i", "span", "svg", "img", "em"}))
        return {};
    // A picture is data, unless its file names it.
    Routes routes = document.is(icon, "img") ? Routes() : ownHandlesOf(document, icon);
    // `fa` is the family, and `fa-phone` the icon.
    std::erase_if(routes, [](const Route &route) {
        return route.basis == Basis::Name && route.css.find_first_of("-_") == route.css.npos
               && route.css.starts_with('.');
    });
    const std::string_view source = document.attribute(icon, "src").value_or("");
    if (const auto file = source.substr(source.rfind('/') + 1); !file.empty() && !hasDigits(file))
        routes.push_back({"img" + test("src", "$=", file), cost::words, Basis::Words});
    const NodeId inner = document.firstElement(icon);
    if (const auto symbol = inner == noNode ? std::nullopt : document.attribute(inner, "href"))
        routes.push_back({"svg:has(> use" + test("href", "=", *symbol) + ')', cost::name});
    for (const Route &wrapped : handlesOfIcon(page, inner))
        routes.push_back(
            {tagOf(document, icon) + ":has(> " + wrapped.css + ')', wrapped.cost + cost::tie, wrapped.basis});
    std::erase_if(routes, [](const Route &route) { return route.cost > cost::words; });
    return routes;
}

bool passes(Page &page, const Selector &selector, NodeId node)
{
    return contains(selector.select(page, Item::run(node, page.document().end(node))), Item{node});
}

} // namespace

bool isVagueName(std::string_view css)
{
    css.remove_prefix(css.find_first_of("[:") == css.npos ? std::min(css.find('.'), css.size()) : css.size());
    const std::vector<std::string> words = wordsOfName(css);
    return !words.empty()
           && (isOneOf(words.back(), {"label", "tag", "badge", "chip", "pill"})
               || isOneOf(css, {".value", ".link", ".item", ".field-content", ".field-item", ".meta", ".info"}));
}

std::string cssName(std::string_view name)
{
    std::string escaped;
    for (const char c : name) {
        if (isDigit(c) && (escaped.empty() || escaped == "-"))
            escaped += std::string("\\3") + c + ' ';
        else if (isLetter(c) || isDigit(c) || !isAscii(c) || c == '_' || (c == '-' && name.size() > 1))
            escaped += c;
        else
            escaped += std::string("\\") + c;
    }
    return escaped;
}

std::string cssString(std::string_view text)
{
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '\n' || c == '"' || c == '\\')
            quoted += '\\';
        quoted += c == '\n' ? "a " : std::string(1, c);
    }
    return quoted + '"';
}

std::string tagOf(const Document &document, NodeId element)
{
    return cssName(document.name(element));
}

Routes ownHandlesOf(const Document &document, NodeId element)
{
    Routes routes;
    if (!hasSerialId(document, element) && !hasIdOfText(document, element))
        addId(routes, document.attribute(element, "id").value_or(""));
    addAttributes(routes, document, element);
    addClasses(routes, document, element);
    // Its neighbours may have all its classes of style, and more.
    const auto isStyle = [](const ClassName &name) { return name.kind == NameKind::Style; };
    if (const auto classes = classesOf(document, element);
        !classes.empty() && classes.size() <= mostStyles && std::ranges::all_of(classes, isStyle))
        routes.push_back({tagOf(document, element) + test("class", "=", *document.attribute(element, "class")),
                          cost::style + cost::relation, Basis::Style});
    const std::string_view tag = document.name(element);
    const bool isCustom = contains(tag, '-');
    if (isCustom || isHeading(document, element)
        || isOneOf(tag, {"nav", "main", "article", "aside", "header", "footer", "figure", "figcaption", "address",
                         "time", "blockquote", "cite", "img", "del", "ins", "code"}))
        routes.push_back({tagOf(document, element),
                          isCustom || tag == "h1" || tag == "main" ? cost::stem : cost::tellingTag, Basis::Structure});
    std::ranges::stable_sort(routes, {}, &Route::cost);
    return routes;
}

Routes handlesOf(Page &page, NodeId element, const Item &context)
{
    const Document &document = page.document();
    Routes routes = ownHandlesOf(document, element);
    const std::string tag = tagOf(document, element);
    if (const std::string label = leadingLabelOf(page, element); !label.empty())
        routes.push_back({tag + ":contains(" + cssString(label) + ')', cost::name + cost::relation, Basis::Words});
    for (const Route &icon : handlesOfIcon(page, document.firstElement(element)))
        routes.push_back({tag + ":has(> " + icon.css + ')', icon.cost + cost::neighbour, icon.basis});

    const NodeId before = document.previousElement(element);
    if (before != noNode && before >= context.contentBegin()) {
        for (const Route &icon : handlesOfIcon(page, before))
            routes.push_back({icon.css + " + " + tag, icon.cost + cost::neighbour, icon.basis});
        // The neighbour may move away.
        const Routes neighbours = ownHandlesOf(document, before);
        if (!neighbours.empty() && neighbours.front().cost <= cost::tellingTag)
            routes.push_back({neighbours.front().css + " + " + tag, cost::frail + cost::tie * neighbours.front().cost,
                              Basis::Position});
    }
    std::ranges::stable_sort(routes, {}, &Route::cost);
    return routes;
}

std::string placeOf(const Document &document, NodeId element, const Item &context)
{
    const bool isTopOfRun = context.isRun() && document.parent(element) == document.parent(context.node);
    const NodeId end = isTopOfRun ? context.runEnd : noNode;
    int place = 0;
    int twins = 0;
    for (NodeId at = document.elementFrom(isTopOfRun ? context.node : document.parent(element) + 1); at < end;
         at = document.nextElement(at)) {
        twins += document.name(at) == document.name(element);
        place = at == element ? twins : place;
    }
    if (isCell(document, element))
        return tagOf(document, element) + ":nth-child(" + std::to_string(document.elementIndex(element) + 1) + ')';
    return tagOf(document, element) + (twins > 1 ? ":nth-of-type(" + std::to_string(place) + ')' : "");
}

Routes testsAgainst(Page &page, NodeId element)
{
    // By its first words, since a total's figures change. By its place, a real record would be lost on the next page.
    const Document &document = page.document();
    const NodeId first = firstTextOf(page, {element});
    if (first == element)
        return {};
    return {{":not(:contains(" + cssString(toQt(textAt(document, first)).left(longestWords).toStdString()) + "))",
             cost::generated, Basis::Words}};
}

Routes testsBetween(Page &page, const Nodes &kept, NodeId dropped)
{
    constexpr NodeId mostInner = 40;
    const Document &document = page.document();
    Routes tests;
    for (const bool isKept : {false, true}) {
        const NodeId model = isKept ? kept.front() : dropped;
        const auto add = [&](const std::string &css, double cost, Basis basis) {
            tests.push_back({isKept ? css : ":not(" + css + ')', cost, basis});
        };
        for (const Route &own : ownHandlesOf(document, model))
            add(isKept && isLetter(own.css[0]) ? ":is(" + own.css + ')' : own.css, own.cost, own.basis);
        add("[class]", cost::style, Basis::Structure);
        for (NodeId inner = model + 1; inner < std::min(document.end(model), model + mostInner); ++inner) {
            if (!document.isElement(inner))
                continue;
            // A part that the kept ones must have may be missing on another page, and its record with it.
            const double risk = isKept ? cost::exclusion : cost::vagueness;
            for (const Route &part : ownHandlesOf(document, inner))
                add(":has(" + part.css + ')', part.cost + risk, part.basis);
            add(":has(" + tagOf(document, inner) + ')', cost::plainTag + risk, Basis::Structure);
        }
        for (NodeId up = document.parent(model), depth = 0; up != 0 && depth < mostHolders;
             up = document.parent(up), ++depth) {
            Routes holders = ownHandlesOf(document, up);
            holders.push_back({tagOf(document, up), cost::plainTag, Basis::Structure});
            if (!isKept)
                add(holders.front().css + " *", holders.front().cost + cost::vagueness, holders.front().basis);
        }
    }
    std::ranges::stable_sort(tests, {}, &Route::cost);
    const auto fails = [&](const Route &route) {
        const auto selector = compileSelector(route.css);
        const auto matches = [&](NodeId node) { return passes(page, *selector, node); };
        return !selector || !std::ranges::all_of(kept, matches) || matches(dropped);
    };
    std::erase_if(tests, fails);
    tests.resize(std::min(tests.size(), mostTests));
    return tests;
}

} // namespace sowl
