#include "ontology/Ascii.h"
#include "ontology/IriReference.h"
#include "ontology/MarkupEscaping.h"
#include "ontology/RdfReader.h"
#include "ontology/XmlReader.h"

#include <QRegularExpression>

#include <unordered_set>

namespace sowl {
namespace {

constexpr size_t deepestNesting = 10'000;

/// RDF/XML, 7.2.2 and 7.2.4.
bool isSyntaxTerm(std::string_view iri)
{
    return isOneOf(rdf.nameOf(iri), {"RDF", "ID", "about", "parseType", "resource", "nodeID", "datatype", "aboutEach",
                                     "aboutEachPrefix", "bagID"});
}

bool isXmlName(std::string_view text)
{
    static const QRegularExpression name(QStringLiteral(R"(\A[\p{L}\p{Nl}_][\p{L}\p{N}\p{M}_.\x{B7}-]*+\z)"));
    return name.match(toQt(text)).hasMatch();
}

Error misplaced(const std::string &name)
{
    return {Tr::tr("“%1” cannot stand here").arg(toQt(name))};
}

Error withoutNamespace(const XmlName &name)
{
    return {name.prefix.empty() ? Tr::tr("“%1” has no namespace").arg(toQt(name.local))
                                : Tr::tr("the prefix of “%1” is not declared").arg(toQt(name.qualified()))};
}

/// Spells XML content as an `rdf:XMLLiteral`: in Exclusive XML Canonicalization, with comments.
class XmlLiteral
{
public:
    void open(const XmlTag &tag)
    {
        Element element{tag.name.qualified()};
        const auto declare = [&](const XmlName &name) {
            if (name.prefix != "xml" && namespaceOf(name.prefix) != name.space)
                element.namespaces.emplace(name.prefix, name.space);
        };
        declare(tag.name);
        std::vector<XmlAttribute> attributes(tag.attributes.begin(), tag.attributes.end());
        std::ranges::sort(attributes, {},
                          [](const XmlAttribute &one) { return std::pair(one.name.space, one.name.local); });
        for (const XmlAttribute &attribute : attributes) {
            if (!attribute.name.prefix.empty())
                declare(attribute.name);
        }

        text += '<' + element.name;
        for (const auto &[prefix, space] : element.namespaces)
            appendAttribute(text, XmlName{"xmlns", prefix}.qualified(), space);
        for (const XmlAttribute &attribute : attributes)
            appendAttribute(text, attribute.name.qualified(), attribute.value);
        text += '>';
        m_open.push_back(std::move(element));
    }

    /// False if no element is open.
    bool close()
    {
        if (m_open.empty())
            return false;
        text += "</" + m_open.back().name + '>';
        m_open.pop_back();
        return true;
    }

    std::string text;

private:
    struct Element
    {
        std::string name;
        std::map<std::string, std::string, std::less<>> namespaces; ///< Those written on it, by their prefix.
    };

    std::string_view namespaceOf(std::string_view prefix) const
    {
        for (auto element = m_open.rbegin(); element != m_open.rend(); ++element) {
            if (const auto found = element->namespaces.find(prefix); found != element->namespaces.end())
                return found->second;
        }
        return {};
    }

    std::vector<Element> m_open;
};

/// What a tag's attributes say.
struct Attributes
{
    std::map<std::string, std::string_view, std::less<>> syntax; ///< By their names in RDF's namespace.
    std::vector<std::pair<std::string, std::string_view>> properties;

    std::optional<std::string_view> take(std::string_view name)
    {
        const auto found = syntax.find(name);
        return found == syntax.end() ? std::nullopt : std::optional(syntax.extract(found).mapped());
    }
};

/// An open element.
struct Frame
{
    /// What it holds. A value is a text or one node, and a link's attributes have given its object already.
    enum class Content { Nodes, Properties, Value, Link, Collection, Xml };

    Content content = Content::Nodes;
    std::shared_ptr<const std::string> base;
    std::shared_ptr<const std::string> language;
    Term node;           ///< The subject of the properties in it, or a collection's last cell.
    int memberCount = 0; ///< Of `rdf:li`, or of a collection.

    // Of a property's element:
    Term subject;
    std::string predicate;
    std::string statement; ///< The IRI that `rdf:ID` gives to the triple.
    std::string datatype;
    std::string text;
    bool hasObject = false;
};

/// Follows the grammar of RDF 1.1 XML Syntax, 7.2.
class RdfXmlReader : public XmlListener
{
public:
    explicit RdfXmlReader(const std::string &baseIri)
    {
        m_open.push_back({Content::Nodes, std::make_shared<std::string>(baseIri), std::make_shared<std::string>()});
    }

    RdfDocument document;

    Failure open(const XmlTag &tag) override
    {
        if (++m_depth > deepestNesting)
            return Error{Tr::tr("elements are nested too deeply")};
        if (m_literal) {
            m_literal->open(tag);
            return {};
        }
        for (const XmlAttribute &declared : tag.namespaces)
            document.prefixes.set(std::string(declared.name.local), std::string(declared.value));
        if (tag.name.space.empty())
            return withoutNamespace(tag.name);

        Frame frame{.base = m_open.back().base, .language = m_open.back().language};
        Result<Attributes> attributes = readAttributes(tag, frame);
        if (!attributes)
            return attributes.error();
        const std::string iri = std::string(tag.name.space).append(tag.name.local);
        if (m_depth > 1 || rdf.nameOf(iri) != "RDF") {
            const bool isProperty = m_open.back().content == Content::Properties;
            if (isSyntaxTerm(iri) || rdf.nameOf(iri) == (isProperty ? "Description" : "li"))
                return misplaced(tag.name.qualified());
            if (Failure failure =
                    isProperty ? openProperty(iri, *attributes, frame) : openNode(iri, *attributes, frame))
                return failure;
        }
        if (!attributes->syntax.empty())
            return misplaced("rdf:" + attributes->syntax.begin()->first);
        m_open.push_back(std::move(frame));
        return {};
    }

    Failure close() override
    {
        --m_depth;
        if (m_literal && m_literal->close())
            return {};
        assert(m_open.size() > 1); // The parser closes only what it has opened.
        Frame frame = std::move(m_open.back());
        m_open.pop_back();
        if (frame.hasObject && !std::ranges::all_of(frame.text, isSpace))
            return Error{Tr::tr("a property has both a text and a node")};
        if (frame.content == Content::Xml) {
            setObject(frame, Term::literal(m_literal->text, rdf("XMLLiteral")));
            m_literal.reset();
        } else if (frame.content == Content::Collection) {
            continueCollection(frame, Term::iri(rdf("nil")));
        } else if (frame.content == Content::Value && !frame.hasObject) {
            setObject(frame, Term::literal(std::move(frame.text), frame.datatype,
                                           frame.datatype.empty() ? *frame.language : ""));
        }
        return {};
    }

    void addText(std::string_view text) override
    {
        if (m_literal)
            appendEscaped(m_literal->text, text, specialInXmlText);
        else if (m_open.back().content == Content::Value || m_open.back().content == Content::Link)
            m_open.back().text += text;
    }

    void addComment(std::string_view text) override
    {
        if (m_literal)
            m_literal->text.append("<!--").append(text).append("-->");
    }

    void addInstruction(std::string_view target, std::string_view text) override
    {
        if (m_literal)
            m_literal->text.append("<?").append(target).append(text.empty() ? "" : " ").append(text).append("?>");
    }

private:
    using Content = Frame::Content;

    static Result<Attributes> readAttributes(const XmlTag &tag, Frame &frame)
    {
        Attributes attributes;
        for (const auto &[name, value] : tag.attributes) {
            if (name.prefix == "xml" && name.local == "base")
                frame.base = std::make_shared<std::string>(resolveIri(value, *frame.base));
            if (name.prefix == "xml" && name.local == "lang")
                frame.language = std::make_shared<std::string>(value);
            if (equalIgnoringCase((name.prefix.empty() ? name.local : name.prefix).substr(0, 3), "xml"))
                continue;
            // Old documents have these without a prefix (6.1.4).
            const bool isBare =
                name.prefix.empty()
                && isOneOf(name.local, {"ID", "about", "resource", "parseType", "type", "nodeID", "datatype"});
            if (name.space.empty() && !isBare)
                return withoutNamespace(name);
            std::string iri = std::string(isBare ? rdf.iri : name.space).append(name.local);
            const std::string_view term = rdf.nameOf(iri);
            if (isOneOf(term, {"ID", "nodeID"}) && !isXmlName(value))
                return Error{Tr::tr("“%1” is no XML name").arg(toQt(value))};
            if (isSyntaxTerm(iri) || isOneOf(term, {"li", "Description"}))
                attributes.syntax.emplace(term, value);
            else
                attributes.properties.emplace_back(std::move(iri), value);
        }
        return attributes;
    }

    Failure openNode(const std::string &type, Attributes &attributes, Frame &frame)
    {
        Frame &parent = m_open.back();
        if (parent.hasObject)
            return Error{Tr::tr("a property has more than one node")};
        if (!parent.datatype.empty())
            return misplaced("rdf:datatype");
        const Result<std::string> own = takeId(attributes, frame);
        if (!own)
            return own.error();
        frame.content = Content::Properties;
        frame.node = own->empty() ? takeNode(attributes, "about", frame) : Term::iri(*own);
        if (rdf.nameOf(type) != "Description")
            add(frame.node, rdf("type"), Term::iri(type));
        addProperties(frame.node, attributes, frame);

        if (parent.content == Content::Value) {
            setObject(parent, frame.node);
        } else if (parent.content == Content::Collection) {
            continueCollection(parent, newBlank());
            add(parent.node, rdf("first"), frame.node);
        }
        return {};
    }

    Failure openProperty(const std::string &iri, Attributes &attributes, Frame &frame)
    {
        Frame &parent = m_open.back();
        frame.subject = parent.node;
        frame.predicate = rdf.nameOf(iri) == "li" ? rdf('_' + std::to_string(++parent.memberCount)) : iri;
        const Result<std::string> statement = takeId(attributes, frame);
        if (!statement)
            return statement.error();
        frame.statement = *statement;

        const bool isLink = !attributes.properties.empty() || attributes.syntax.contains("resource")
                            || attributes.syntax.contains("nodeID");
        if (isLink) {
            frame.content = Content::Link;
            const Term object = takeNode(attributes, "resource", frame);
            setObject(frame, object);
            addProperties(object, attributes, frame);
        } else if (const auto parseType = attributes.take("parseType"); !parseType) {
            frame.content = Content::Value;
            if (const auto datatype = attributes.take("datatype"))
                frame.datatype = resolveIri(*datatype, *frame.base);
        } else if (parseType == "Resource") {
            frame.content = Content::Properties;
            frame.node = newBlank();
            setObject(frame, frame.node);
        } else if (parseType == "Collection") {
            frame.content = Content::Collection;
        } else {
            frame.content = Content::Xml;
            m_literal.emplace();
        }
        return {};
    }

    /// The IRI that `rdf:ID` gives, or none.
    Result<std::string> takeId(Attributes &attributes, const Frame &frame)
    {
        const auto name = attributes.take("ID");
        if (!name)
            return std::string();
        std::string iri = resolveIri(std::string("#").append(*name), *frame.base);
        if (!m_ids.insert(iri).second)
            return Error{Tr::tr("the rdf:ID “%1” is given twice").arg(toQt(*name))};
        return iri;
    }

    Term takeNode(Attributes &attributes, std::string_view nameOfIri, const Frame &frame)
    {
        if (const auto reference = attributes.take(nameOfIri))
            return Term::iri(resolveIri(*reference, *frame.base));
        // No label of `newBlank` ends in a hyphen.
        if (const auto label = attributes.take("nodeID"))
            return Term::blank(std::string(*label) + '-');
        return newBlank();
    }

    Term newBlank() { return Term::blank("genid" + std::to_string(++m_blankCount)); }

    void addProperties(const Term &subject, const Attributes &attributes, const Frame &frame)
    {
        for (const auto &[property, value] : attributes.properties) {
            add(subject, property,
                rdf.nameOf(property) == "type" ? Term::iri(resolveIri(value, *frame.base))
                                               : Term::literal(std::string(value), {}, *frame.language));
        }
    }

    void setObject(Frame &property, const Term &object)
    {
        property.hasObject = property.content != Content::Collection;
        add(property.subject, property.predicate, object);
        if (property.statement.empty())
            return;
        const Term statement = Term::iri(property.statement);
        add(statement, rdf("type"), Term::iri(rdf("Statement")));
        add(statement, rdf("subject"), property.subject);
        add(statement, rdf("predicate"), Term::iri(property.predicate));
        add(statement, rdf("object"), object);
    }

    void continueCollection(Frame &collection, Term cell)
    {
        if (collection.memberCount++ == 0)
            setObject(collection, cell);
        else
            add(collection.node, rdf("rest"), cell);
        collection.node = std::move(cell);
    }

    void add(const Term &subject, const std::string &predicate, const Term &object)
    {
        document.graph.add({subject, predicate, object});
    }

    std::vector<Frame> m_open; ///< The first stands for the document.
    std::optional<XmlLiteral> m_literal;
    std::unordered_set<std::string> m_ids;
    size_t m_depth = 0;
    size_t m_blankCount = 0;
};

} // namespace

Result<RdfDocument> readRdfXml(const QByteArray &bytes, const std::string &baseIri)
{
    RdfXmlReader reader(baseIri);
    if (const Failure failure = readXml({bytes.constData(), size_t(bytes.size())}, XmlEncoding::Declared, reader))
        return *failure;
    return std::move(reader.document);
}

} // namespace sowl
