#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/RdfReader.h"
#include "ontology/SerdText.h"

#include <cstdlib>

namespace sowl {
namespace {

/// One pass of Serd over a text.
class TurtleReader
{
public:
    TurtleReader(const std::string &text, const std::string &baseIri) : m_text(text)
    {
        const SerdNode base = nodeOf(SERD_URI, baseIri);
        m_environment.reset(serd_env_new(baseIri.empty() ? nullptr : &base));
    }

    Result<RdfDocument> read(SerdSyntax syntax)
    {
        m_stackStart = reinterpret_cast<intptr_t>(__builtin_frame_address(0));
        const Handle<SerdReader, serd_reader_free> reader(
            serd_reader_new(syntax, this, nullptr, onBase, onPrefix, onStatement, nullptr));
        serd_reader_set_strict(reader.get(), true);
        serd_reader_set_error_sink(reader.get(), onError, this);
        // Byte by byte, so that a fault which we find ourselves has a line too.
        const SerdStatus status = serd_reader_read_source(
            reader.get(), supply, [](void *) { return 0; }, this, nullptr, 1);
        if (status > SERD_FAILURE || m_position < m_text.size())
            fail(Tr::tr("this is not Turtle, N-Triples, N-Quads, TriG or RDF/XML"));
        if (m_failure)
            return *m_failure;
        return std::move(m_document);
    }

    size_t position() const { return m_failedAt; }

private:
    static TurtleReader &self(void *handle) { return *static_cast<TurtleReader *>(handle); }

    static size_t supply(void *buffer, size_t, size_t, void *handle)
    {
        TurtleReader &reader = self(handle);
        if (reader.m_position == reader.m_text.size() || reader.m_failure)
            return 0;
        *static_cast<char *>(buffer) = reader.m_text[reader.m_position++];
        return 1;
    }

    static SerdStatus onBase(void *handle, const SerdNode *iri)
    {
        return serd_env_set_base_uri(self(handle).m_environment.get(), iri);
    }

    static SerdStatus onPrefix(void *handle, const SerdNode *name, const SerdNode *iri)
    {
        self(handle).m_document.prefixes.set(textOf(*name), self(handle).toTerm(*iri).text);
        return serd_env_set_prefix(self(handle).m_environment.get(), name, iri);
    }

    static SerdStatus onStatement(void *handle, SerdStatementFlags, const SerdNode *, const SerdNode *subject,
                                  const SerdNode *predicate, const SerdNode *object, const SerdNode *datatype,
                                  const SerdNode *language)
    {
        TurtleReader &reader = self(handle);
        // Serd recurses into brackets with no limit of its own.
        constexpr intptr_t stackLimit = intptr_t(1) << 20;
        if (std::abs(reader.m_stackStart - reinterpret_cast<intptr_t>(__builtin_frame_address(0))) > stackLimit)
            reader.fail(Tr::tr("brackets are nested too deeply"));

        Triple triple{reader.toTerm(*subject), reader.toTerm(*predicate).text, reader.toTerm(*object)};
        if (datatype && datatype->buf)
            triple.object.datatype = reader.toTerm(*datatype).text;
        else if (triple.object.isLiteral() && reader.followsBareInteger(triple.object.text))
            triple.object.datatype = xsd("integer");
        if (language)
            triple.object.language = textOf(*language);
        if (reader.m_failure)
            return SERD_ERR_BAD_SYNTAX;
        reader.m_document.graph.add(triple);
        return SERD_SUCCESS;
    }

    static SerdStatus onError(void *handle, const SerdError *error)
    {
        self(handle).fail(QString::vasprintf(error->fmt, *error->args).trimmed());
        return SERD_SUCCESS;
    }

    /// Serd gives no datatype to an integer that touches its statement's point, as in `owl:cardinality 1.`.
    bool followsBareInteger(const std::string &literal) const
    {
        if (literal.empty() || !isDigit(literal.back()))
            return false;
        std::string_view read = std::string_view(m_text).substr(0, m_position);
        read.remove_suffix(read.ends_with('.') ? 0 : 1); // Serd looks one byte ahead.
        return read.ends_with(literal + '.');
    }

    Term toTerm(const SerdNode &node)
    {
        if (node.type == SERD_LITERAL)
            return Term::literal(textOf(node));
        if (node.type == SERD_BLANK)
            return {Term::Kind::Blank, textOf(node)};
        SerdNode expanded = serd_env_expand_node(m_environment.get(), &node);
        const Handle<SerdNode, serd_node_free> owner(&expanded);
        if (!expanded.buf)
            fail(Tr::tr("the prefix of “%1” is not declared").arg(toQt(textOf(node))));
        return Term::iri(textOf(expanded));
    }

    void fail(const QString &message)
    {
        if (m_failure)
            return;
        m_failedAt = m_position;
        const std::string_view before = std::string_view(m_text).substr(0, m_position > 0 ? m_position - 1 : 0);
        m_failure = Error{message, int(std::ranges::count(before, '\n')) + 1};
    }

    const std::string &m_text;
    size_t m_position = 0;
    size_t m_failedAt = 0;
    intptr_t m_stackStart = 0;
    Handle<SerdEnv, serd_env_free> m_environment;
    RdfDocument m_document;
    Failure m_failure;
};

} // namespace

Result<RdfDocument> readTurtleFamily(const std::string &text, const std::string &baseIri)
{
    // TriG includes Turtle and N-Triples. N-Quads can look like them up to its last line.
    TurtleReader trig(text, baseIri);
    Result<RdfDocument> asTrig = trig.read(SERD_TRIG);
    if (asTrig)
        return asTrig;
    TurtleReader quads(text, baseIri);
    Result<RdfDocument> asQuads = quads.read(SERD_NQUADS);
    return asQuads || quads.position() > trig.position() ? std::move(asQuads) : std::move(asTrig);
}

} // namespace sowl
