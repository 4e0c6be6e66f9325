#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/IriReference.h"
#include "ontology/RdfReader.h"
#include "ontology/TurtleTokens.h"

#include <serd/serd.h>

#include <cstdlib>

namespace sowl {
namespace {

/// Serd renames `_:b1` to `_:B1`, to make room for its own labels. So `_:B1` must make room first, as `_:B_1`.
std::string withBlankLabelsApart(std::string_view text)
{
    if (text.find("_:B") == text.npos)
        return std::string(text);
    std::string result;
    result.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
        const std::string_view token = text.substr(at, endOfTurtleToken(text, at) - at);
        if (token.starts_with("_:B"))
            result.append("_:B_").append(token.substr(3));
        else
            result.append(token);
        at += token.size();
    }
    return result;
}

/// Where the first statement of N-Quads begins with something other than a subject. Serd 0.32 must not get that byte:
/// it passes over a word, and on a mark it fills the memory.
size_t firstStrayByte(std::string_view text)
{
    bool expectsSubject = true;
    for (size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0, end = 0; at < text.size(); at = end) {
        end = endOfTurtleToken(text, at);
        const std::string_view token = text.substr(at, end - at);
        // At these Serd would stop early, and look for a subject.
        const bool isBadLabel = text[at] == '_' && token.find_first_of(":%\\", 2) != std::string_view::npos;
        const bool isBadComment = text[at] == '#' && contains(token, '\0');
        const bool isBadDatatype = text.substr(at, 2) == "^^" && text.substr(at, 3) != "^^<";
        if (isBadLabel || isBadComment || isBadDatatype)
            return at;
        if (contains(std::string_view(" \t\r\n#"), text[at]))
            continue;
        if (expectsSubject && text[at] != '<' && text[at] != '_')
            return at;
        expectsSubject = text[at] != '<' && token.ends_with('.');
    }
    return std::string_view::npos;
}

std::string textOf(const SerdNode &node)
{
    return node.buf ? std::string(reinterpret_cast<const char *>(node.buf), node.n_bytes) : std::string();
}

/// One pass of Serd over a text.
class TurtleReader
{
public:
    TurtleReader(const std::string &text, std::string baseIri) : m_text(text), m_base(std::move(baseIri)) {}

    Result<RdfDocument> read(SerdSyntax syntax)
    {
        m_stackStart = reinterpret_cast<intptr_t>(__builtin_frame_address(0));
        if (syntax == SERD_NQUADS)
            m_strayByte = firstStrayByte(m_text);
        const Handle<SerdReader, serd_reader_free> reader(
            serd_reader_new(syntax, this, nullptr, onBase, onPrefix, onStatement, nullptr));
        serd_reader_set_strict(reader.get(), true);
        serd_reader_set_error_sink(reader.get(), onError, this);
        // Byte by byte, so that a fault which we find ourselves has a line too.
        const SerdStatus status = serd_reader_read_source(
            reader.get(), supply, [](void *) { return 0; }, this, nullptr, 1);
        if (status > SERD_FAILURE || m_position < m_text.size())
            refuse();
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
        if (reader.m_position <= reader.m_strayByte)
            return 1;
        reader.refuse();
        return 0;
    }

    static SerdStatus onBase(void *handle, const SerdNode *iri)
    {
        self(handle).m_base = self(handle).toTerm(*iri).text;
        return SERD_SUCCESS;
    }

    static SerdStatus onPrefix(void *handle, const SerdNode *name, const SerdNode *iri)
    {
        self(handle).m_document.prefixes.set(textOf(*name), self(handle).toTerm(*iri).text);
        return SERD_SUCCESS;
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
        const std::string text = textOf(node);
        // Serd's own resolver keeps an inner `/../`.
        if (node.type == SERD_URI)
            return Term::iri(resolveIri(text, m_base));
        const size_t nameStart = text.find(':') + 1;
        const std::optional<std::string> space = m_document.prefixes.expand(text.substr(0, nameStart));
        if (!space)
            fail(Tr::tr("the prefix of “%1” is not declared").arg(toQt(text)));
        return Term::iri(space.value_or("") + text.substr(nameStart));
    }

    void refuse() { fail(Tr::tr("this is not Turtle, N-Triples, N-Quads, TriG or RDF/XML")); }

    void fail(const QString &message)
    {
        if (m_failure)
            return;
        m_failedAt = m_position;
        const std::string_view before = std::string_view(m_text).substr(0, m_position > 0 ? m_position - 1 : 0);
        const QByteArrayView lines(before);
        m_failure = Error{message, int(lines.count('\n') + lines.count('\r') - lines.count("\r\n")) + 1};
    }

    const std::string &m_text;
    std::string m_base;
    size_t m_position = 0;
    size_t m_failedAt = 0;
    size_t m_strayByte = std::string_view::npos;
    intptr_t m_stackStart = 0;
    RdfDocument m_document;
    Failure m_failure;
};

} // namespace

Result<RdfDocument> readTurtleFamily(const std::string &written, const std::string &baseIri)
{
    const std::string text = withBlankLabelsApart(written);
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
