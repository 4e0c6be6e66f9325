#include "editor/authoring/suggest/FieldFinding.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "crawler/value/Locale.h"
#include "editor/authoring/drops/AmountsInText.h"
#include "editor/authoring/drops/Sources.h"
#include "editor/authoring/selectors/FoldedText.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/suggest/Lists.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

#include <set>

namespace sowl {
namespace {

constexpr size_t mostFields = 24;
constexpr size_t mostTries = 60;
constexpr size_t mostRecords = 60;

bool matches(const std::string &text, const char *pattern)
{
    return toQt(text).contains(
        QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::UseUnicodePropertiesOption));
}

bool hasWords(const Document &document, NodeId text)
{
    return std::ranges::any_of(toQt(document.data(text)), [](QChar c) { return c.isLetterOrNumber(); });
}

/// Whether it is nothing but a folded text, with the dots and controls of one.
bool isFoldedText(Page &page, NodeId element)
{
    const Document &document = page.document();
    NodeId child = document.firstElement(element);
    while (child != noNode && !isHidden(document, child))
        child = document.nextElement(child);
    const auto folded = child == noNode ? std::nullopt : foldedTextIn(page, {element});
    for (child = document.firstElement(element); folded && child != noNode; child = document.nextElement(child)) {
        const bool isProse = (!document.breaksLine(child) || isOneOf(document.name(child), {"p", "br"}))
                             && namesOf(document, child).empty();
        if (!isProse && !isHidden(document, child) && !contains(folded->extras, child))
            return false;
    }
    return folded.has_value();
}

/// Such as a sort key. Microdata is hidden to be read by programs, and a tab or a panel to be opened.
bool isHiddenDetail(const Document &document, NodeId node)
{
    if (!isHidden(document, node))
        return false;
    for (NodeId inner = node; inner < document.end(node); ++inner) {
        if (document.attribute(inner, "itemprop"))
            return false;
    }
    return isCell(document, node) || !document.breaksLine(node) || !isCompound(document, node);
}

/// Whether its text is one value, though it may have markup in it.
bool isOneValue(Page &page, NodeId element, const Item &context)
{
    const Document &document = page.document();
    uint32_t ownBytes = 0;
    bool hasParts = false;
    bool hasElements = false;
    for (NodeId child = document.firstChild(element); child != noNode; child = document.next(child)) {
        if (!document.isElement(child)) {
            ownBytes += hasWords(document, child) ? page.shownBytesIn(child) : 0;
        } else if (!isFootnote(document, child) && !isHiddenDetail(document, child)
                   && (page.shownBytesIn(child) > 0 || document.is(child, "br"))) {
            hasElements = true;
            hasParts = hasParts || document.breaksLine(child) || document.is(child, "time")
                       || (document.is(child, "a") && page.shownBytesIn(element) < 120 && !isHeading(document, element))
                       || !namesOf(document, child).empty() || isLabel(page, child, context)
                       || !captionOf(page, child, {element}).empty();
        }
    }
    return !hasElements || (!hasParts && 4 * ownBytes >= page.shownBytesIn(element))
           || (ownBytes > 150 && 2 * ownBytes > page.shownBytesIn(element)) || isFoldedText(page, element);
}

/// A rating that only a class draws.
bool isDrawnByClass(const Document &document, NodeId element)
{
    return matches(std::string(document.attribute(element, "class").value_or("")),
                   R"((?i)(star|rating).*\b(one|two|three|four|five)\b)");
}

/// Some registers show a record as a form that cannot be changed.
bool isFilledField(const Document &document, NodeId element)
{
    return document.is(element, "input") && document.attribute(element, "value")
           && (document.attribute(element, "readonly") || document.attribute(element, "disabled"))
           && document.attribute(element, "type").value_or("text") == "text";
}

bool holdsValue(Page &page, NodeId node, const Item &context)
{
    const Document &document = page.document();
    if (!document.isElement(node))
        return document.kind(node) == Document::Kind::Text && hasWords(document, node) && !isLabel(page, node, context);
    if (page.shownBytesIn(node) > 0)
        return isOneValue(page, node, context);
    return document.is(node, "img") || isDrawnByClass(document, node) || isFilledField(document, node)
           || (document.attribute(node, "itemprop") && document.attribute(node, "content"));
}

Nodes valueNodesIn(Page &page, const Item &context)
{
    const Document &document = page.document();
    Nodes nodes;
    for (NodeId node = context.contentBegin(); node < context.contentEnd(document);) {
        const bool isElement = document.isElement(node);
        const bool isPassed =
            document.isUnread(node) || isFootnote(document, node) || isHiddenDetail(document, node)
            || (isElement && isOneOf(document.name(node), {"button", "select", "svg", "head", "label", "noscript"}))
            || (isElement && page.shownBytesIn(node) > 0 && isLabel(page, node, context));
        const bool isValue = !isPassed && holdsValue(page, node, context);
        if (isValue)
            nodes.push_back(node);
        node = isPassed || isValue ? document.end(node) : node + 1;
    }
    if (nodes.size() == 1 && context.isNode() && !document.isElement(nodes.front()))
        return {context.node};
    return nodes;
}

std::string readingOf(Page &page, const Item &match, const std::string &attribute)
{
    const Document &document = page.document();
    if (!attribute.empty())
        return std::string(trimmed(document.attribute(match.node, attribute).value_or("")));
    return textOf(document, match, {}, foldedTextIn(page, match) ? HiddenParts::Keep : HiddenParts::Omit);
}

/// Whether the text of `item` has that of `node`.
bool isReadWith(Page &page, const Item &item, NodeId node)
{
    const Document &document = page.document();
    if (!covers(document, item, node))
        return false;
    while (node >= item.contentBegin() && !isHidden(document, node))
        node = document.parent(node);
    return node < item.contentBegin() || foldedTextIn(page, item);
}

/// Row numbers and separators are no data.
bool isFiller(const std::vector<std::string> &samples)
{
    bool counts = samples.size() > 2;
    for (size_t index = 0; index < samples.size() && counts; ++index)
        counts = matches(samples[index], ("^\\W*" + std::to_string(index + 1) + "\\W*$").c_str());
    return counts || std::ranges::all_of(samples, [](const std::string &sample) {
               return matches(sample, R"(^[|·•,;/–-]$)");
           });
}

/// What its values or its tag say of it, as a term would be called.
std::vector<std::string> rolesOf(const Document &document, const FoundField &field)
{
    const auto holdsForMost = [&](const auto &test) {
        return 2 * size_t(std::ranges::count_if(field.samples, test)) > field.samples.size();
    };
    const auto most = [&](const char *pattern) {
        return holdsForMost([&](const std::string &sample) { return matches(sample, pattern); });
    };
    if (document.is(field.node, "img"))
        return {"image"};
    if (most(R"(^(mailto:)?\S+@\S+\.\w+$)"))
        return {"email"};
    if (field.isAddress())
        return {"url"};
    const auto locale = Locale::named(languageOf(document));
    const auto isPrice = [&](const std::string &sample) {
        // A sentence that names a price is none, so only a few marks may be left over.
        constexpr size_t mostMarks = 4;
        const std::optional<AmountInText> amount = amountIn(sample, *locale);
        return amount && amount->isPrice && sample.size() <= amount->text.size() + mostMarks;
    };
    if (holdsForMost(isPrice))
        return {"price"};
    if (document.is(field.node, "time")
        || most(R"(^\d{4}-\d\d-\d\d|^\d\d?\. ?\d\d?\. ?\d{4}|^\d\d?\.? \w+ \d{4}$|^\w+ \d\d?, \d{4}$)"))
        return {"date", "date published", "start date"};
    if (most(R"(^(1[5-9]|20)\d\d$)"))
        return {"year"};
    if (most(R"(^\+\d[\d ()-]{7,}$)"))
        return {"phone"};
    return most(R"(^.{60})") ? std::vector<std::string>{"description"} : std::vector<std::string>();
}

/// The names in the markup, nearest first.
std::vector<std::pair<std::string, double>> markupNamesOf(Page &page, NodeId node, const Item &context)
{
    const Document &document = page.document();
    std::vector<std::pair<std::string, double>> names;
    double weight = 0.9;
    for (NodeId up = node; up != 0 && up >= context.contentBegin() && weight > 0.6; up = document.parent(up)) {
        for (uint32_t index = 0; index < document.attributeCount(up); ++index) {
            const std::string_view value = document.attributeValue(up, index);
            if (isNamingAttribute(document.attributeName(up, index))
                && !isOneOf(document.attributeName(up, index), {"itemtype", "typeof"}))
                names.emplace_back(value.substr(value.find_last_of("/:") + 1), weight + 0.1);
        }
        std::vector<ClassName> classes = classesOf(document, up);
        if (const auto id = document.attribute(up, "id"))
            classes.push_back({*id, kindOfName(*id)});
        for (const auto &[name, kind] : classes) {
            if (kind != NameKind::Style && kind != NameKind::Fleeting)
                names.emplace_back(kind == NameKind::Meaningful ? name : stemOf(name), weight);
        }
        weight -= page.shownBytesIn(document.parent(up)) == page.shownBytesIn(up) ? 0.05 : 0.25;
    }
    return names;
}

void nameField(Page &page, FoundField &field, const Item &context, const Words &recordNames)
{
    const std::string type = textOf(field.selector, "type");
    field.name =
        type == "label" || type == "column" ? textOf(field.selector, "value") : captionOf(page, field.node, context);
    // A title may have a colon of its own.
    if (field.samples.size() > 1
        && field.samples.front().starts_with(field.name) != field.samples.back().starts_with(field.name))
        field.name.clear();
    field.hasCaption = !field.name.empty();
    if (field.hasCaption)
        field.hints.push_back({phraseOf(field.name), 1});
    const std::vector<std::string> roles = rolesOf(page.document(), field);
    for (const auto &[name, weight] : markupNamesOf(page, field.node, context)) {
        Phrase phrase = phraseOf(name);
        const auto isFiller = [](const std::string &word) {
            return isOneOf(word,
                           {"field",       "view",      "item",       "card",  "lbl",    "col",  "cell",  "value",
                            "content",     "entry",     "meta",       "list",  "result", "link", "links", "color",
                            "woocommerce", "amount",    "attachment", "style", "module", "info", "row",   "wrapper",
                            "body",        "container", "inner",      "main",  "sc"});
        };
        std::erase_if(phrase, isFiller);
        // `product-price` in a product is its price.
        if (phrase.size() > 1 && contains(recordNames, phrase.front()))
            phrase.erase(phrase.begin());
        if (phrase.empty())
            continue;
        field.hints.push_back({phrase, weight});
        field.hints.push_back({{phrase.back()}, weight - 0.1});
        for (size_t word = 0;
             weight > 0.7 && !field.hasCaption && word < phrase.size() && (word > 0 || field.name.empty()); ++word)
            field.name += (word > 0 ? " " : "") + phrase[word];
    }
    const bool hasDigits = matches(field.samples.front(), R"(^\S*\d\S*$)");
    if (field.hasCaption && hasDigits && likenessOf(phraseOf(field.name), {"identifier"}) > 0.8)
        field.hints.push_back({{"identifier"}, 1.05});
    for (const std::string &role : roles) {
        const double weight = role == roles.front() ? 0.8 : 0.72;
        field.hints.push_back({phraseOf(role), field.hasCaption ? 0.6 : weight});
    }
    if (field.name.empty() && !roles.empty())
        field.name = roles.front();
}

/// On a page about one thing, most text is the site's and not the thing's.
bool isWorthReading(Page &page, NodeId node, NodeId title)
{
    constexpr NodeId nearby = 200;
    constexpr size_t mostWords = 4;
    const Document &document = page.document();
    if (node == title || isInFrameOfPage(document, node) || isHeading(document, node))
        return node == title;
    const auto namesIt = [&](const Caption &caption) {
        const bool isTerm = size_t(std::ranges::count(caption.text, ' ')) < mostWords
                            && std::ranges::none_of(caption.text, isDigit) && !caption.text.ends_with('.');
        return isTerm && caption.kind != Caption::Kind::Guess
               && (caption.kind != Caption::Kind::Likely
                   || page.shownBytesIn(caption.holder) < 4 * page.shownBytesIn(node) + 60);
    };
    const bool isNearTitle =
        title != noNode && covers(document, {document.parent(title)}, node) && node > title && node < title + nearby;
    const bool isLead = page.shownBytesIn(node) > 100 && node > title && node < title + 2 * nearby;
    const bool isPicture = document.is(node, "img") && title != noNode
                           && std::max(node, title) - std::min(node, title) < 40
                           && document.closest(node, {"header"}) == noNode;
    const std::vector<Caption> captions = captionsOf(page, node, {});
    return (!captions.empty() && std::ranges::any_of(captions, namesIt)
            && (captions.front().kind != Caption::Kind::Guess || captions.size() < 3))
           || document.attribute(node, "itemprop") || document.attribute(node, "property") || isNearTitle || isLead
           || isPicture;
}

NodeId titleOfPage(Page &page)
{
    const Document &document = page.document();
    NodeId head = 0;
    while (head < document.size() && !document.is(head, "title"))
        ++head;
    const std::string named = head < document.size() ? folded(textAt(document, head)) : std::string();
    // The window's title begins with the thing, and ends with the site.
    for (NodeId node = 0; node < document.size(); ++node) {
        if (isHeading(document, node) && page.shownBytesIn(node) > 3
            && named.starts_with(folded(textAt(document, node))) && !isInFrameOfPage(document, node))
            return node;
    }
    for (const char *tag : {"h1", "h2"}) {
        for (NodeId node = 0; node < document.size(); ++node) {
            if (document.is(node, tag) && page.shownBytesIn(node) > 0 && !isInFrameOfPage(document, node))
                return node;
        }
    }
    return noNode;
}

void markTitle(const Document &document, std::vector<FoundField> &fields)
{
    const auto worthAsTitle = [&](const FoundField &field) {
        const bool isWords = !field.isAddress() && field.attribute != "class" && rolesOf(document, field).empty()
                             && matches(field.samples.front(), R"(\p{L}{2})");
        const NodeId heading = document.closest(field.node, {"h1", "h2", "h3", "h4", "h5", "h6", "dt"});
        const bool differs = 3 * std::set(field.samples.begin(), field.samples.end()).size() > 2 * field.samples.size();
        const bool isCalledSo = std::ranges::any_of(
            field.hints, [](const auto &hint) { return hint.weight > 0.7 && likenessOf(hint.phrase, {"name"}) > 0.7; });
        if (field.isAddress() || !differs)
            return 0;
        if (heading != noNode && !field.hasCaption)
            return 4;
        if (isCalledSo)
            return 3;
        const bool mayBeName = isWords && (field.hints.empty() || document.closest(field.node, {"td", "th"}) != noNode);
        return mayBeName ? 1 + (linkOf(document, field.node) != noNode) : 0;
    };
    const auto title = std::ranges::max_element(fields, {}, worthAsTitle);
    if (title == fields.end() || worthAsTitle(*title) == 0)
        return;
    title->isTitle = true;
    std::erase_if(title->hints, [](const auto &hint) { return hint.phrase == Phrase{"description"}; });
    title->hints.push_back({{"name"}, 0.95});
    title->hints.push_back({{"title"}, 0.85});
    if (!title->hasCaption)
        title->name = "name";
}

} // namespace

std::vector<FoundField> findFields(const SelectorFinder &records)
{
    Page &page = records.page();
    const Document &document = page.document();
    Items contexts = records.contexts();
    contexts.resize(std::min(contexts.size(), mostRecords));
    const SelectorFinder finder(page, contexts);
    const bool isPage = contexts.front().node == 0;
    const NodeId title = isPage ? titleOfPage(page) : noNode;
    Words recordNames = namesOf(document, contexts.front().node);

    // What other lists on the page say is not said of its one thing.
    Items listed;
    for (const FoundList &list : isPage ? findLists(page, {}) : std::vector<FoundList>()) {
        if (list.score > 12 && list.records.likes.size() > 2 && captionOf(page, list.records.node, {}).empty()
            && document.closest(list.records.node, {"dl"}) == noNode && !list.records.spans
            && (!document.is(list.records.node, "tr") || document.elementCount(list.records.node) > 2))
            std::ranges::copy(list.records.itemsIn(document, {}), std::back_inserter(listed));
    }
    std::vector<FoundField> fields;
    Items taken;
    size_t tries = 0;
    for (const Item &context : contexts) {
        for (const NodeId node : valueNodesIn(page, context)) {
            const auto holds = [&](const Item &item) { return isReadWith(page, item, node); };
            const auto isInItem = [&](const Item &item) { return covers(document, item, node); };
            if (node != title && std::ranges::any_of(listed, isInItem))
                continue;
            if ((node != title && std::ranges::any_of(taken, holds)) || (isPage && !isWorthReading(page, node, title)))
                continue;
            if (fields.size() == mostFields || ++tries > mostTries)
                break;
            const Sources sources = sourcesOf(page, node, context, false);
            const ValueSource &source = sources.all[sources.likely];
            FoundField field{source.attribute.empty() ? holderOfText(page, node, context) : source.node,
                             source.attribute};
            const SelectorFinder::Found one = finder.find(field.node, {field.node});
            const Nodes list = fieldListOf(page, field.node, context);
            const Json all = list.size() > 1 ? finder.find(field.node, list).selector : Json();
            // Values that stand in a row are one list if their number varies, or if they are links.
            const auto hasOtherCount = [&](const Items &found) {
                return !found.empty() && found.size() != list.size();
            };
            const bool isList = !all.is_null() && (one.isFrail || document.is(field.node, "a"))
                                && (isPage || linkOf(document, field.node) != noNode
                                    || std::ranges::any_of(finder.matchesOf(all), hasOtherCount));
            field.selector = isList ? all : one.selector;
            for (const Item &match : finder.allMatchesOf(field.selector)) {
                taken.push_back(match);
                if (std::string value = readingOf(page, match, field.attribute); !value.empty())
                    field.samples.push_back(std::move(value));
            }
            taken.push_back({node});
            if (field.samples.empty())
                continue;
            nameField(page, field, context, recordNames);
            const bool isConstant =
                field.samples.size() > 2
                && size_t(std::ranges::count(field.samples, field.samples.front())) == field.samples.size();
            const bool isControl = linkOf(document, field.node) != noNode || field.isAddress() || field.name.empty()
                                   || !document.isElement(field.node);
            const bool isStray = one.isFrail && !isList
                                 && (isPage ? page.shownBytesIn(node) < 60 && node != title
                                            : 4 * field.samples.size() < contexts.size());
            const auto isRepeat = [&](const FoundField &other) { return other.samples == field.samples; };
            // A list's last span may reach over the pager.
            const bool isAfterList =
                field.samples.size() == 1 && contexts.size() > 3 && &context == &contexts.back() && context.isRun();
            if (!(isConstant && isControl) && !isStray && !isAfterList && !isFiller(field.samples)
                && (field.hasCaption || std::ranges::none_of(fields, isRepeat)))
                fields.push_back(std::move(field));
        }
    }
    markTitle(document, fields);
    return fields;
}

void addRoles(const Document &document, std::vector<FoundField> &fields)
{
    for (FoundField &field : fields) {
        for (const std::string &role : rolesOf(document, field))
            field.hints.push_back({phraseOf(role), 0.6});
    }
    markTitle(document, fields);
}

NodeId findDetailLink(const SelectorFinder &records, const std::vector<FoundField> &fields)
{
    Page &page = records.page();
    const Document &document = page.document();
    const auto title = std::ranges::find_if(fields, &FoundField::isTitle);
    if (records.contexts().front().node == 0)
        return noNode;
    const Item &context = title == fields.end() ? records.contexts().front() : records.contextOf(title->node);
    Nodes links{title == fields.end() ? noNode : linkOf(document, title->node)};
    for (NodeId node = context.node; node < context.contentEnd(document) && links.size() < 8; ++node) {
        if (document.is(node, "a"))
            links.push_back(node);
    }
    for (const NodeId link : links) {
        const std::string href(link == noNode ? "" : document.attribute(link, "href").value_or(""));
        const auto address =
            href.empty() || href.starts_with('#') || isPassedOver(href) ? std::nullopt : page.resolve(href);
        if (!address || originOf(*address) != originOf(page.url())
            || matches(href, R"((?i)\.(pdf|jpe?g|png|zip|docx?|xlsx?|csv)$|cart|basket|vote|login)"))
            continue;
        if (fieldListOf(page, link, context).size() > 1)
            continue;
        // It is the record's own if no other record has it.
        const SelectorFinder::Found way = records.find(link, {link});
        const auto all = way.isFrail && link != links.front() ? std::vector<Items>() : records.matchesOf(way.selector);
        std::set<std::string> addresses;
        size_t count = 0;
        for (const Items &found : all) {
            count += found.size();
            for (const Item &match : found)
                addresses.insert(readingOf(page, match, "href"));
        }
        if (count > 0 && addresses.size() == count && 3 * count >= 2 * all.size() && count <= all.size())
            return link;
    }
    return noNode;
}

} // namespace sowl
