#include "ontology/Ascii.h"
#include "ontology/MarkupEscaping.h"
#include "ontology/RdfWriter.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

constexpr std::string_view special = "&<>\"\r";

bool xmlCanHold(std::string_view text)
{
    for (size_t at = 0; at < text.size();) {
        const char32_t c = nextCodePoint(text, at);
        if ((c < 0x20 && c != '\t' && c != '\n' && c != '\r') || c == 0xFFFE || c == 0xFFFF)
            return false;
    }
    return true;
}

/// Where the longest ending of `iri` that is an XML name starts, or npos.
size_t xmlNameStart(std::string_view iri)
{
    size_t start = std::string_view::npos;
    for (size_t at = 0; at < iri.size();) {
        const size_t here = at;
        const char32_t c = nextCodePoint(iri, at);
        if (c == '_' || (QChar::isLetter(c) && (c < 0x80 || c >= 0xC0)))
            start = std::min(start, here);
        else if (c != '-' && c != '.' && !QChar::isDigit(c) && !QChar::isMark(c))
            start = std::string_view::npos;
    }
    return start;
}

/// RDF/XML, 7.2.5; `li` would read back as `_1`.
bool isSyntaxName(std::string_view predicate)
{
    return isOneOf(rdf.nameOf(predicate), {"RDF", "ID", "about", "parseType", "resource", "nodeID", "datatype",
                                           "Description", "aboutEach", "aboutEachPrefix", "bagID", "li"});
}

/// A label may begin with a digit in Turtle, but not in XML.
std::string nameOf(const Term &resource)
{
    return resource.isBlank() && !isLetter(resource.text[0]) ? '_' + resource.text : resource.text;
}

class RdfXmlWriter : public RdfWriter
{
public:
    RdfXmlWriter(Prefixes prefixes, std::string &buffer) : m_prefixes(std::move(prefixes)), m_out(buffer)
    {
        m_prefixes.set("rdf", rdf(""));
        m_out += "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<rdf:RDF";
        for (const auto &[prefix, iri] : m_prefixes) {
            if (Prefixes::isValid(prefix)) {
                m_out += "\n   ";
                writeAttribute("xmlns:" + prefix, iri);
            }
        }
        m_out += ">\n";
    }

    Failure write(const Triple &triple) override
    {
        const size_t nameStart = xmlNameStart(triple.predicate);
        if (nameStart == std::string_view::npos || isSyntaxName(triple.predicate))
            return Error{
                Tr::tr("RDF/XML cannot hold the property <%1>; write Turtle instead").arg(toQt(triple.predicate))};
        if (!xmlCanHold(triple.object.text))
            return Error{
                Tr::tr("RDF/XML cannot hold a control character in the value of <%1> on <%2>; write Turtle instead")
                    .arg(toQt(triple.predicate), toQt(triple.subject.text))};

        if (m_subject != triple.subject) {
            closeDescription();
            m_subject = triple.subject;
            m_out += "  <rdf:Description";
            writeAttribute(triple.subject.isIri() ? "rdf:about" : "rdf:nodeID", nameOf(triple.subject));
            m_out += ">\n";
        }
        writeProperty(triple.predicate.substr(0, nameStart), triple.predicate.substr(nameStart), triple.object);
        return {};
    }

    void finish() override
    {
        closeDescription();
        m_out += "</rdf:RDF>\n";
    }

private:
    void writeProperty(const std::string &namespaceIri, const std::string &name, const Term &object)
    {
        const std::optional<std::string> prefix = m_prefixes.prefixOf(namespaceIri);
        const std::string element = prefix ? *prefix + ':' + name : name;
        m_out += "    <" + element;
        if (!prefix)
            writeAttribute("xmlns", namespaceIri);
        if (!object.isLiteral()) {
            writeAttribute(object.isIri() ? "rdf:resource" : "rdf:nodeID", nameOf(object));
            m_out += "/>\n";
            return;
        }
        if (!object.language.empty())
            writeAttribute("xml:lang", object.language);
        if (!object.datatype.empty())
            writeAttribute("rdf:datatype", object.datatype);
        m_out += '>';
        appendEscaped(m_out, object.text, special);
        m_out += "</" + element + ">\n";
    }

    void writeAttribute(std::string_view name, std::string_view value) { appendAttribute(m_out, name, value, special); }

    void closeDescription()
    {
        if (m_subject)
            m_out += "  </rdf:Description>\n";
        m_subject.reset();
    }

    Prefixes m_prefixes;
    std::string &m_out;
    std::optional<Term> m_subject;
};

} // namespace

std::unique_ptr<RdfWriter> createRdfXmlWriter(const Prefixes &prefixes, std::string &buffer)
{
    return std::make_unique<RdfXmlWriter>(prefixes, buffer);
}

} // namespace sowl
