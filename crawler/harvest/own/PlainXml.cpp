#include "crawler/harvest/own/PlainXml.h"

#include "crawler/base/Problem.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// Entities multiply text.
constexpr size_t largestXml = 128 << 20;

void addText(std::string &xml, std::string_view text)
{
    for (const char c : text) {
        if (contains(std::string_view("<>&\"\t\n\r"), c))
            xml.append("&#").append(std::to_string(int(c))) += ';';
        else
            xml += c >= ' ' || !isAscii(c) ? c : ' ';
    }
}

void addAttribute(std::string &xml, std::string_view name, std::string_view value)
{
    xml.append(" ").append(name).append("=\"");
    addText(xml, value);
    xml += '"';
}

std::string utf8(QStringView text)
{
    return text.toUtf8().toStdString();
}

void addStartTag(std::string &xml, const QXmlStreamReader &reader, const QXmlStreamAttributes &attributes)
{
    xml += '<' + utf8(reader.qualifiedName());
    for (const QXmlStreamNamespaceDeclaration &declared : reader.namespaceDeclarations())
        addAttribute(xml, declared.prefix().isEmpty() ? "xmlns" : "xmlns:" + utf8(declared.prefix()),
                     utf8(declared.namespaceUri()));
    for (const QXmlStreamAttribute &attribute : attributes)
        addAttribute(xml, utf8(attribute.qualifiedName()), utf8(attribute.value()));
    xml += '>';
}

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

Result<std::string> plainXmlOf(QXmlStreamReader &xml, const ElementCheck &check)
{
    std::string plain;
    const auto refuse = [&](const QString &message) { return Error{message, int(xml.lineNumber())}; };
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement()) {
            QXmlStreamAttributes attributes = xml.attributes();
            if (const Failure failure = check ? check(xml, attributes) : Failure())
                return refuse(failure->message);
            addStartTag(plain, xml, attributes);
        } else if (xml.isEndElement()) {
            plain += "</" + utf8(xml.qualifiedName()) + '>';
        } else if (xml.isCharacters()) {
            addText(plain, utf8(xml.text()));
        } else if (xml.isEntityReference()) {
            return refuse(Tr::tr("the entity %1 is defined elsewhere, and is not loaded").arg(quote(utf8(xml.name()))));
        } else if (xml.isDTD()) {
            for (const QXmlStreamEntityDeclaration &entity : xml.entityDeclarations()) {
                if (!entity.systemId().isEmpty() && entity.notationName().isEmpty())
                    return refuse(Tr::tr("the entity %1 is defined elsewhere, and is not loaded")
                                      .arg(quote(utf8(entity.name()))));
            }
        }
        if (plain.size() > largestXml)
            return refuse(Tr::tr("it holds more than %1 MB of XML").arg(largestXml >> 20));
    }
    if (xml.hasError())
        return refuse(xml.errorString());
    return plain;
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
