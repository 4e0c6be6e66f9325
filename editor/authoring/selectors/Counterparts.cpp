#include "editor/authoring/selectors/Counterparts.h"

#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "editor/authoring/values/ValueKinds.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostParts = 300;
constexpr uint32_t longestLabel = 60;
constexpr size_t mostWordsOfButton = 3;
constexpr uint32_t longestShaped = 200;
/// Below this, a part is more likely another field than the same one.
constexpr double evenLikeness = 0.25;
constexpr double sureLikeness = 0.5;
/// A part that is this much more like another is that one's counterpart.
constexpr double clearLead = 0.04;

/// It is kept in the lowest bits of a trait.
enum Aspect : size_t {
    Tag,
    Way,
    Place,
    Name,
    Style,
    OuterName,
    Header,
    Lead,
    Word,
    LinkWord,
    Kind,
    Outline,
    Target,
    AspectCount
};
constexpr size_t aspectBits = 4;
/// How well each tells a field. A place is the first thing to slip when a record lacks a part.
constexpr std::array<float, AspectCount> trust{1, 1.5, 0.8, 2.5, 0.7, 1.5, 4, 2.5, 1, 6, 2, 0.7, 1.5};

size_t combined(size_t seed, std::string_view text)
{
    return qHashMulti(seed, QByteArrayView(text.data(), qsizetype(text.size())));
}

/// What a part inherits from the elements around it.
struct Surroundings
{
    NodeId end = 0;
    size_t way = 0;
    size_t place = 0;
    size_t name = 0;
    NodeId header = noNode;
    std::map<std::string_view, size_t> childrenByTag;
};

class TraitReader
{
public:
    TraitReader(Page &page, const ValueKinds &kinds) : m_page(page), m_document(page.document()), m_kinds(kinds) {}

    /// The nodes must come in the order of the page. It gives nothing for one that is no part.
    std::vector<size_t> read(NodeId node)
    {
        while (m_open.size() > 1 && node >= m_open.back().end)
            m_open.pop_back();
        const bool isElement = m_document.isElement(node);
        if (!isElement && m_page.textBytesIn(node) == 0)
            return {};
        const std::string_view tag = isElement ? m_document.name(node) : "#";
        Surroundings &outer = m_open.back();
        const size_t rank = outer.childrenByTag[tag]++;
        const bool isSkipped = isFormatting(m_document, node) && !m_document.attribute(node, "class");
        Surroundings own{m_document.end(node), isSkipped ? outer.way : combined(outer.way, tag),
                         isSkipped ? outer.place + rank : combined(outer.place + rank, tag), outer.name, outer.header};
        if (isElement && isCell(m_document, node))
            own.header = headerOf(m_page, node);
        add(Tag, combined(0, tag));
        add(Way, combined(own.way, isSkipped ? tag : ""));
        add(Place, own.place);
        add(OuterName, outer.name);
        if (own.header != noNode)
            add(Header, combined(0, textAt(m_document, own.header)));
        if (isElement)
            readNames(node, own);
        readValue(node);
        if (isElement)
            m_open.push_back(std::move(own));
        sortUnique(m_traits);
        return std::exchange(m_traits, {});
    }

private:
    void add(Aspect aspect, size_t hash) { m_traits.push_back(hash << aspectBits | aspect); }

    void readNames(NodeId element, Surroundings &own)
    {
        size_t name = 0;
        for (const std::string &word : namesOf(m_document, element))
            name = combined(name, word);
        add(name == 0 ? Style : Name, name);
        own.name = name == 0 ? own.name : name;
        for (const ClassName &style : classesOf(m_document, element)) {
            if (style.kind != NameKind::Fleeting)
                add(Style, combined(0, style.text));
        }
        // An icon does what a label does.
        for (const NodeId icon : {m_document.firstElement(element), m_document.previousElement(element)}) {
            if (icon != noNode && m_page.textBytesIn(icon) == 0
                && isOneOf(m_document.name(icon), {"i", "svg", "span", "img"}))
                add(Lead, combined(icon < element, m_document.attribute(icon, "class").value_or("")));
        }
        if (const auto address = m_document.attribute(element, "href")) {
            const std::string_view path = address->substr(0, address->find_first_of("?#"));
            add(Target, combined(0, toLower(extensionOf(*address))));
            add(Target, combined(1, path.substr(0, std::min(path.rfind('/') + 1, path.find_first_of("0123456789")))));
        }
    }

    void readValue(NodeId node)
    {
        const uint32_t bytes = m_page.textBytesIn(node);
        if (!m_lead.empty())
            add(Lead, combined(0, m_lead));
        if (bytes > longestShaped)
            return add(Kind, longestShaped);
        const std::string text = textAt(m_document, node);
        const QString value = toQt(text);
        const ValueShape shape = m_kinds.shapeOf(value);
        add(Outline, qHash(shape.outline));
        add(Kind, qHashMulti(0, int(shape.kind), shape.digits > 0, shape.letters > 0));
        if (shape.kind == ValueKind::Text && !m_kinds.find(ValueKind::Date, value).empty())
            add(Kind, size_t(ValueKind::Date));
        if (const size_t colon = text.find(':'); colon < longestLabel && colon > 0 && !isDigit(text[colon - 1]))
            add(Lead, combined(1, text.substr(0, colon)));
        // The words of a link say where it leads, while those of other parts are mostly data.
        const std::vector<std::string> words = bytes > longestLabel ? Words() : wordsOfName(toLower(text));
        for (size_t index = 0; index < words.size() && (index == 0 || m_document.is(node, "a")); ++index)
            add(m_document.is(node, "a") && words.size() <= mostWordsOfButton ? LinkWord : Word,
                combined(0, words[index]));
        if (!m_document.isElement(node) && shape.letters + shape.digits > 0)
            m_lead = bytes > longestLabel || shape.digits > 0 ? std::string() : text;
    }

    Page &m_page;
    const Document &m_document;
    const ValueKinds &m_kinds;
    std::vector<Surroundings> m_open{1};
    std::string m_lead; ///< The last text, if it may be a label.
    std::vector<size_t> m_traits;
};

bool areNested(const Document &document, NodeId one, NodeId other)
{
    return covers(document, {one}, other) || covers(document, {other}, one);
}

} // namespace

Counterparts::Counterparts(Page &page, const Items &records)
    : m_page(page), m_kinds(ValueKinds::in(languageOf(page.document())))
{
    for (const Item &record : records) {
        std::unordered_map<size_t, std::pair<uint32_t, NodeId>> counts;
        for (const Part &part : partsOf(record)) {
            for (const size_t trait : part.traits) {
                // An element and what it wraps are one place in the record.
                auto &[count, end] = counts[trait];
                count += part.node >= end;
                end = std::max(end, page.document().end(part.node));
            }
        }
        for (const auto &[trait, count] : counts) {
            ++m_spreads[trait].records;
            m_spreads[trait].parts += count.first;
        }
    }
    for (auto &[record, parts] : m_parts)
        weigh(parts);
}

Counterparts::Parts &Counterparts::partsOf(const Item &record)
{
    const auto [entry, isNew] = m_parts.try_emplace(record);
    if (!isNew)
        return entry->second;
    const Document &document = m_page.document();
    TraitReader reader(m_page, m_kinds);
    for (NodeId node = record.contentBegin(); node < record.contentEnd(document) && entry->second.size() < mostParts;) {
        const bool isPassed = document.isUnread(node) || document.is(node, "br");
        if (Traits traits = isPassed ? Traits() : reader.read(node); !traits.empty())
            entry->second.push_back({node, std::move(traits)});
        node = isPassed || document.is(node, "svg") ? document.end(node) : node + 1;
    }
    weigh(entry->second);
    return entry->second;
}

void Counterparts::weigh(Parts &parts) const
{
    // A trait that few of many records have may be data that happens to repeat.
    constexpr double usualShare = 0.25;
    const double enough = std::max(1.0, usualShare * double(m_parts.size()));
    for (Part &part : parts) {
        part.weights.clear();
        part.weight = 0;
        for (const size_t trait : part.traits) {
            const auto found = m_spreads.find(trait);
            const Spread spread = found == m_spreads.end() ? Spread{1, 1} : found->second;
            const size_t aspect = trait & ((1 << aspectBits) - 1);
            const bool isMarkup =
                aspect != Lead && aspect != Word && aspect != LinkWord && aspect != Outline && aspect != Target;
            const double recurrence = isMarkup ? 1 : std::min(1.0, (spread.records - 1) / enough);
            part.weights.push_back(float(trust[aspect] * recurrence * spread.records / spread.parts));
            part.weight += part.weights.back();
        }
    }
}

const Counterparts::Part *Counterparts::partAt(NodeId node, const Item &record)
{
    const Parts &parts = partsOf(record);
    const auto found = std::ranges::lower_bound(parts, node, {}, &Part::node);
    return found != parts.end() && found->node == node ? &*found : nullptr;
}

double Counterparts::likenessOf(const Part &one, const Part &other)
{
    double shared = 0;
    for (size_t own = 0, others = 0; own < one.traits.size() && others < other.traits.size();) {
        const size_t trait = one.traits[own];
        const size_t otherTrait = other.traits[others];
        shared += trait == otherTrait ? one.weights[own] : 0;
        own += trait <= otherTrait;
        others += otherTrait <= trait;
    }
    return shared / (one.weight + other.weight - shared);
}

std::pair<NodeId, double> Counterparts::nearestTo(const Part &model, const Item &record)
{
    const auto [entry, isNew] = m_nearest.try_emplace({model.node, record.node}, noNode, 0);
    for (const Part &part : isNew ? std::span<const Part>(partsOf(record)) : std::span<const Part>()) {
        if (const double likeness = likenessOf(model, part); likeness > entry->second.second)
            entry->second = {part.node, likeness};
    }
    return entry->second;
}

double Counterparts::evidenceOf(const Example &example, NodeId node, const Item &record, bool mayBeSeveral)
{
    if (example.node == example.record.node && example.record.isNode())
        return node == record.node ? fullEvidence : 0;
    const Part *model = partAt(example.node, example.record);
    const Part *found = partAt(node, record);
    if (!model || !found)
        return 0;
    const double likeness = likenessOf(*model, *found);
    const auto hasBetter = [&](const Part &part, const Item &among, NodeId than) {
        const auto [nearest, itsLikeness] = nearestTo(part, among);
        return itsLikeness > likeness + clearLead && !areNested(m_page.document(), nearest, than);
    };
    if (!mayBeSeveral && (hasBetter(*model, record, node) || hasBetter(*found, example.record, example.node)))
        return counterEvidence;
    return std::min(fullEvidence, fullEvidence * (likeness - evenLikeness) / (sureLikeness - evenLikeness));
}

NodeId Counterparts::counterpartOf(const Example &example, const Item &record)
{
    if (example.node == example.record.node && example.record.isNode())
        return record.node;
    const Part *model = partAt(example.node, example.record);
    const NodeId nearest = model ? nearestTo(*model, record).first : noNode;
    return nearest != noNode && evidenceOf(example, nearest, record, false) > 0 ? nearest : noNode;
}

} // namespace sowl
