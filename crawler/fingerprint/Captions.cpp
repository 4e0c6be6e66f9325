#include "crawler/fingerprint/Captions.h"

#include "crawler/document/NameKey.h"
#include "crawler/document/Table.h"
#include "ontology/TextScan.h"

namespace sowl {
namespace {

constexpr size_t longestLabel = 70;
constexpr int deepestHolder = 5;

bool hasLetters(std::string_view text)
{
    return std::ranges::any_of(text, [](char c) { return isLetter(c) || !isAscii(c); });
}

size_t colonIn(std::string_view text)
{
    return std::min(text.find(':'), text.find("\uFF1A"));
}

/// The page's text with or without its hidden parts.
struct Reader
{
    Page &page;
    HiddenParts hiddenParts;

    bool seesAll() const { return hiddenParts == HiddenParts::Keep; }
    uint32_t shownBytesIn(NodeId node) const { return seesAll() ? page.textBytesIn(node) : page.shownBytesIn(node); }
    std::string asRead(std::string_view text) const { return seesAll() ? simplified(text) : withoutUnseenMarks(text); }
    std::string textAt(NodeId node) const { return asRead(textOf(page.document(), {node}, {}, hiddenParts)); }
    std::string headerAt(NodeId cell) const { return seesAll() ? textAt(cell) : textOfHeader(page.document(), cell); }
};

bool isOnlyRow(Page &page, NodeId row)
{
    const NodeId before = page.document().previousElement(row);
    return page.document().nextElement(row) == noNode && (before == noNode || isHeaderRow(page, before));
}

bool isMarkedAsLabel(const Document &document, NodeId element)
{
    const std::string classes = toLower(document.attribute(element, "class").value_or(""));
    return isOneOf(document.name(element), {"th", "dt", "label"})
           || (document.elementCount(element) < 2 && (holds(classes, "label") || holds(classes + ' ', "key ")));
}

/// Whether the unmarked label before `value` stands in a row of such pairs, or heads a section.
bool seemsLabelled(const Reader &reader, NodeId label, NodeId value, const Item &context)
{
    const Document &document = reader.page.document();
    if (document.is(label, "a") || document.elementCount(label) > 1
        || std::ranges::any_of(reader.textAt(label), isDigit) || toQt(reader.textAt(label)).count(u' ') > 3)
        return false;
    if (isHeading(document, label))
        return !document.is(label, "h1");
    const auto isWrittenAlike = [&](NodeId other) {
        return other != noNode && other != label && document.name(other) == document.name(label)
               && document.attribute(other, "class") == document.attribute(label, "class");
    };
    const NodeId pair = document.parent(value);
    const auto isPair = [&](NodeId other) {
        return other != noNode && document.name(other) == document.name(pair)
               && document.elementCount(other) == document.elementCount(pair)
               && isWrittenAlike(document.firstElement(other));
    };
    if (document.elementCount(pair) <= 2)
        return pair >= context.contentBegin()
               && (isPair(document.previousElement(pair)) || isPair(document.nextElement(pair)));
    const NodeId earlier = document.previousElement(label);
    return !isWrittenAlike(value) && !isMarkedAsLabel(document, value) && document.elementIndex(label) % 2 == 0
           && (isWrittenAlike(document.nextElement(value))
               || (earlier != noNode && isWrittenAlike(document.previousElement(earlier))));
}

/// Such as a sort key between a label and its value.
bool isPassedAsHidden(const Reader &reader, NodeId element)
{
    const Document &document = reader.page.document();
    return !reader.seesAll() && isHidden(document, element) && !isMarkedAsLabel(document, element)
           && (reader.shownBytesIn(element) > longestLabel || !endsWithColon(reader.textAt(element)));
}

std::optional<Caption> labelBefore(const Reader &reader, NodeId node, const Item &context)
{
    const Document &document = reader.page.document();
    NodeId label = document.previousElement(node);
    std::string between;
    for (NodeId at = label == noNode ? document.parent(node) + 1 : document.end(label); at < node; ++at)
        between += document.kind(at) == Document::Kind::Text ? document.data(at) : "";
    between = reader.asRead(between);
    if (hasLetters(between) && colonIn(between) != 0) {
        const std::string_view words = trimmed(std::string_view(between).substr(between.find_last_of(",;|") + 1));
        if (endsWithColon(words) && words.size() <= longestLabel)
            return Caption{Caption::Kind::Prefix, std::string(trimmed(words.substr(0, colonIn(words)))), node};
    }
    if (!between.empty() && (colonIn(between) != 0 || hasLetters(between.substr(1))))
        return {};
    while (label != noNode
           && (reader.shownBytesIn(label) <= 1 || isPassedAsHidden(reader, label)
               || (document.is(node, "dd") && document.is(label, "dd")))) {
        if (reader.shownBytesIn(label) == 1)
            between = reader.textAt(label);
        label = document.previousElement(label);
    }
    if (label == noNode || label < context.contentBegin() || reader.shownBytesIn(label) > longestLabel)
        return {};
    std::string text = reader.textAt(label);
    const bool colonFollows =
        document.kind(node) == Document::Kind::Text && colonIn(reader.asRead(document.data(node))) == 0;
    const bool isMarked =
        endsWithColon(text) || endsWithColon(between) || colonFollows || isMarkedAsLabel(document, label);
    text = withoutColon(text);
    if (!hasLetters(text))
        return {};
    // The term or the heading cell that a record begins with is its name.
    const bool opensRecord = label == document.elementFrom(context.contentBegin()) && context.node != 0
                             && isOneOf(document.name(label), {"dt", "th"})
                             && (context.isRun() || document.is(context.node, "tr"));
    if (opensRecord || document.is(node, "dt")
        || (isCell(document, node) && (document.is(node, "th") || isHeaderRow(reader.page, document.parent(node)))))
        return {};
    if (isMarked)
        return Caption{Caption::Kind::Label, std::move(text), node};
    const auto kind = seemsLabelled(reader, label, node, context) ? Caption::Kind::Likely : Caption::Kind::Guess;
    return Caption{kind, std::move(text), node};
}

/// `Author: Ann`, all in one text.
std::optional<Caption> prefixOf(const Document &document, NodeId node)
{
    constexpr size_t longestPrefix = 30;
    const NodeId first = document.isElement(node) ? document.firstChild(node) : node;
    if (first == noNode || document.kind(first) != Document::Kind::Text)
        return {};
    const std::string_view text = trimmed(document.data(first));
    const std::string_view words = text.substr(0, text.find(": "));
    if (words.size() == text.size() || words.size() > longestPrefix || !hasLetters(words)
        || std::ranges::any_of(words, isDigit))
        return {};
    return Caption{Caption::Kind::Prefix, simplified(words), node};
}

std::vector<Caption> captionsAsRead(const Reader &reader, NodeId node, const Item &context)
{
    Page &page = reader.page;
    const Document &document = page.document();
    std::vector<Caption> captions;
    NodeId holder = node;
    for (int depth = 0; holder != 0 && holder >= context.contentBegin() && depth < deepestHolder; ++depth) {
        const NodeId header = headerOf(page, holder);
        if (header != noNode && (context.node != 0 || isOnlyRow(page, document.parent(holder))))
            captions.push_back({Caption::Kind::Column, reader.headerAt(header), holder});
        else if (auto label = labelBefore(reader, holder, context))
            captions.push_back(std::move(*label));
        else if (auto prefix = depth == 0 ? prefixOf(document, holder) : std::nullopt)
            captions.push_back(std::move(*prefix));
        holder = document.parent(holder);
    }
    return captions;
}

} // namespace

bool isCell(const Document &document, NodeId node)
{
    return document.is(node, "td") || document.is(node, "th");
}

bool isHeaderRow(Page &page, NodeId node)
{
    const Table *table = page.document().is(node, "tr") ? page.tableOf(node) : nullptr;
    return table && table->showsAsHeader(node);
}

NodeId headerOf(Page &page, NodeId cell)
{
    const Document &document = page.document();
    const Table *table = isCell(document, cell) ? page.tableOf(cell) : nullptr;
    const NodeId header = table ? table->headerOver(document, cell) : noNode;
    // A heading over a whole table of labels and values names no column.
    const bool isOverAll = header != noNode && document.elementCount(document.parent(header)) == 1
                           && document.attribute(header, "colspan");
    return header != noNode && !isOverAll && isHeaderRow(page, document.parent(header)) ? header : noNode;
}

std::vector<Caption> captionsOf(Page &page, NodeId node, const Item &context)
{
    return captionsAsRead({page, HiddenParts::Omit}, node, context);
}

std::vector<Caption> wholeCaptionsOf(Page &page, NodeId node, const Item &context)
{
    return captionsAsRead({page, HiddenParts::Keep}, node, context);
}

std::string captionOf(Page &page, NodeId node, const Item &context)
{
    return surestOf(captionsOf(page, node, context));
}

std::string surestOf(const std::vector<Caption> &captions)
{
    // A title may have a colon of its own, so a column says more.
    auto found = std::ranges::find(captions, Caption::Kind::Column, &Caption::kind);
    const auto label = std::ranges::find(captions, Caption::Kind::Label, &Caption::kind);
    if (found == captions.end() || label < found)
        found = label != captions.end() ? label : std::ranges::find(captions, Caption::Kind::Prefix, &Caption::kind);
    return found == captions.end() ? std::string() : found->text;
}

} // namespace sowl
