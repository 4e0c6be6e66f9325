#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/IriReference.h"
#include "ontology/jsonld/Expander.h"
#include "ontology/jsonld/Numbers.h"

namespace sowl::jsonld {
namespace {

/// Unset for what RDF cannot hold. The triples that need it are left out, and those below it are not.
using MaybeTerm = std::optional<Term>;

/// Whether escaping is all that it needs, as for the brackets and bars that links often hold.
bool isMeantAsIri(std::string_view text)
{
    const auto isForeign = [](char c) { return (isAscii(c) && c <= ' ') || c == '<' || c == '>' || c == '"'; };
    return !schemeOf(text).empty() && std::ranges::none_of(text, isForeign) && text.find('#') == text.rfind('#');
}

class QuadEmitter
{
public:
    QuadEmitter(ReadState &reading, const QuadSink &sink)
        : m_reading(reading), m_sink(sink), m_blankStart('b' + std::to_string(reading.options().part) + 'n')
    {
    }

    void emitAll(const std::vector<Expanded> &items)
    {
        for (const Expanded &item : items) {
            if (item.isNode())
                nodeOf(item);
        }
    }

private:
    MaybeTerm nodeOf(const Expanded &node)
    {
        MaybeTerm subject = node.has(Keyword::Id) ? resourceOf(node.text) : newBlank();
        for (const std::string &type : node.types)
            say(subject, m_type, resourceOf(type));
        for (const Property &property : node.properties) {
            if (property.keyword == Keyword::Included) {
                emitAll(property.values);
            } else if (property.keyword != Keyword::Graph) {
                emitProperty(subject, property);
            } else if (subject) {
                const Term *outer = std::exchange(m_graph, &*subject);
                emitAll(property.values);
                m_graph = outer;
            }
        }
        return subject;
    }

    void emitProperty(const MaybeTerm &subject, const Property &property)
    {
        const std::string predicate = predicateOf(property.iri);
        for (const Expanded &value : property.values) {
            if (property.keyword == Keyword::Reverse)
                say(nodeOf(value), predicate, subject);
            else
                say(subject, predicate, objectOf(value, subject && !predicate.empty()));
        }
    }

    /// A list or a compound literal says nothing unless it `isUsed`.
    MaybeTerm objectOf(const Expanded &item, bool isUsed)
    {
        if (item.isNode())
            return nodeOf(item);
        if (item.has(Keyword::List))
            return listOf(item.properties.front().values, isUsed);
        return isUsed ? literalOf(item) : MaybeTerm();
    }

    MaybeTerm listOf(const std::vector<Expanded> &items, bool isUsed)
    {
        const auto cell = [&](size_t index) {
            if (!isUsed)
                return MaybeTerm();
            return MaybeTerm(index < items.size() ? newBlank() : Term::iri(rdf("nil")));
        };
        MaybeTerm head = cell(0);
        MaybeTerm current = head;
        for (size_t index = 0; index < items.size(); ++index) {
            if (m_reading.isVersion10() && items[index].has(Keyword::List))
                refuse("list of lists", "@list");
            say(current, rdf("first"), objectOf(items[index], isUsed));
            MaybeTerm next = cell(index + 1);
            say(current, rdf("rest"), next);
            current = std::move(next);
        }
        return head;
    }

    MaybeTerm literalOf(const Expanded &value)
    {
        std::string datatype;
        if (!value.types.empty()) {
            datatype = value.types[0] == "@json" ? rdf("JSON") : iriOf(value.types[0]);
            if (datatype.empty())
                return {};
        }
        Term literal = value.valueKind == Value::Kind::Number ? numberLiteral(value.text, datatype)
                                                              : Term::literal(value.text, datatype);
        if (value.valueKind == Value::Kind::Boolean && datatype.empty())
            literal.datatype = xsd("boolean");
        if (xsd.nameOf(datatype) == "string" || rdf.nameOf(datatype) == "langString")
            literal.datatype.clear();

        literal.language = value.language;
        std::ranges::replace(literal.language, '_', '-');
        if (!literal.language.empty() && !isLanguageTag(literal.language)) {
            m_reading.warn(Tr::tr("texts in the language “%1” are left out, since that is not a language tag")
                               .arg(excerpt(value.language)));
            return {};
        }
        return value.direction == Direction::None ? literal : directed(std::move(literal), value.direction);
    }

    Term directed(Term literal, Direction direction)
    {
        const std::string name = direction == Direction::LeftToRight ? "ltr" : "rtl";
        const std::string language = toLower(literal.language);
        if (m_reading.options().direction == JsonLdOptions::Direction::Dropped)
            return literal;
        if (m_reading.options().direction == JsonLdOptions::Direction::Datatype)
            return Term::literal(std::move(literal.text), "https://www.w3.org/ns/i18n#" + language + '_' + name);
        Term compound = newBlank();
        say(compound, rdf("value"), Term::literal(std::move(literal.text)));
        say(compound, rdf("direction"), Term::literal(name));
        if (!language.empty())
            say(compound, rdf("language"), Term::literal(language));
        return compound;
    }

    Term newBlank() { return Term::blank(m_blankStart + std::to_string(m_blankCount++)); }

    MaybeTerm resourceOf(const std::string &id)
    {
        if (isBlank(id)) {
            // Any text may be a label here, and only a name in Turtle and RDF/XML.
            return Term::blank('x' + QByteArray::fromStdString(id.substr(2)).toHex().toStdString());
        }
        std::string iri = iriOf(id);
        return iri.empty() ? MaybeTerm() : Term::iri(std::move(iri));
    }

    // These give an empty text for what RDF cannot hold.

    std::string predicateOf(const std::string &id)
    {
        return isBlank(id) && m_reading.options().keepsBlankPredicates ? "_:" + resourceOf(id)->text : iriOf(id);
    }

    std::string iriOf(const std::string &text)
    {
        if (isMeantAsIri(text))
            return escapeIri(text);
        if (m_reading.wantsWarnings())
            m_reading.warn(Tr::tr("“%1” is not a valid IRI, so its triples are left out").arg(excerpt(text)));
        return {};
    }

    void say(const MaybeTerm &subject, const std::string &predicate, MaybeTerm object)
    {
        if (!subject || predicate.empty() || !object)
            return;
        m_reading.spend(subject->text.size() + predicate.size() + object->text.size()
                        + (m_graph ? m_graph->text.size() : 0));
        m_sink({*subject, predicate, std::move(*object)}, m_graph);
    }

    ReadState &m_reading;
    const QuadSink &m_sink;
    const std::string m_type = rdf("type");
    const std::string m_blankStart;
    size_t m_blankCount = 0;
    const Term *m_graph = nullptr;
};

} // namespace

void emitQuads(ReadState &reading, const std::vector<Expanded> &nodes, const QuadSink &sink)
{
    QuadEmitter(reading, sink).emitAll(nodes);
}

} // namespace sowl::jsonld
