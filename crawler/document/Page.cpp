#include "crawler/document/Page.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/CsvParser.h"
#include "crawler/document/FeedText.h"
#include "crawler/document/HtmlParser.h"
#include "crawler/document/JsonTree.h"
#include "crawler/document/Table.h"
#include "crawler/document/Text.h"
#include "crawler/document/Workbook.h"
#include "crawler/document/WorkbookType.h"
#include "crawler/document/XPathMirror.h"
#include "crawler/document/XmlParser.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

/// Many files that are called XHTML were saved by a browser, as HTML.
Result<Document> treeOfXhtml(std::string text, size_t mostNesting, QStringList &remarks)
{
    Result<Document> tree = parseXhtml(text, mostNesting);
    if (tree || tree.error().reason == reason::nesting)
        return tree;
    remarks += Tr::tr("this XHTML is read as HTML, since %1").arg(tree.error().message);
    return parseHtml(std::move(text), {mostNesting});
}

Result<Document> treeOfText(std::string text, std::string_view type, std::string_view url, size_t mostNesting,
                            const std::optional<HeaderRange> &headerRows, QStringList &remarks)
{
    switch (kindOf(type)) {
    case DocumentKind::Html:
        return type == xhtmlType ? treeOfXhtml(std::move(text), mostNesting, remarks)
                                 : parseHtml(std::move(text), {mostNesting});
    case DocumentKind::Xml:
        return feedTypeOf(text).empty() ? parseXml(text, mostNesting) : parseXml(mendFeed(text), mostNesting);
    case DocumentKind::Json: return parseJsonDocument(text, mostNesting, isJsonLinesType(type));
    default: break;
    }
    auto sheet = parseCsv(text, type);
    if (!sheet)
        return sheet.error();
    sheet->name = sheetNameOf(url);
    std::vector<Sheet> sheets;
    sheets.push_back(std::move(*sheet));
    return treeOfSheets(std::move(sheets), remarks, headerRows);
}

Declaration declarationOf(DocumentKind kind)
{
    if (kind == DocumentKind::Html)
        return Declaration::Html;
    return kind == DocumentKind::Xml ? Declaration::Xml : Declaration::None;
}

std::string xmlBaseAt(const Document &document, NodeId node, std::string url)
{
    std::vector<std::string_view> bases;
    for (node = node == 0 ? document.firstElement(0) : node; node != noNode; node = document.parent(node)) {
        if (const auto base = document.attribute(node, "xml:base"))
            bases.push_back(*base);
    }
    for (auto base = bases.rbegin(); base != bases.rend(); ++base)
        url = resolveUrl(*base, url).value_or(url);
    return url;
}

uint32_t visibleBytesOf(std::string_view text)
{
    // The bytes of a no-break space are left out wherever they stand: this is only a lower bound.
    const auto isVisible = [](char c) { return !isSpace(c) && c != '\xC2' && c != '\xA0'; };
    uint32_t count = 0;
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        if (isAscii(text[at]))
            count += isSpace(text[at++]) ? 0 : 1;
        else if (QChar::category(nextCodePoint(text, at)) != QChar::Other_Format)
            count += uint32_t(std::ranges::count_if(text.substr(start, at - start), isVisible));
    }
    return count;
}

} // namespace

Page::Page(Document document, std::string url, std::string encoding, bool hasMisfitBytes, DocumentKind kind)
    : m_document(std::move(document)), m_url(std::move(url)), m_encoding(std::move(encoding)),
      m_hasMisfitBytes(hasMisfitBytes), m_kind(kind)
{
}

Page::Page(Page &&) noexcept = default;
Page &Page::operator=(Page &&) noexcept = default;
Page::~Page() = default;

Result<Page> Page::parse(std::string_view bytes, std::string_view contentType, std::string url,
                         std::string_view encodingSetting, size_t mostNesting, const std::atomic<bool> *stop,
                         const std::optional<HeaderRange> &headerRows)
{
    const std::string type = mediaTypeOf(bytes, contentType, url);
    const DocumentKind kind = kindOf(type);
    if (kind == DocumentKind::Other)
        return Error{Tr::tr("this is a document of type %1, which selectors cannot read").arg(toQt(type)), 0,
                     reason::unreadable};
    QStringList remarks;
    const auto pageOf = [&](Result<Document> tree, const std::string &encoding, bool hasMisfits) -> Result<Page> {
        if (!tree)
            return tree.error();
        Page page(std::move(*tree), std::move(url), encoding, hasMisfits, kind);
        page.m_remarks = remarks;
        return page;
    };
    if (isWorkbookType(type)) {
        auto sheets = readWorkbook(bytes, remarks, stop);
        return sheets ? pageOf(treeOfSheets(std::move(*sheets), remarks, headerRows), "UTF-8", false) : sheets.error();
    }
    DecodedPage decoded = decodePage(bytes, encodingSetting, contentType, declarationOf(kind));
    if (!decoded.isKnown)
        return unknownEncoding(decoded.encoding);
    return pageOf(treeOfText(std::move(decoded.text), type, url, mostNesting, headerRows, remarks), decoded.encoding,
                  decoded.hasMisfits);
}

std::optional<std::string> Page::resolve(std::string_view link, NodeId at)
{
    if (m_kind != DocumentKind::Html)
        return resolveUrl(link, xmlBaseAt(m_document, at, m_url));
    for (NodeId node = 0; m_baseUrl.empty() && node < m_document.size(); ++node) {
        if (const auto href = m_document.is(node, "base") ? m_document.attribute(node, "href") : std::nullopt)
            m_baseUrl = isScriptLink(*href) ? m_url : resolveUrl(*href, m_url).value_or(m_url);
    }
    if (m_baseUrl.empty())
        m_baseUrl = m_url;
    return resolveUrl(link, m_baseUrl, m_encoding);
}

const Table *Page::tableOf(NodeId node)
{
    const NodeId element = m_kind == DocumentKind::Html ? m_document.closest(node, {"table"}) : noNode;
    if (element == noNode)
        return nullptr;
    const size_t mostCost = (size_t(128) << 20) + 8 * m_document.byteSize();
    std::unique_ptr<Table> &table = m_tables[element];
    if (!table) {
        table = std::make_unique<Table>(m_document, element, mostCost - std::min(m_tablesCost, mostCost));
        m_tablesCost += table->cost();
    }
    if (m_tablesCost > mostCost)
        fail({Tr::tr("the page's tables cover millions of places, or hold one another too deeply"), 0,
              reason::unreadable});
    return table.get();
}

Page::TypeRank Page::typeRank(NodeId element)
{
    if (m_typeRanks.empty()) {
        m_typeRanks.resize(m_document.size());
        for (NodeId parent = 0; parent < m_document.size(); ++parent) {
            std::map<std::string_view, uint32_t> counts;
            const NodeId first = m_document.firstElement(parent);
            for (NodeId child = first; child != noNode; child = m_document.nextElement(child))
                m_typeRanks[child].before = counts[m_document.name(child)]++;
            for (NodeId child = first; child != noNode; child = m_document.nextElement(child))
                m_typeRanks[child].after = --counts[m_document.name(child)];
        }
    }
    return m_typeRanks[element];
}

Page::TextSize Page::textSizeOf(NodeId node)
{
    if (m_textSizes.empty()) {
        m_textSizes.resize(m_document.size());
        for (NodeId at = m_document.size(); at-- > 1;) {
            const NodeId parent = m_document.parent(at);
            if (m_document.kind(at) == Document::Kind::Text && !m_document.isUnread(parent))
                m_textSizes[at].shown = m_textSizes[at].whole = visibleBytesOf(m_document.data(at));
            m_textSizes[parent].whole += m_textSizes[at].whole;
            if (m_textSizes[at].shown > 0 && !isHidden(m_document, at))
                m_textSizes[parent].shown += m_textSizes[at].shown;
        }
    }
    return m_textSizes[node];
}

XPathMirror &Page::xpathMirror()
{
    if (!m_xpathMirror)
        m_xpathMirror = std::make_unique<XPathMirror>(m_document);
    return *m_xpathMirror;
}

uint64_t Page::newQuestion()
{
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

bool Page::verdictOn(uint64_t question, NodeId node, const std::function<bool()> &decide)
{
    const auto [entry, isNew] = m_verdicts.try_emplace({question, node});
    if (isNew)
        entry->second = decide();
    return entry->second;
}

void Page::fail(Error cause)
{
    if (!m_failure)
        m_failure = std::move(cause);
}

} // namespace sowl
