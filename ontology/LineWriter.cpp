#include "ontology/ByteScan.h"
#include "ontology/RdfWriter.h"

namespace sowl {
namespace {

/// N-Triples and N-Quads. These are the formats of large results, and Serd writes them a byte at a time.
class LineWriter : public RdfWriter
{
public:
    LineWriter(bool holdsGraphs, std::string &buffer) : m_holdsGraphs(holdsGraphs), m_buffer(buffer) {}

    Failure write(const Triple &triple) override
    {
        if (triple.subject.isLiteral())
            return Error{Tr::tr("the value of <%1> on <%2> cannot be written")
                             .arg(toQt(triple.predicate), toQt(triple.subject.text))};
        addTerm(triple.subject);
        m_buffer += ' ';
        addIri(triple.predicate);
        m_buffer += ' ';
        addTerm(triple.object);
        if (!m_graph.empty()) {
            m_buffer += ' ';
            addIri(m_graph);
        }
        m_buffer += " .\n";
        return {};
    }

    void finish() override {}

    void enterGraph(const std::string &name) override
    {
        if (m_holdsGraphs)
            m_graph = name;
    }

private:
    void addTerm(const Term &term)
    {
        if (term.isIri())
            return addIri(term.text);
        if (!term.isLiteral()) {
            m_buffer.append("_:").append(term.text);
            return;
        }
        m_buffer += '"';
        addEscaped(term.text, "\\\"\n\r\t", [](auto c) { return (c < ' ') | (c == '"') | (c == '\\') | (c == 0x7F); });
        m_buffer += '"';
        if (!term.language.empty()) {
            m_buffer.append("@").append(term.language);
        } else if (!term.datatype.empty()) {
            m_buffer += "^^";
            addIri(term.datatype);
        }
    }

    void addIri(std::string_view iri)
    {
        m_buffer += '<';
        addEscaped(iri, "", [](auto c) {
            return (c <= ' ') | (c == '"') | (c == '<') | (c == '>') | (c == '\\') | (c == '^') | (c == '`')
                   | ((c >= '{') & (c <= '}')) | (c == 0x7F);
        });
        m_buffer += '>';
    }

    /// `withShortEscape` is empty, or has the characters that `letters` stand for.
    void addEscaped(std::string_view text, std::string_view withShortEscape, auto needsEscape)
    {
        static constexpr std::string_view letters = "\\\"nrt";
        static constexpr std::string_view digits = "0123456789ABCDEF";
        for (size_t at = 0; (at = findByte(text, needsEscape)) < text.size(); text.remove_prefix(at + 1)) {
            m_buffer.append(text, 0, at).append("\\");
            if (const size_t index = withShortEscape.find(text[at]); index != text.npos)
                m_buffer += letters[index];
            else
                m_buffer += {'u', '0', '0', digits[size_t(text[at] >> 4)], digits[size_t(text[at] & 15)]};
        }
        m_buffer += text;
    }

    bool m_holdsGraphs;
    std::string &m_buffer;
    std::string m_graph;
};

} // namespace

std::unique_ptr<RdfWriter> createNTriplesWriter(const Prefixes &, std::string &buffer)
{
    return std::make_unique<LineWriter>(false, buffer);
}

std::unique_ptr<RdfWriter> createNQuadsWriter(const Prefixes &, std::string &buffer)
{
    return std::make_unique<LineWriter>(true, buffer);
}

} // namespace sowl
