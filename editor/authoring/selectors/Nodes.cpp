#include "editor/authoring/selectors/Nodes.h"

#include "crawler/document/Text.h"
#include "crawler/extract/WrittenAddresses.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "ontology/Ascii.h"
#include "ontology/TextScan.h"

#include <QRegularExpression>

namespace sowl {
namespace {

bool isLink(const Document &document, NodeId node)
{
    return (document.is(node, "a") || document.is(node, "area")) && document.attribute(node, "href");
}

bool hasHeadline(const Document &document, NodeId element)
{
    NodeId node = element;
    while (node < document.end(element) && !document.is(node, "h1") && !document.is(node, "main")
           && !document.is(node, "table"))
        ++node;
    return node < document.end(element);
}

} // namespace

bool covers(const Document &document, const Item &item, NodeId node)
{
    return item.node <= node && node < item.contentEnd(document);
}

std::string textAt(const Document &document, NodeId node)
{
    return textOf(document, Item{node});
}

NodeId firstTextOf(Page &page, const Item &item)
{
    const Document &document = page.document();
    for (NodeId node = item.node; node < item.contentEnd(document); ++node) {
        if (!document.isElement(node) && page.shownBytesIn(node) > 0)
            return node;
    }
    return item.node;
}

std::vector<std::string> lastingClassesOf(const Document &document, NodeId element)
{
    std::vector<std::string> names;
    for (const auto &[text, kind] : classesOf(document, element)) {
        std::string name(text);
        // `post-17` and `post-18` are one kind of thing.
        if (kind == NameKind::Varying)
            std::erase_if(name, isDigit);
        if (kind != NameKind::Fleeting)
            names.push_back(std::move(name));
    }
    return names;
}

bool hasSerialId(const Document &document, NodeId element)
{
    constexpr size_t longestId = 6;
    constexpr NodeId reach = 12;
    const std::string_view id = document.attribute(element, "id").value_or("");
    const size_t stem = size_t(std::ranges::find_if(id, [](char c) { return c != toLower(c); }) - id.begin());
    if (id.size() > longestId || stem == 0 || stem == id.size())
        return false;
    for (NodeId near = std::max(element, reach) - reach; near < std::min(element + reach, document.size()); ++near) {
        const std::string_view other = document.attribute(near, "id").value_or("");
        if (near != element && other.size() == id.size() && other.starts_with(id.substr(0, stem)))
            return true;
    }
    return false;
}

bool isInColumn(Page &page, NodeId cell)
{
    return headerOf(page, cell) != noNode;
}

bool isCompound(const Document &document, NodeId node)
{
    int pieces = 0;
    for (NodeId inner = node + 1; inner < document.end(node) && pieces < 2;) {
        const bool isHiddenInline = !document.breaksLine(inner) && isHidden(document, inner);
        if (document.isUnread(inner) || isFootnote(document, inner) || isHiddenInline) {
            inner = document.end(inner);
            continue;
        }
        const bool isText = document.kind(inner) == Document::Kind::Text && !trimmed(document.data(inner)).empty();
        pieces += (isText && document.parent(inner) != node) || document.is(inner, "img");
        ++inner;
    }
    return pieces > 1;
}

bool isFormatting(const Document &document, NodeId node)
{
    return document.isElement(node)
           && isOneOf(document.name(node),
                      {"b", "strong", "i", "em", "u", "font", "span", "small", "big", "abbr", "sup", "nobr"});
}

std::string_view extensionOf(std::string_view address)
{
    const std::string_view path = trimmed(address.substr(0, address.find_first_of("?#")));
    const size_t point = path.find_last_of("./");
    return point != path.npos && path[point] == '.' ? path.substr(point + 1) : std::string_view();
}

bool isDocumentLink(const Document &document, NodeId node)
{
    if (!isLink(document, node))
        return false;
    const std::string address = toLower(*document.attribute(node, "href"));
    if (isOneOf(extensionOf(address), {"pdf", "doc", "docx", "odt", "rtf", "wpd", "xls", "xlsx", "ods", "csv", "ppt",
                                       "pptx", "zip", "mp3", "wma", "wav", "m4a", "mp4", "epub"})
        || address.ends_with("=pdf") || holds(address, ".pdf") || document.attribute(node, "download")
        || document.attribute(node, "type").value_or("").starts_with("application/pdf"))
        return true;
    // A program may serve it by its number, as in `getFile.php?id=7` or `/documents/7/download`.
    const std::string_view path = std::string_view(address).substr(0, address.find_first_of("?#"));
    std::string_view name = path.substr(path.rfind('/') + 1);
    name = name.substr(0, name.find('.'));
    const auto endsIt = [&](std::string_view end) { return name.ends_with(end) && !name.ends_with("profile"); };
    return std::ranges::any_of(address, isDigit) && !contains(name, '-')
           && std::ranges::any_of(std::array{"file", "doc", "document", "dokument", "download", "attachment"}, endsIt);
}

bool isBlank(Page &page, const Item &item)
{
    const Document &document = page.document();
    for (NodeId node = item.node; node < item.contentEnd(document); ++node) {
        const bool hasValue = document.attribute(node, "href") || document.attribute(node, "src")
                              || document.attribute(node, "content") || document.attribute(node, "value");
        if (hasValue || page.textBytesIn(node) > 0)
            return false;
    }
    return item.isNode() || item.isRun();
}

bool isFootnote(const Document &document, NodeId node)
{
    if (!document.is(node, "sup"))
        return false;
    for (NodeId inner = node + 1; inner < document.end(node); ++inner) {
        if (isLink(document, inner) && contains(*document.attribute(inner, "href"), '#'))
            return true;
    }
    const std::string text = textAt(document, node);
    return text.starts_with('[') && text.ends_with(']');
}

NodeId linkOf(const Document &document, NodeId node)
{
    for (NodeId up = node; up != noNode; up = document.parent(up)) {
        if (isLink(document, up))
            return up;
    }
    NodeId link = noNode;
    for (NodeId inner = node + 1; inner < document.end(node);) {
        if (isLink(document, inner)) {
            if (link != noNode && document.attribute(link, "href") != document.attribute(inner, "href"))
                return noNode;
            link = std::min(link, inner);
        }
        inner = isFootnote(document, inner) ? document.end(inner) : inner + 1;
    }
    return link;
}

Nodes wrappersOf(const Document &document, NodeId node, const Item &context)
{
    const std::string text = textAt(document, node);
    const bool isInside = covers(document, context, node);
    // This spares reading a long parent once for each of its children.
    const auto hasTextAfter = [&](NodeId child) {
        NodeId next = document.next(child);
        while (next != noNode
               && (isHidden(document, next) || document.isUnread(next) || textAt(document, next).empty()))
            next = document.next(next);
        return next != noNode && (document.isElement(next) || document.kind(next) == Document::Kind::Text);
    };
    Nodes line{node};
    for (NodeId up = document.parent(node); up != noNode && up != 0; up = document.parent(up)) {
        const bool leavesContext = isInside ? up < context.contentBegin() : covers(document, Item{up}, context.node);
        if (leavesContext || document.is(up, "body") || hasTextAfter(line.back()) || textAt(document, up) != text)
            break;
        line.push_back(up);
    }
    return line;
}

bool isLabel(Page &page, NodeId node, const Item &context)
{
    constexpr uint32_t longestLabel = 70;
    const Document &document = page.document();
    if (page.shownBytesIn(node) > longestLabel)
        return false;
    NodeId next = document.next(node);
    while (next != noNode
           && (page.shownBytesIn(next) <= 1 || (isHidden(document, next) && document.next(next) != noNode)))
        next = document.next(next);
    const auto captions = next == noNode ? std::vector<Caption>() : captionsOf(page, next, context);
    const std::string text = withoutUnseenMarks(textAt(document, node));
    return text.ends_with(':') || std::ranges::any_of(captions, [&](const Caption &caption) {
               return (caption.kind == Caption::Kind::Label
                       || (caption.kind == Caption::Kind::Likely && context.node == 0))
                      && caption.holder == next && caption.text == text;
           });
}

bool isFrame(const Document &document, NodeId element)
{
    if (!document.isElement(element))
        return false;
    const std::string_view tag = document.name(element);
    const auto isOfPage = [&] { return document.closest(element, {"main", "article", "section", "li"}) == noNode; };
    if (isOneOf(tag, {"nav", "head", "button", "select", "noscript", "svg", "dialog"}) || document.isUnread(element)
        || (isOneOf(tag, {"header", "footer", "aside"}) && isOfPage()) || document.attribute(element, "hidden")
        || isOneOf(document.attribute(element, "role").value_or(""),
                   {"navigation", "menu", "banner", "contentinfo", "dialog"}))
        return true;
    // `page has-sidebar` holds the content too.
    if (document.attributeCount(element) == 0
        || (2 * (document.end(element) - element) > document.size() && hasHeadline(document, element)))
        return false;
    Words words = wordsOfName(document.attribute(element, "id").value_or(""));
    for (const ClassName &name : classesOf(document, element)) {
        const Words own = wordsOfName(name.text);
        if (!own.empty() && name.kind != NameKind::Style
            && !isOneOf(own.front(), {"has", "no", "with", "tag", "category"}))
            words.insert(words.end(), own.begin(), own.end());
    }
    return std::ranges::any_of(words, [&](const std::string &word) {
        return isOneOf(word, {"nav",        "navbar",        "navigation", "navbox", "menu",       "sidebar", "side",
                              "breadcrumb", "breadcrumbs",   "pagination", "pager",  "facet",      "facets",  "toc",
                              "related",    "cookie",        "cookies",    "share",  "references", "modal",   "promo",
                              "advert",     "advertisement", "sponsored",  "reklama"})
               || (word == "footer" && document.end(element) + 30 > document.size() && isOfPage());
    });
}

bool isInFrameOfPage(const Document &document, NodeId node)
{
    while (node != 0 && !document.is(node, "body") && !isFrame(document, node))
        node = document.parent(node);
    return node != 0 && !document.is(node, "body");
}

bool isAddressAttribute(std::string_view name)
{
    return isOneOf(name, {"href", "src", "data-src"}) || isSourceSet(name);
}

std::string languageOf(const Document &document)
{
    const NodeId html = document.firstElement(0);
    if (const auto tag = trimmed(html == noNode ? "" : document.attribute(html, "lang").value_or("")); !tag.empty())
        return std::string(tag);
    constexpr qsizetype longestSample = 20'000;
    constexpr qsizetype fewestSigns = 5;
    const QString text = toQt(textAt(document, 0)).left(longestSample);
    const std::pair<const char *, const char *> signs[] = {
        {"cs", "[řůě]"}, {"pl", "[łąę]"}, {"de", " (und|der|die|für) "}, {"en", " (the|and|of|with) "}};
    for (const auto &[tag, pattern] : signs) {
        if (text.count(QRegularExpression(QString::fromUtf8(pattern))) >= std::max(fewestSigns, text.size() / 400))
            return tag;
    }
    return {};
}

} // namespace sowl
