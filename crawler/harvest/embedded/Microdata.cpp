#include "crawler/harvest/embedded/Microdata.h"

#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/embedded/MarkupPass.h"
#include "crawler/harvest/embedded/Spelling.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

#include <set>

namespace sowl::embedded {
namespace {

/// An element that is an item, a property or both.
struct Marked
{
    NodeId node = 0;
    bool isItem = false;
    std::string_view names;
    std::string_view reverseNames;

    bool isProperty() const { return !names.empty() || !reverseNames.empty(); }
};

std::vector<Marked> markedIn(const Document &document)
{
    static const AttributeName scope("itemscope"), names("itemprop"), reverseNames("itemprop-reverse");
    std::vector<Marked> all;
    for (NodeId node = 1; node < document.size(); ++node) {
        const Marked marked{node, scope.of(document, node).has_value(), names.of(document, node).value_or(""),
                            reverseNames.of(document, node).value_or("")};
        if (marked.isItem || marked.isProperty())
            all.push_back(marked);
    }
    return all;
}

std::string_view linkAttributeOf(std::string_view tag)
{
    if (isOneOf(tag, {"a", "area", "link"}))
        return "href";
    if (isOneOf(tag, {"audio", "embed", "iframe", "img", "source", "track", "video"}))
        return "src";
    return tag == "object" ? "data" : "";
}

class Converter
{
public:
    Converter(MarkupPass &pass, std::vector<Marked> marked, const std::vector<MicrodataVocabulary> &registry)
        : m_pass(pass), m_document(pass.document()), m_registry(registry), m_marked(std::move(marked)),
          m_items(m_marked.size())
    {
    }

    void run()
    {
        // Pages often give an outermost item an `itemprop`, and mean it all the same.
        for (const bool takesStrays : {false, true}) {
            for (size_t index = 0; index < m_marked.size(); ++index) {
                const Marked &marked = m_marked[index];
                if (marked.isItem && marked.isProperty() == takesStrays && m_items[index].readUnder.empty())
                    convertWhole(index);
            }
        }
    }

private:
    /// Null for an item that has no type and inherits none.
    using Terms = const MicrodataVocabulary *;

    struct State
    {
        std::optional<Term> subject;
        /// An item without a type is read once under each vocabulary that it inherits.
        std::set<Terms> readUnder;
        bool isOpen = false; ///< It stays so if the item leads into a circle.
    };

    struct Open
    {
        size_t item;
        Terms terms;
        std::vector<size_t> properties;
        size_t next = 0;
    };

    /// Converts an item with all that it holds, or nothing of it.
    void convertWhole(size_t top)
    {
        const size_t triplesBefore = m_pass.triples().size();
        m_entered.clear();
        m_open.clear();
        bool isSound = enter(top, nullptr);
        while (isSound && !m_open.empty() && !m_pass.isSpent()) {
            Open &open = m_open.back();
            if (open.next == open.properties.size()) {
                m_items[open.item].isOpen = false;
                m_open.pop_back();
                continue;
            }
            const size_t property = open.properties[open.next++];
            addProperty(open, property);
            if (m_marked[property].isItem)
                isSound = enter(property, open.terms);
        }
        if (isSound)
            return;
        m_pass.triples().resize(triplesBefore);
        for (const auto &[item, terms] : m_entered)
            m_items[item].readUnder.erase(terms);
        if (!m_open.empty()) {
            m_pass.warn(Tr::tr("an item in a \"%1\" element holds itself by itemref, and is left out"),
                        m_document.name(m_marked[top].node));
        }
    }

    /// False if the item holds itself.
    bool enter(size_t item, Terms inherited)
    {
        State &state = m_items[item];
        if (state.isOpen)
            return false;
        const std::vector<std::string> types = typesOf(m_marked[item].node);
        const Terms terms = types.empty() ? inherited : vocabularyOf(types.front());
        if (!state.readUnder.insert(terms).second)
            return true;
        m_entered.emplace_back(item, terms);
        for (const std::string &type : types)
            m_pass.add(subjectOf(item), rdf("type"), Term::iri(type));
        state.isOpen = true;
        m_open.push_back({item, terms, propertiesOf(item)});
        return true;
    }

    /// An element may be read many times, by way of `itemref`.
    std::optional<std::string_view> attribute(NodeId node, std::string_view name)
    {
        const auto value =
            m_pass.step(1 + m_document.attributeCount(node)) ? m_document.attribute(node, name) : std::nullopt;
        return value && m_pass.spend(value->size()) ? value : std::nullopt;
    }

    std::vector<std::string> typesOf(NodeId item)
    {
        std::vector<std::string> types;
        for (const std::string_view word : wordsIn(attribute(item, "itemtype").value_or(""))) {
            if (isIriOfTerm(word))
                types.push_back(escapeIri(word));
            else
                warnOfName(word);
        }
        return types;
    }

    Terms vocabularyOf(const std::string &type)
    {
        if (const auto *known = findIf(m_registry, [&](const auto &one) { return type.starts_with(one.prefix); }))
            return known;
        const char pathMark = contains(type, '/') ? '/' : ':';
        const size_t last = type.rfind(contains(type, '#') ? '#' : pathMark);
        const std::string prefix = endsWithHost(type) ? type + '/' : type.substr(0, last + 1);
        return &m_otherVocabularies.try_emplace(prefix, MicrodataVocabulary{prefix}).first->second;
    }

    const Term &subjectOf(size_t item)
    {
        std::optional<Term> &subject = m_items[item].subject;
        if (!subject) {
            // A template's unfilled `itemid` would make one thing of the page and all its items.
            const NodeId node = m_marked[item].node;
            const std::string_view id = trimmed(attribute(node, "itemid").value_or(""));
            subject = id.empty() ? m_pass.newBlank() : Term::iri(m_pass.resolve(id, node));
        }
        return *subject;
    }

    std::vector<size_t> propertiesOf(size_t item)
    {
        std::vector<size_t> properties;
        const auto firstFrom = [this](NodeId node) {
            return size_t(std::ranges::lower_bound(m_marked, node, {}, &Marked::node) - m_marked.begin());
        };
        const auto gather = [&](NodeId begin, NodeId end) {
            for (size_t at = firstFrom(begin); at < m_marked.size() && m_marked[at].node < end;) {
                if (!m_pass.spend(sizeof(Marked)))
                    return;
                if (m_marked[at].isProperty() && at != item)
                    properties.push_back(at);
                at = m_marked[at].isItem ? firstFrom(m_document.end(m_marked[at].node)) : at + 1;
            }
        };
        const NodeId node = m_marked[item].node;
        gather(node + 1, m_document.end(node));
        for (const std::string_view id : wordsIn(attribute(node, "itemref").value_or(""))) {
            if (const NodeId referred = elementWithId(id); referred != noNode)
                gather(referred, m_document.end(referred));
            else
                m_pass.warn(Tr::tr("itemref names \"%1\", which is the id of no element"), id);
        }
        sortUnique(properties);
        return properties;
    }

    NodeId elementWithId(std::string_view id)
    {
        if (!m_ids) {
            const AttributeName name("id");
            m_ids.emplace();
            for (NodeId node = 1; node < m_document.size(); ++node) {
                if (const auto value = name.of(m_document, node))
                    m_ids->try_emplace(*value, node);
            }
        }
        const auto found = m_ids->find(id);
        return found == m_ids->end() ? noNode : found->second;
    }

    void addProperty(const Open &open, size_t property)
    {
        const Marked &marked = m_marked[property];
        const std::optional<Term> value = marked.isItem ? subjectOf(property) : valueOf(marked.node);
        if (!value || !m_pass.spend(marked.names.size() + marked.reverseNames.size() + value->text.size()))
            return;
        for (const std::string_view name : wordsIn(marked.names))
            add(subjectOf(open.item), name, open, *value);
        for (const std::string_view name : wordsIn(value->isLiteral() ? "" : marked.reverseNames))
            add(*value, name, open, subjectOf(open.item));
    }

    void add(const Term &subject, std::string_view name, const Open &open, const Term &object)
    {
        if (m_pass.isSpent())
            return;
        if (isIriOfTerm(name))
            return m_pass.add(subject, escapeIri(name), object);
        if (contains(name, ':'))
            return warnOfName(name);
        std::string prefix = open.terms ? open.terms->prefix : m_pass.baseAt(m_marked[open.item].node) + '#';
        if (prefix.find_last_of("/#:") + 1 != prefix.size())
            prefix += '#';
        m_pass.add(subject, escapeIri(prefix.append(name)), object);
        if (!open.terms)
            return;
        for (auto [at, end] = open.terms->implied.equal_range(name); at != end; ++at) {
            if (!object.isLiteral() || at->second != rdf("type"))
                m_pass.add(subject, at->second, object);
        }
    }

    std::optional<Term> valueOf(NodeId node)
    {
        const std::string_view tag = m_document.name(node);
        const std::string_view linkName = linkAttributeOf(tag);
        // An empty link is one that is yet to be filled in, and not the page.
        const auto link = linkName.empty() ? std::nullopt : attribute(node, linkName);
        if (link && !trimmed(*link).empty())
            return Term::iri(m_pass.resolve(*link, node));

        if (const auto number = isOneOf(tag, {"data", "meter"}) ? attribute(node, "value") : std::nullopt)
            return Term::literal(std::string(*number), numberTypeOf(*number));
        // schema.org's examples, and so most shops, put `content` on any element.
        auto given = tag == "time" ? attribute(node, "datetime") : std::nullopt;
        if (!given)
            given = attribute(node, "content");
        if (!given && (!linkName.empty() || tag == "meta"))
            return {};
        std::string text = given ? std::string(*given) : m_pass.textIn(node);
        return tag == "time" ? m_pass.timeAt(node, std::move(text)) : m_pass.stringAt(node, std::move(text));
    }

    void warnOfName(std::string_view name) { m_pass.warn(Tr::tr("\"%1\" is no full IRI, and is left out"), name); }

    MarkupPass &m_pass;
    const Document &m_document;
    const std::vector<MicrodataVocabulary> &m_registry;
    std::map<std::string, MicrodataVocabulary> m_otherVocabularies;
    std::vector<Marked> m_marked;
    std::vector<State> m_items; ///< For each of `m_marked`.
    std::optional<std::map<std::string_view, NodeId>> m_ids;
    std::vector<Open> m_open;
    std::vector<std::pair<size_t, Terms>> m_entered; ///< Since the outermost item began.
};

} // namespace

Result<Extracted> readMicrodata(const Page &page, const std::vector<MicrodataVocabulary> &registry)
{
    std::vector<Marked> marked = isHtml(page) ? markedIn(page.document()) : std::vector<Marked>();
    if (marked.empty())
        return Extracted();
    MarkupPass pass(page, Tr::tr("microdata"));
    Converter(pass, std::move(marked), registry).run();
    return pass.finish();
}

} // namespace sowl::embedded

sowl::Result<sowl::Extracted> sowl::extractMicrodata(const ExtractorInput &input)
{
    static const std::vector<embedded::MicrodataVocabulary> registry{
        {"http://schema.org/", {{"additionalType", rdf("type")}}},
        {"https://schema.org/", {{"additionalType", rdf("type")}}},
        {"http://microformats.org/profile/hcard"},
    };
    return embedded::readMicrodata(input.page, registry);
}
