#include "crawler/harvest/own/PlainXml.h"

#include "ontology/Ascii.h"
#include "ontology/MarkupEscaping.h"

namespace sowl {
namespace {

void addText(std::string &xml, std::string_view text)
{
    const size_t start = xml.size();
    appendEscaped(xml, text, "<>&\"\t\n\r");
    // XML cannot hold the other control characters.
    std::replace_if(
        xml.begin() + ptrdiff_t(start), xml.end(), [](char c) { return isAscii(c) && c < ' '; }, ' ');
}

void addAttribute(std::string &xml, std::string_view name, std::string_view value)
{
    xml.append(" ").append(name).append("=\"");
    addText(xml, value);
    xml += '"';
}

class PlainWriter : public XmlListener
{
public:
    explicit PlainWriter(const ElementCheck &check) : m_check(check) {}

    bool checksNamespaces() const override { return true; }
    void addText(std::string_view text) override { sowl::addText(xml, text); }

    Failure open(const XmlTag &read) override
    {
        XmlTag tag = read;
        if (Failure failure = m_check ? m_check(tag) : Failure())
            return failure;
        xml += '<' + m_open.emplace_back(tag.name.qualified());
        for (const auto &attributes : {tag.namespaces, tag.attributes}) {
            for (const XmlAttribute &attribute : attributes)
                addAttribute(xml, attribute.name.qualified(), attribute.value);
        }
        xml += '>';
        return {};
    }

    Failure close() override
    {
        xml += "</" + m_open.back() + '>';
        m_open.pop_back();
        return {};
    }

    std::string xml;

private:
    const ElementCheck &m_check;
    std::vector<std::string> m_open;
};

bool isPlainName(std::string_view name)
{
    const auto fits = [](char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || c == '.'; };
    return !name.empty() && isLetter(name.front()) && std::ranges::all_of(name, fits);
}

void addStartTag(std::string &xml, const Document &document, NodeId element)
{
    xml.append("<").append(document.name(element));
    if (document.parent(element) == 0)
        addAttribute(xml, "xmlns", "http://www.w3.org/1999/xhtml");
    for (uint32_t index = 0; index < document.attributeCount(element); ++index) {
        const std::string_view name = document.attributeName(element, index);
        if (name == "xml:lang" || (isPlainName(name) && name != "xmlns"))
            addAttribute(xml, name, document.attributeValue(element, index));
    }
    xml += '>';
}

} // namespace

Result<std::string> plainXmlOf(std::string_view bytes, XmlEncoding encoding, const ElementCheck &check)
{
    PlainWriter writer(check);
    if (const Failure failure = readXml(bytes, encoding, writer))
        return *failure;
    return std::move(writer.xml);
}

std::string xhtmlOf(const Document &document)
{
    std::string xml;
    std::vector<NodeId> open;
    for (NodeId node = 1;; ++node) {
        for (; !open.empty() && document.end(open.back()) <= node; open.pop_back())
            xml.append("</").append(document.name(open.back())) += '>';
        if (node >= document.size())
            return xml;
        if (document.kind(node) == Document::Kind::Text) {
            addText(xml, document.data(node));
        } else if (document.isElement(node) && isPlainName(document.name(node))) {
            addStartTag(xml, document, node);
            open.push_back(node);
        }
    }
}

} // namespace sowl
