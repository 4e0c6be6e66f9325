#include "crawler/document/WorkbookPart.h"

#include "crawler/document/WorkbookErrors.h"
#include "ontology/Handle.h"

#include <QRegularExpression>

#include <libxml/parser.h>

#include <mutex>

namespace sowl {
namespace {

/// libxml2 compares each attribute of an element with all before it, and looks through all namespaces for each name.
constexpr int mostAttributes = 256;
/// In what was read since the last tag or text. It stops a crowded tag before libxml2 has all of it.
constexpr ptrdiff_t mostEqualsSigns = 16384;
constexpr size_t mostTextBytes = 16 << 20;
/// An attribute is a name, a prefix, a namespace, and the start and end of its value.
constexpr size_t fieldsOfAttribute = 5;

const char *charsOf(const xmlChar *text)
{
    return reinterpret_cast<const char *>(text);
}

class PartParser
{
public:
    PartParser(Zip &zip, std::string_view name, const PartHandlers &handlers)
        : m_zip(zip), m_name(name), m_handlers(handlers)
    {
    }

    Failure parse()
    {
        static std::once_flag once;
        std::call_once(once, xmlInitParser);
        xmlSetStructuredErrorFunc(nullptr, [](void *, auto *) {});
        xmlSAXHandler sax = callbacks();
        const auto read = [](void *self, char *buffer, int size) { return of(self).read({buffer, size_t(size)}); };
        const Handle<xmlParserCtxt, xmlFreeParserCtxt> parser(
            xmlCreateIOParserCtxt(&sax, this, read, nullptr, this, XML_CHAR_ENCODING_NONE));
        if (!parser)
            return damagedWorkbookPart(m_name);
        m_parser = parser.get();
        xmlCtxtUseOptions(m_parser, XML_PARSE_NONET | XML_PARSE_NOENT);
        xmlParseDocument(m_parser);
        if (m_zip.isTooLarge())
            return overfullWorkbook();
        if (!m_failure && (!m_parser->wellFormed || !m_isWhole))
            return damagedWorkbookPart(m_name);
        return m_failure;
    }

private:
    static PartParser &of(void *self) { return *static_cast<PartParser *>(self); }

    static xmlSAXHandler callbacks()
    {
        xmlSAXHandler sax{};
        sax.initialized = XML_SAX2_MAGIC;
        // A workbook needs no DTD, so there are no entities to expand or load.
        sax.internalSubset = [](void *self, const xmlChar *, const xmlChar *, const xmlChar *) {
            of(self).stopAt(damagedWorkbookPart(of(self).m_name));
        };
        sax.startElementNs = [](void *self, const xmlChar *name, const xmlChar *, const xmlChar *, int,
                                const xmlChar **, int count, int, const xmlChar **attributes) {
            of(self).stopAt(of(self).open(charsOf(name), {attributes, fieldsOfAttribute * size_t(count)}));
        };
        sax.endElementNs = [](void *self, const xmlChar *name, const xmlChar *, const xmlChar *) {
            of(self).stopAt(of(self).close(charsOf(name)));
        };
        sax.characters = sax.ignorableWhitespace = sax.cdataBlock = [](void *self, const xmlChar *text, int size) {
            of(self).addText({charsOf(text), size_t(size)});
        };
        return sax;
    }

    /// Ending the input stops libxml2 safely at any point.
    int read(std::span<char> buffer)
    {
        const bool goesOn = !m_failure && m_equalsSigns <= mostEqualsSigns && (!m_parser || m_parser->wellFormed);
        const std::optional<size_t> count = goesOn ? m_zip.read(buffer) : std::nullopt;
        if (!count)
            return -1;
        m_isWhole = *count == 0;
        m_equalsSigns += std::ranges::count(buffer.first(*count), '=');
        return int(*count);
    }

    void stopAt(Failure failure)
    {
        if (!failure)
            return;
        m_failure = std::move(failure);
        xmlStopParser(m_parser);
    }

    Failure open(std::string_view name, std::span<const xmlChar *> attributes)
    {
        m_equalsSigns = 0;
        m_text.clear();
        if (attributes.size() > fieldsOfAttribute * mostAttributes || m_parser->nsNr > 2 * mostAttributes)
            return damagedWorkbookPart(m_name);
        if (m_skippedDepth > 0 || name == "extLst" || name == "Choice" || name == "rPh") {
            ++m_skippedDepth;
            return {};
        }
        return m_handlers.open ? m_handlers.open(name, PartAttributes(attributes)) : Failure();
    }

    Failure close(std::string_view name)
    {
        if (m_skippedDepth > 0) {
            --m_skippedDepth;
            return {};
        }
        Failure failure = m_handlers.close ? m_handlers.close(name, m_text) : Failure();
        m_text.clear();
        return failure;
    }

    void addText(std::string_view text)
    {
        m_equalsSigns = 0;
        if (m_text.size() > mostTextBytes)
            m_failure = overfullWorkbook();
        else
            m_text += text;
    }

    Zip &m_zip;
    std::string_view m_name;
    const PartHandlers &m_handlers;
    xmlParserCtxt *m_parser = nullptr;
    std::string m_text;
    size_t m_skippedDepth = 0;
    ptrdiff_t m_equalsSigns = 0;
    bool m_isWhole = false; ///< Only at its end is a file's checksum known to be right.
    Failure m_failure;
};

} // namespace

std::string_view PartAttributes::text(std::string_view name) const
{
    for (size_t at = 0; at < m_fields.size(); at += fieldsOfAttribute) {
        if (name == charsOf(m_fields[at]))
            return {charsOf(m_fields[at + 3]), charsOf(m_fields[at + 4])};
    }
    return {};
}

Failure readPart(Zip &zip, std::string_view name, const PartHandlers &handlers)
{
    if (!zip.open(name))
        return zip.isTooLarge() ? overfullWorkbook() : damagedWorkbookPart(name);
    return PartParser(zip, name, handlers).parse();
}

std::string unescapedXlsxText(std::string_view text)
{
    if (text.find("_x") == text.npos)
        return std::string(text);
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    const QString escaped = toQt(text);
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(escaped)) {
        plain += QStringView(escaped).sliced(end, match.capturedStart() - end);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        end = match.capturedEnd();
    }
    return plain.append(QStringView(escaped).sliced(end)).remove(QChar(0)).toStdString();
}

} // namespace sowl
