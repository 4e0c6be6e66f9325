#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/RdfWriter.h"
#include "ontology/Utf8.h"

#include <QRegularExpression>

#include <serd/serd.h>

#include <array>
#include <cassert>

namespace sowl {
namespace {

/// A node that points into `text`.
SerdNode nodeOf(SerdType type, const std::string &text)
{
    SerdNode node = serd_node_from_substring(type, reinterpret_cast<const uint8_t *>(text.c_str()), text.size());
    node.n_bytes = text.size(); // Serd counts only up to a NUL.
    return node;
}

SerdNode nodeOf(const Term &term)
{
    if (!term.isLiteral())
        return nodeOf(term.isIri() ? SERD_URI : SERD_BLANK, term.text);
    SerdNode node = nodeOf(SERD_LITERAL, term.text);
    node.flags = 0; // No """long strings""": with escapes, no editor's line ends can change a value.
    return node;
}

/// Serd writes these types without quotation marks whatever their text, which could then read as something else.
bool wouldBeMisread(const Term &literal)
{
    const std::string_view type = xsd.nameOf(literal.datatype);
    if (type == "boolean")
        return literal.text != "true" && literal.text != "false";
    static const QRegularExpression integer(QStringLiteral(R"(\A[-+]?\d+\z)"));
    static const QRegularExpression decimal(QStringLiteral(R"(\A[-+]?\d*\.\d+\z)"));
    return (type == "integer" || type == "decimal")
           && !(type == "integer" ? integer : decimal).match(toQt(literal.text)).hasMatch();
}

/// Whether it can follow a prefix with no escapes: a part of PN_LOCAL, in section 6.5 of Turtle.
bool isPlainLocalName(std::string_view name)
{
    if (name.empty() || name.front() == '-' || name.front() == '.' || name.back() == '.')
        return false;
    for (size_t at = 0; at < name.size();) {
        const char32_t c = nextCodePoint(name, at);
        const bool isAllowed = c < 0x80 ? isLetter(char(c)) || isDigit(char(c)) || c == '_' || c == '-' || c == '.'
                                        : c >= 0xC0 && c <= 0xD7FF && QChar::isLetter(c) && (c < 0x2070 || c > 0x3000);
        if (!isAllowed)
            return false;
    }
    return true;
}

class TurtleWriter : public RdfWriter
{
public:
    TurtleWriter(SerdSyntax syntax, Prefixes prefixes, std::string &buffer)
        : m_holdsGraphs(syntax == SERD_TRIG), m_buffer(buffer)
    {
        prefixes.set("rdf", rdf(""));
        prefixes.set("xsd", xsd(""));
        const auto style = SerdStyle(SERD_STYLE_ABBREVIATED | SERD_STYLE_CURIED);
        m_writer.reset(serd_writer_new(syntax, style, m_environment.get(), nullptr, append, &buffer));
        for (const auto &[prefix, iri] : prefixes) {
            if (!Prefixes::isValid(prefix))
                continue;
            const SerdNode name = nodeOf(SERD_LITERAL, prefix);
            const SerdNode target = nodeOf(SERD_URI, iri);
            serd_writer_set_prefix(m_writer.get(), &name, &target);
            // Serd must see these whole, to write `a`, `()` and bare numbers.
            if (!rdf.iri.starts_with(iri) && !xsd.iri.starts_with(iri))
                m_prefixes.set(prefix, iri);
        }
    }

    Failure write(const Triple &triple) override
    {
        std::array<std::string, 5> names;
        const SerdNode subject = prefixed(nodeOf(triple.subject), names[0]);
        const SerdNode predicate = prefixed(nameOf(triple.predicate), names[1]);
        const SerdNode object = prefixed(nodeOf(triple.object), names[2]);
        // Serd quotes a literal only if it does not know the datatype, so that gets a mark which is then taken back.
        const bool needsQuotes = wouldBeMisread(triple.object);
        const std::string markedType =
            needsQuotes ? "xsd:" + std::string(xsd.nameOf(triple.object.datatype)) + '_' : "";
        const SerdNode datatype =
            needsQuotes ? nodeOf(SERD_CURIE, markedType) : prefixed(nameOf(triple.object.datatype), names[3]);
        const SerdNode language = nodeOf(SERD_LITERAL, triple.object.language);
        const SerdNode graph = prefixed(nameOf(m_graph), names[4]);
        if (serd_writer_write_statement(m_writer.get(), 0, graph.n_bytes ? &graph : nullptr, &subject, &predicate,
                                        &object, datatype.n_bytes ? &datatype : nullptr,
                                        language.n_bytes ? &language : nullptr))
            return Error{Tr::tr("the value of <%1> on <%2> cannot be written")
                             .arg(toQt(triple.predicate), toQt(triple.subject.text))};
        if (needsQuotes) {
            assert(m_buffer.ends_with(markedType));
            m_buffer.pop_back();
        }
        return {};
    }

    void finish() override { serd_writer_finish(m_writer.get()); }

    void enterGraph(const std::string &name) override
    {
        if (m_holdsGraphs)
            m_graph = name;
    }

private:
    /// For a property, a datatype or a graph, where Serd's `()` for `rdf:nil` may not stand.
    static SerdNode nameOf(const std::string &iri)
    {
        static const std::string nil = "rdf:nil";
        return rdf.nameOf(iri) == "nil" ? nodeOf(SERD_CURIE, nil) : nodeOf(SERD_URI, iri);
    }

    /// Serd itself uses a prefix only for a name of ASCII letters and digits. The node points into `name`.
    SerdNode prefixed(const SerdNode &node, std::string &name) const
    {
        if (node.type != SERD_URI)
            return node;
        const std::string_view iri(reinterpret_cast<const char *>(node.buf), node.n_bytes);
        for (const auto &[prefix, space] : m_prefixes) {
            if (iri.starts_with(space) && isPlainLocalName(iri.substr(space.size())))
                return nodeOf(SERD_CURIE, name.append(prefix).append(":").append(iri.substr(space.size())));
        }
        return node;
    }

    static size_t append(const void *bytes, size_t size, void *buffer)
    {
        static_cast<std::string *>(buffer)->append(static_cast<const char *>(bytes), size);
        return size;
    }

    bool m_holdsGraphs;
    std::string &m_buffer;
    Prefixes m_prefixes;
    std::string m_graph;
    Handle<SerdEnv, serd_env_free> m_environment{serd_env_new(nullptr)};
    Handle<SerdWriter, serd_writer_free> m_writer;
};

} // namespace

std::unique_ptr<RdfWriter> createTurtleWriter(const Prefixes &prefixes, std::string &buffer)
{
    return std::make_unique<TurtleWriter>(SERD_TURTLE, prefixes, buffer);
}

std::unique_ptr<RdfWriter> createTriGWriter(const Prefixes &prefixes, std::string &buffer)
{
    return std::make_unique<TurtleWriter>(SERD_TRIG, prefixes, buffer);
}

} // namespace sowl
