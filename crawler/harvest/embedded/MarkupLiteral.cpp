#include "crawler/document/Text.h"
#include "crawler/harvest/embedded/MarkupPass.h"
#include "ontology/MarkupEscaping.h"
#include "ontology/XmlReader.h"

#include <set>

namespace sowl::embedded {
namespace {

class XmlSpeller
{
public:
    explicit XmlSpeller(MarkupPass &pass) : m_pass(pass), m_document(pass.document()) {}

    std::string contentOf(NodeId element)
    {
        for (NodeId node = element + 1; node < m_document.end(element) && m_pass.step(); ++node) {
            closeBefore(node);
            if (m_document.isElement(node))
                open(node);
            else if (m_document.kind(node) == Document::Kind::Text && m_pass.spend(m_document.data(node).size()))
                appendEscaped(m_xml, m_document.data(node), specialInXmlText);
        }
        closeBefore(noNode);
        return std::move(m_xml);
    }

private:
    struct Open
    {
        NodeId element;
        std::string_view space;
    };

    void open(NodeId element)
    {
        const std::string_view name = m_document.name(element);
        const std::string_view prefix = prefixOf(name);
        const std::string_view space = namespaceOfElement(element);
        m_pass.spend(2 * name.size());
        m_xml.append("<").append(name);
        const bool isInherited = !m_open.empty() && m_open.back().space == space
                                 && prefixOf(m_document.name(m_open.back().element)) == prefix;
        if (!isInherited && (!space.empty() || !m_open.empty()))
            declare(prefix, space);

        std::set<std::string_view> declared{"", "xml", prefix};
        for (uint32_t index = 0; index < m_document.attributeCount(element); ++index) {
            const std::string_view key = m_document.attributeName(element, index);
            const bool isDeclaration = prefixOf(key) == "xmlns";
            // A declaration that no name uses is kept too, since a value may use it.
            const std::string_view needed = isDeclaration ? withoutPrefix(key) : prefixOf(key);
            if (declared.insert(needed).second)
                declare(needed, namespaceOfPrefix(element, needed));
            if (!isDeclaration && key != "xmlns")
                addAttribute(key, m_document.attributeValue(element, index));
        }
        m_xml += '>';
        m_open.push_back({element, space});
    }

    void closeBefore(NodeId node)
    {
        for (; !m_open.empty() && m_document.end(m_open.back().element) <= node; m_open.pop_back())
            m_xml.append("</").append(m_document.name(m_open.back().element)).append(">");
    }

    std::string_view namespaceOfPrefix(NodeId element, std::string_view prefix)
    {
        const std::string_view space = m_pass.namespaceAt(element, prefix);
        return space.empty() && prefix == "xlink" ? "http://www.w3.org/1999/xlink" : space;
    }

    /// HTML gives its elements their namespaces by their places.
    std::string_view namespaceOfElement(NodeId element)
    {
        const std::string_view prefix = prefixOf(m_document.name(element));
        const bool isParsedAsHtml = !m_document.isForeign(m_document.firstElement(0));
        if (!prefix.empty() || !isParsedAsHtml)
            return namespaceOfPrefix(element, prefix);
        for (NodeId node = element; m_document.isForeign(node) && m_pass.step(); node = m_document.parent(node)) {
            if (m_document.is(node, "svg"))
                return "http://www.w3.org/2000/svg";
            if (m_document.is(node, "math"))
                return "http://www.w3.org/1998/Math/MathML";
        }
        return xhtml.iri;
    }

    void declare(std::string_view prefix, std::string_view space)
    {
        if (prefix.empty() || !space.empty())
            addAttribute(XmlName{"xmlns", prefix}.qualified(), space);
    }

    void addAttribute(std::string_view name, std::string_view value)
    {
        if (m_pass.spend(name.size() + value.size()))
            appendAttribute(m_xml, name, value);
    }

    MarkupPass &m_pass;
    const Document &m_document;
    std::vector<Open> m_open;
    std::string m_xml;
};

/// The reader compares each attribute of an element with all the others.
size_t stepsToCheck(const Document &document, NodeId element)
{
    size_t steps = 0;
    for (NodeId node = element + 1; node < document.end(element); ++node)
        steps += 1 + size_t(document.attributeCount(node)) * document.attributeCount(node);
    return steps;
}

} // namespace

std::optional<Term> xmlLiteralOf(MarkupPass &pass, NodeId element)
{
    if (pass.isSpent() || !pass.step(stepsToCheck(pass.document(), element)))
        return {};
    std::string xml = XmlSpeller(pass).contentOf(element);
    // HTML allows names such as `@click`, prefixes that nothing declares, and control characters.
    if (pass.spend(xml.size()) && isWellFormedXml("<x>" + xml + "</x>"))
        return Term::literal(std::move(xml), rdf("XMLLiteral"));
    pass.warn(Tr::tr("what a \"%1\" element holds is not well-formed XML, and is left out"),
              pass.document().name(element));
    return {};
}

Term htmlLiteralOf(MarkupPass &pass, NodeId element)
{
    const Document &document = pass.document();
    std::string html = pass.step(document.end(element) - element) ? innerHtmlOf(document, {element}) : std::string();
    pass.spend(html.size());
    return Term::literal(std::move(html), rdf("HTML"));
}

} // namespace sowl::embedded
