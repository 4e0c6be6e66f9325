#include "editor/panels/exports/Rdfa.h"

#include "crawler/access/HttpOptions.h"
#include "crawler/document/HtmlParser.h"
#include "crawler/document/Text.h"
#include "editor/panels/exports/RdfaStatement.h"
#include "ontology/Ascii.h"

#include <numeric>

namespace sowl {
namespace {

constexpr std::string_view markName = "data-sowl-node";

std::optional<std::string_view> onlyTextOf(const Document &document, NodeId node)
{
    const bool hasOneText = document.end(node) == node + 2 && document.kind(node + 1) == Document::Kind::Text;
    return hasOneText ? std::optional(document.data(node + 1)) : std::nullopt;
}

/// A hidden child after an element's only text changes no `:empty`, `:last-child` or `+` of a style sheet.
bool canTakeChild(const Document &document, NodeId node)
{
    return !trimmed(onlyTextOf(document, node).value_or("")).empty() && !document.isUnread(node)
           && !document.isForeign(node)
           && !isOneOf(document.name(node), {"title", "textarea", "select", "optgroup", "option", "xmp", "noembed",
                                             "noframes", "plaintext"});
}

/// Gives each triple a place: its own element while that has room, else a `meta` as near to it as can be.
class Annotator
{
public:
    /// `parsed` is the page with a mark on each element, as a parser reads it back.
    Annotator(const Document &document, const Document &parsed, const Prefixes &prefixes)
        : m_document(document), m_parsed(parsed), m_parsedOf(document.size(), noNode), m_names(prefixes)
    {
        // Scripts can build trees that markup cannot, and some of their elements do not come back.
        for (NodeId node = 1; node < parsed.size(); node = parsed.is(node, "noscript") ? parsed.end(node) : node + 1) {
            const NodeId original = toQt(parsed.attribute(node, markName).value_or("")).toUInt();
            if (original != 0 && original < document.size())
                m_parsedOf[original] = node;
        }
        for (NodeId node = 0; node < document.size(); ++node) {
            if (m_parsedOf[node] != noNode && canTakeChild(document, node) && canTakeChild(parsed, m_parsedOf[node]))
                m_hosts.push_back(node);
        }
    }

    void placeOn(NodeId element, NodeId near, const Triple &triple)
    {
        const auto content = m_document.attribute(element, "content");
        const bool hasRoom =
            m_parsedOf[element] != noNode && (!content || !triple.object.isLiteral() || content == triple.object.text);
        if (!hasRoom || !m_own[element].add(triple))
            placeNear(near, triple);
    }

    void placeNear(NodeId node, const Triple &triple) { m_added[hostNear(node)].emplace_back().add(triple); }

    std::string html(const PageCopy &copy)
    {
        const auto annotate = std::bind_front(&Annotator::annotate, this);
        // The root declares the prefixes, which are known only once all is spelled.
        copy.html(annotate);
        return copy.html(annotate);
    }

private:
    /// 0 stands for the page's head.
    NodeId hostNear(NodeId node) const
    {
        if (node == 0 || m_hosts.empty() || m_document.closest(node, {"head"}) != noNode)
            return 0;
        const auto next = std::ranges::lower_bound(m_hosts, node);
        for (NodeId around = node;; around = m_document.parent(around)) {
            if (next != m_hosts.begin() && *std::prev(next) >= around)
                return *std::prev(next);
            if (next != m_hosts.end() && *next < m_document.end(around))
                return *next;
        }
    }

    std::vector<Attributes> annotate(NodeId node, Attributes &attributes)
    {
        if (const auto own = m_own.find(node); own != m_own.end()) {
            // The text of a `time` would be given a type.
            const auto text = onlyTextOf(m_document, node);
            const bool isReadAsItIs = !m_document.is(node, "time") && text == onlyTextOf(m_parsed, m_parsedOf[node])
                                      && !m_document.isUnread(node);
            own->second.addTo(attributes, m_names, isReadAsItIs ? text : std::nullopt);
        }
        const NodeId root = m_document.firstElement(0);
        if (node == root && !m_names.declarations().empty())
            attributes.emplace_back("prefix", m_names.declarations());
        const NodeId first = m_document.firstElement(root);
        const NodeId head = first != noNode && m_document.is(first, "head") ? first : root;
        std::vector<Attributes> metas;
        if (const auto added = m_added.find(node == head ? 0 : node); added != m_added.end()) {
            for (const RdfaStatement &statement : added->second)
                statement.addTo(metas.emplace_back(Attributes{{"hidden", ""}}), m_names);
        }
        return metas;
    }

    const Document &m_document;
    const Document &m_parsed;
    std::vector<NodeId> m_parsedOf;
    std::vector<NodeId> m_hosts; ///< The elements that can take a child.
    RdfaNames m_names;
    std::map<NodeId, RdfaStatement> m_own;
    std::map<NodeId, std::vector<RdfaStatement>> m_added;
};

/// Those with the best claim to an element's attributes go first: its class, its text, its link, then loose text in it.
int turnOf(const Triple &triple, const Origin &origin, const Document &document)
{
    if (rdf.nameOf(triple.predicate) == "type")
        return 0;
    if (!triple.object.isLiteral())
        return 2;
    return document.isElement(origin.element.node) && origin.element.runEnd == 0 ? 1 : 3;
}

void place(const Triple &triple, const Origin &origin, const Document &document, Annotator &annotator)
{
    const Spot &spot = origin.element;
    if (spot.isEmpty())
        return annotator.placeNear(origin.record.value_or(Spot()).node, triple);
    // A record that spans siblings is known by the first; a text that does, by their parent.
    const bool isOwn = document.isElement(spot.node)
                       && (spot.runEnd == 0 || !triple.object.isLiteral() || document.end(spot.node) == spot.runEnd);
    annotator.placeOn(isOwn ? spot.node : document.parent(spot.node), spot.node, triple);
}

} // namespace

bool rdfaCanHold(const Triple &triple)
{
    return !isOneOf(rdf.nameOf(triple.object.datatype), {"HTML", "XMLLiteral"}) && !contains(triple.object.text, '\0');
}

Result<std::string> annotatedPage(const PageTriples &page, const std::string &baseUrl, bool hasQuirks)
{
    const Document &document = page.tree.document();
    if (const NodeId root = document.firstElement(0); root == noNode || !document.is(root, "html"))
        return Error{Tr::tr("This is not an HTML page.")};
    const PageCopy copy{document, baseUrl, page.isRendered, hasQuirks};
    const std::string marked = copy.html([](NodeId node, Attributes &attributes) {
        attributes.emplace(attributes.begin(), markName, std::to_string(node));
        return std::vector<Attributes>();
    });
    const auto parsed = parseHtml(marked);
    if (!parsed)
        return parsed.error();
    if (copy.hasLeaked(*parsed))
        return Error{Tr::tr("The page's scripts have built something that HTML cannot hold.")};

    std::vector<size_t> order(page.triples.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](size_t index) { return turnOf(page.triples[index], page.origins[index], document); });
    Annotator annotator(document, *parsed, page.prefixes);
    for (const size_t index : order) {
        if (rdfaCanHold(page.triples[index]))
            place(page.triples[index], page.origins[index], document, annotator);
    }
    return annotator.html(copy);
}

} // namespace sowl
