#include "crawler/document/Layout.h"

#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

#include <bit>

namespace sowl {
namespace {

/// The rows of data repeat, so its beginning tells enough.
constexpr NodeId mostNodesOfData = 10'000;

// States keep these hashes, so they are FNV-1a and not the standard library's.
constexpr uint64_t noText = 0xCBF29CE484222325;

constexpr uint64_t mixed(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 0x100000001B3;
}

constexpr uint64_t hashOfName(std::string_view name)
{
    uint64_t hash = noText;
    for (const char c : name)
        hash = mixed(hash, uint8_t(c));
    return hash;
}

uint64_t withLetters(uint64_t hash, std::string_view text)
{
    for (const char c : text) {
        if (isLetter(c) || !isAscii(c))
            hash = mixed(hash, uint8_t(c));
    }
    return hash;
}

uint64_t withLettersIn(uint64_t hash, const Document &document, NodeId element)
{
    for (NodeId node = element; element != noNode && node < document.end(element); ++node) {
        if (document.kind(node) == Document::Kind::Text)
            hash = withLetters(hash, document.data(node));
    }
    return hash;
}

/// The first class, unless digits or capitals show that a tool made it up or that it names one record.
std::string_view lastingClassIn(std::string_view classes)
{
    const std::string_view name = classes.substr(0, classes.find(' '));
    const auto isPlain = [](char c) { return (c >= 'a' && c <= 'z') || c == '-' || c == '_'; };
    return std::ranges::all_of(name, isPlain) ? name : std::string_view();
}

class FeatureSet
{
public:
    void add(uint64_t hash, bool isNamed)
    {
        const uint64_t feature = ((hash * 0x9E3779B97F4A7C15) >> 49) + (isNamed ? firstNamedFeature : 0);
        set(std::min<uint64_t>(feature, uint16_t(Sign::Footer) - 1));
    }
    void add(Sign sign) { set(uint16_t(sign)); }

    Features sorted() const
    {
        Features features;
        features.reserve(128);
        for (size_t index = 0; index < m_words.size(); ++index) {
            for (uint64_t word = m_words[index]; word != 0; word &= word - 1)
                features.push_back(uint16_t(64 * index + size_t(std::countr_zero(word))));
        }
        return features;
    }

private:
    void set(uint64_t feature) { m_words[feature / 64] |= uint64_t(1) << (feature % 64); }

    std::array<uint64_t, 0x10000 / 64> m_words{};
};

NodeId childNamed(const Document &document, NodeId parent, std::string_view tag)
{
    NodeId child = parent == noNode ? noNode : document.firstElement(parent);
    while (child != noNode && !document.is(child, tag))
        child = document.nextElement(child);
    return child;
}

bool hasWords(const Document &document, NodeId element)
{
    return withLettersIn(noText, document, element) != noText;
}

Layout layoutOfData(const Document &document)
{
    FeatureSet features;
    for (NodeId node = 1; node < std::min(document.size(), mostNodesOfData); ++node) {
        if (!document.isElement(node))
            continue;
        const std::string_view tag = document.name(node);
        auto name = document.attribute(node, "key");
        if (!name)
            name = document.attribute(node, "column");
        // Any JSON has an object, and any text is a sheet, so those say nothing of what it is.
        const bool isBare = isOneOf(tag, {"object", "null", "sheet", "row", "cell"});
        if (document.attribute(node, tag == "sheet" ? "columns" : "column"))
            features.add(hashOfName("sheet"), false);
        // A member's type may be null one time and a string the next.
        if (name || !isBare)
            features.add(withLetters(noText, name.value_or(tag)), false);
        if (isOneOf(name.value_or(""), {"error", "errors"}) && !isOneOf(tag, {"null", "boolean"})
            && hasWords(document, node))
            features.add(Sign::Error);
    }
    return {features.sorted()};
}

bool isFooter(const Document &document, NodeId element)
{
    static const uint64_t id = Document::markOf(Document::Feature::Id, "footer");
    static const uint64_t name = Document::markOf(Document::Feature::Class, "footer");
    return (document.mayHave(element, id) && document.attribute(element, "id") == "footer")
           || (document.mayHave(element, name) && document.hasClass(element, "footer"));
}

/// Each element gives its tag with those of the two around it, and its tag with its class. A `div` is left out of the
/// first, since sites wrap things in one more from week to week.
class BodyReader
{
public:
    explicit BodyReader(const Document &document) : m_document(document) {}

    Layout read(NodeId head, NodeId body)
    {
        std::vector<Open> open{{m_document.end(body)}};
        for (NodeId node = body + 1; node < m_document.end(body); ++node) {
            while (node >= open.back().end)
                open.pop_back();
            if (!m_document.isElement(node)) {
                if (open.size() == 1)
                    addLooseText(node);
                continue;
            }
            const bool isOpaque = m_document.isUnread(node) || m_document.isForeign(node);
            const Open element = isOpaque ? Open() : addElement(node, open.back(), open.size());
            if (isOpaque || m_document.elementCount(node) == 0)
                node = m_document.end(node) - 1;
            else
                open.push_back(element);
        }
        m_layout.features = m_features.sorted();
        addCaption(childNamed(m_document, head, "title"), m_h1 == noNode ? m_h2 : m_h1);
        return std::move(m_layout);
    }

private:
    struct Open
    {
        NodeId end = 0;
        uint64_t tag = 0;
        uint64_t withParent = 0;
    };

    void addLooseText(NodeId node)
    {
        if (m_document.kind(node) == Document::Kind::Text && !std::ranges::all_of(m_document.data(node), isSpace))
            m_features.add(noText, false);
    }

    Open addElement(NodeId node, const Open &parent, size_t depth)
    {
        constexpr size_t deepestFooter = 4;
        m_layout.isHtml = true;
        const uint64_t tag = hashOfName(m_document.name(node));
        if (m_document.mayHave(node, m_classMark))
            addClasses(node, tag);
        if (depth <= deepestFooter && (tag == hashOfName("footer") || isFooter(m_document, node)))
            m_features.add(Sign::Footer);
        switch (tag) {
        case hashOfName("div"): m_features.add(tag, true); return {m_document.end(node), parent.tag, parent.withParent};
        case hashOfName("h1"): m_h1 = std::min(m_h1, node); break;
        case hashOfName("h2"): m_h2 = std::min(m_h2, node); break;
        case hashOfName("input"): m_layout.asksForPassword |= isInputOfType(m_document, node, "password"); break;
        case hashOfName("ul"):
        case hashOfName("ol"):
        case hashOfName("table"):
        case hashOfName("tbody"):
            if (m_document.elementCount(node) == 0)
                m_features.add(Sign::EmptyList);
            break;
        default: break;
        }
        m_features.add(mixed(parent.withParent, tag), false);
        return {m_document.end(node), tag, mixed(mixed(noText, parent.tag), tag)};
    }

    void addClasses(NodeId node, uint64_t tag)
    {
        const std::string_view classes = m_document.attribute(node, "class").value_or("");
        // The items of a list have the same.
        if (std::exchange(m_lastClasses, {tag, classes}) != std::pair(tag, classes)) {
            if (const std::string_view name = lastingClassIn(classes); !name.empty())
                m_features.add(mixed(hashOfName(name), tag), true);
        }
        if ((classes.ends_with("error") || classes.ends_with("alert-danger")) && hasWords(m_document, node))
            m_features.add(Sign::Error);
    }

    void addCaption(NodeId title, NodeId heading)
    {
        const uint64_t letters = withLettersIn(noText, m_document, heading);
        m_layout.heading = letters ^ noText;
        m_layout.caption = withLettersIn(letters, m_document, title) ^ noText;
        for (const NodeId element : {title, heading}) {
            if (element == noNode)
                continue;
            const std::string text = textOf(m_document, {element}, {}, HiddenParts::Keep);
            m_layout.exactCaption = mixed(m_layout.exactCaption, hashOfName(text));
        }
    }

    const Document &m_document;
    const uint64_t m_classMark = Document::markOf(Document::Feature::Attribute, "class");
    Layout m_layout;
    FeatureSet m_features;
    std::pair<uint64_t, std::string_view> m_lastClasses;
    NodeId m_h1 = noNode;
    NodeId m_h2 = noNode;
};

} // namespace

Layout Layout::of(const Page &page)
{
    const Document &document = page.document();
    const NodeId root = page.kind() == DocumentKind::Html ? childNamed(document, 0, "html") : noNode;
    NodeId body = childNamed(document, root, "body");
    if (body == noNode)
        body = childNamed(document, root, "frameset");
    const NodeId first = body == noNode ? noNode : document.firstElement(body);
    const bool isXmlCalledHtml =
        first != noNode && isOneOf(document.name(first), {"urlset", "sitemapindex", "rss", "feed", "rdf:rdf"});
    if (body == noNode || isXmlCalledHtml)
        return layoutOfData(document);
    return BodyReader(document).read(childNamed(document, root, "head"), body);
}

uint64_t wordingOf(const Document &document, NodeId skipped)
{
    uint64_t hash = noText;
    for (NodeId node = 1; node < document.size(); ++node) {
        if (node == skipped || document.isUnread(node)) {
            node = document.end(node) - 1;
        } else if (document.kind(node) == Document::Kind::Text) {
            const std::string_view text = document.data(node);
            const bool isAddress = text.find(' ') == text.npos && text.find_first_of("/?") != text.npos;
            hash = isAddress ? hash : withLetters(hash, text);
        }
    }
    return hash;
}

} // namespace sowl
