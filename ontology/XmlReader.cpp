#include "ontology/XmlReader.h"

#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/Ranges.h"

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

#include <mutex>

namespace sowl {
namespace {

/// libxml2 compares each attribute of an element with all before it.
constexpr size_t mostAttributes = 4096;
/// What entities and default attributes may add, beyond some times the text's own size.
constexpr size_t freeExpansion = 8 << 20;
/// libxml2 sets up a parser for each use of an entity.
constexpr size_t costOfReference = 24;

std::string_view viewOf(const xmlChar *text)
{
    return text ? reinterpret_cast<const char *>(text) : "";
}

std::string_view viewOf(const xmlChar *text, ptrdiff_t size)
{
    return {reinterpret_cast<const char *>(text), size_t(size)};
}

/// Counts the quoted values in each tag.
bool hasCrowdedTag(std::string_view text)
{
    for (size_t at = text.find('<'); at != text.npos; at = text.find('<', at)) {
        const std::string_view tag = text.substr(at + 1, text.find('<', at + 1) - at - 1);
        at += tag.size() + 1;
        size_t count = 0;
        for (size_t in = 0; tag.size() > 4 * mostAttributes && in < tag.size() && tag[in] != '>'; ++in) {
            if (tag[in] == '"' || tag[in] == '\'') {
                in = std::min(tag.find(tag[in], in + 1), tag.size());
                ++count;
            }
        }
        if (count > mostAttributes && !tag.starts_with('!'))
            return true;
    }
    return false;
}

class SaxReader
{
public:
    explicit SaxReader(XmlListener &listener) : m_listener(listener) {}

    Failure read(std::string_view text, XmlEncoding encoding)
    {
        static std::once_flag once;
        std::call_once(once, xmlInitParser);
        // libxml2 would print the faults of an encoding, before it ends the document as cut off. Each thread has a
        // handler.
        xmlSetStructuredErrorFunc(nullptr, [](void *, auto *) {});
        // Scripts often print a blank line before the declaration.
        for (; !text.empty() && isSpace(text.front()); text.remove_prefix(1))
            m_linesBefore += text.front() == '\n' ? 1 : 0;
        const Handle<xmlParserCtxt, xmlFreeParserCtxt> parser(
            text.empty() || text.size() > INT_MAX ? nullptr : xmlCreateMemoryParserCtxt(text.data(), int(text.size())));
        if (!parser)
            return Error{Tr::tr("the file is empty")};
        m_parser = parser.get();
        m_room = std::min<size_t>(freeExpansion + 10 * text.size(), INT_MAX);
        // The limits on depth and expansion are ours, and no external entity is ever handed to the parser.
        xmlCtxtUseOptions(m_parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE
                                        | (encoding == XmlEncoding::Utf8 ? XML_PARSE_IGNORE_ENC : 0));
        m_parser->_private = this;
        listen(*m_parser->sax);
        xmlParseDocument(m_parser);
        xmlFreeDoc(m_parser->myDoc);
        if (!m_parser->wellFormed)
            fail(Error{});
        return m_failure;
    }

private:
    static SaxReader &of(void *parser)
    {
        return *static_cast<SaxReader *>(static_cast<xmlParserCtxt *>(parser)->_private);
    }

    static void listen(xmlSAXHandler &sax)
    {
        sax.internalSubset = [](void *parser, const xmlChar *name, const xmlChar *publicId, const xmlChar *systemId) {
            xmlSAX2InternalSubset(parser, name, publicId, systemId);
            of(parser).fail(of(parser).m_listener.declareType());
        };
        sax.externalSubset = nullptr;
        sax.resolveEntity = nullptr;
        sax.reference = nullptr;
        sax.getEntity = [](void *parser, const xmlChar *name) { return of(parser).entity(parser, name, false); };
        sax.getParameterEntity = [](void *parser, const xmlChar *name) {
            return of(parser).entity(parser, name, true);
        };
        sax.startElementNs = [](void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *space,
                                int spaces, const xmlChar **namespaces, int count, int, const xmlChar **attributes) {
            of(parser).open({viewOf(prefix), viewOf(name), viewOf(space)}, {namespaces, 2 * size_t(spaces)},
                            {attributes, 5 * size_t(count)});
            of(parser).stopIfFailed(parser);
        };
        sax.endElementNs = [](void *parser, const xmlChar *, const xmlChar *, const xmlChar *) {
            if (SaxReader &reader = of(parser); !reader.m_failure)
                reader.fail(reader.m_listener.close());
        };
        sax.characters = sax.ignorableWhitespace = sax.cdataBlock = [](void *parser, const xmlChar *text, int size) {
            of(parser).m_listener.addText(viewOf(text, size));
        };
        sax.comment = [](void *parser, const xmlChar *text) { of(parser).m_listener.addComment(viewOf(text)); };
        sax.processingInstruction = [](void *parser, const xmlChar *target, const xmlChar *text) {
            of(parser).m_listener.addInstruction(viewOf(target), viewOf(text));
        };
        sax.serror = [](void *parser, auto *error) {
            if (static_cast<xmlParserCtxt *>(parser)->_private && of(parser).isFault(*error))
                of(parser).fail(Error{toQt(error->message ? error->message : "").simplified()});
        };
    }

    bool isFault(const xmlError &error) const
    {
        // libxml2 wants a namespace to be a URI, though an IRI will do.
        const bool isOfNamespaces =
            error.domain == XML_FROM_NAMESPACE && error.level == XML_ERR_ERROR && error.code != XML_WAR_NS_URI;
        return error.level == XML_ERR_FATAL || (isOfNamespaces && m_listener.checksNamespaces());
    }

    void fail(Failure failure)
    {
        if (m_failure || !failure)
            return;
        m_failure = std::move(failure);
        m_failure->line = m_linesBefore + (m_parser->inputNr > 0 ? m_parser->inputTab[0]->line : 1);
    }

    void stopIfFailed(void *parser) const
    {
        if (m_failure)
            xmlStopParser(static_cast<xmlParserCtxt *>(parser));
    }

    void spend(size_t bytes)
    {
        if (bytes > m_room)
            fail(Error{Tr::tr("its entities or default attributes expand too far")});
        m_room -= std::min(bytes, m_room);
    }

    /// The DTDs that documents name mostly declare HTML's characters.
    xmlEntity *characterOfHtml(const xmlChar *name) const
    {
        const htmlEntityDesc *known =
            m_parser->hasExternalSubset || m_parser->extSubURI ? htmlEntityLookup(name) : nullptr;
        if (!known || !m_parser->myDoc)
            return nullptr;
        const std::string reference = "&#" + std::to_string(known->value) + ';';
        return xmlAddDocEntity(m_parser->myDoc, name, XML_INTERNAL_GENERAL_ENTITY, nullptr, nullptr,
                               reinterpret_cast<const xmlChar *>(reference.c_str()));
    }

    xmlEntity *entity(void *parser, const xmlChar *name, bool isParameter)
    {
        xmlEntity *found =
            isParameter ? xmlGetParameterEntity(m_parser->myDoc, name) : xmlGetDocEntity(m_parser->myDoc, name);
        if (!found && !isParameter)
            found = characterOfHtml(name);
        if (found && (found->SystemID || found->ExternalID))
            found = nullptr;
        if (found)
            spend(costOfReference + size_t(found->length));
        else if (!m_parser->inSubset)
            fail(Error{Tr::tr("the entity &%1; is not defined in the document itself").arg(toQt(viewOf(name)))});
        stopIfFailed(parser);
        return m_failure ? nullptr : found;
    }

    void open(const XmlName &name, std::span<const xmlChar *> namespaces, std::span<const xmlChar *> attributes)
    {
        m_attributes.clear();
        for (size_t at = 0; at < namespaces.size(); at += 2)
            m_attributes.push_back({{"xmlns", viewOf(namespaces[at])}, viewOf(namespaces[at + 1])});
        // Each is a name, a prefix, a namespace, and the start and end of the value.
        for (size_t at = 0; at < attributes.size(); at += 5) {
            m_attributes.push_back({{viewOf(attributes[at + 1]), viewOf(attributes[at]), viewOf(attributes[at + 2])},
                                    viewOf(attributes[at + 3], attributes[at + 4] - attributes[at + 3])});
        }
        for (const XmlAttribute &attribute : m_attributes)
            spend(attribute.name.prefix.size() + attribute.name.local.size() + attribute.value.size());
        const std::span<const XmlAttribute> all = m_attributes;
        if (!m_failure)
            fail(m_listener.open({name, all.first(namespaces.size() / 2), all.subspan(namespaces.size() / 2)}));
    }

    XmlListener &m_listener;
    xmlParserCtxt *m_parser = nullptr;
    std::vector<XmlAttribute> m_attributes;
    size_t m_room = 0;
    int m_linesBefore = 0;
    Failure m_failure;
};

} // namespace

std::optional<std::string_view> XmlTag::attribute(std::string_view qualified) const
{
    const auto *found = findIf(attributes, [=](const XmlAttribute &one) { return one.name.qualified() == qualified; });
    return found ? std::optional(found->value) : std::nullopt;
}

std::optional<std::string_view> XmlTag::attribute(std::string_view space, std::string_view local) const
{
    const auto *found =
        findIf(attributes, [=](auto &one) { return one.name.space == space && one.name.local == local; });
    return found ? std::optional(found->value) : std::nullopt;
}

Failure readXml(std::string_view bytes, XmlEncoding encoding, XmlListener &listener)
{
    if (hasCrowdedTag(bytes))
        return Error{Tr::tr("an element has more than %1 attributes").arg(mostAttributes)};
    return SaxReader(listener).read(bytes, encoding);
}

bool hasXmlRoot(std::string_view bytes, const std::function<bool(const XmlTag &)> &test)
{
    struct RootListener : XmlListener
    {
        std::function<bool(const XmlTag &)> test;
        bool hasPassed = false;

        Failure open(const XmlTag &tag) override
        {
            hasPassed = test(tag);
            return Error();
        }
    } listener;
    listener.test = test;
    std::ignore = readXml(bytes, XmlEncoding::Declared, listener);
    return listener.hasPassed;
}

bool isWellFormedXml(std::string_view utf8)
{
    struct StrictListener : XmlListener
    {
        bool checksNamespaces() const override { return true; }
    } listener;
    return !readXml(utf8, XmlEncoding::Utf8, listener);
}

} // namespace sowl
