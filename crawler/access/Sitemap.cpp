#include "crawler/access/Sitemap.h"

#include "crawler/access/Listing.h"
#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/FeedText.h"
#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/TextScan.h"
#include "ontology/Utf8.h"
#include "ontology/XmlReader.h"

namespace sowl {
namespace {

/// A document's kind must show within these.
constexpr size_t headBytes = 8192;

Error damaged(const QString &cause)
{
    return {Tr::tr("the sitemap cannot be read: %1").arg(cause), 0, reason::unreadable};
}

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

/// A script may print a notice before the document.
std::string_view fromFirstTag(std::string_view text)
{
    return text.substr(std::min(text.find('<'), text.size()));
}

/// Names lose the root's prefix and keep any other, so that `image:loc` is no `loc`.
class TreeReader : public XmlListener
{
public:
    explicit TreeReader(size_t mostNesting) : m_mostNesting(mostNesting) {}

    Failure open(const XmlTag &tag) override
    {
        endText();
        const std::string name = tag.name.qualified();
        if (m_depth == 0)
            m_prefix = name.substr(0, name.find(':') + 1);
        if (++m_depth > m_mostNesting)
            return Error{Tr::tr("the sitemap nests more than %1 elements (--max-nesting)").arg(m_mostNesting), 0,
                         reason::nesting};
        builder.openElement(toLower(name.substr(name.starts_with(m_prefix) ? m_prefix.size() : 0)), false);
        for (const XmlAttribute &attribute : tag.attributes)
            builder.addAttribute(attribute.name.qualified(), attribute.value);
        return {};
    }

    void addText(std::string_view text) override { m_text += text; }

    Failure close() override
    {
        endText();
        --m_depth;
        builder.closeElement();
        return {};
    }

    DocumentBuilder builder;

private:
    void endText()
    {
        if (!std::ranges::all_of(m_text, isSpace))
            builder.addText(m_text);
        m_text.clear();
    }

    size_t m_mostNesting;
    size_t m_depth = 0;
    std::string m_prefix;
    std::string m_text;
};

/// Sitemaps have the slips of feeds, above all a bare `&` in an address.
Result<Document> readXmlSitemap(std::string_view bytes, size_t mostNesting)
{
    // The protocol allows only UTF-8, but Latin-1 is read if it is declared.
    DecodedPage decoded = decodePage(bytes, {}, {}, Declaration::Xml);
    if (decoded.encoding != encodingNamed("latin1"))
        decoded = decodePage(bytes, "utf-8", {});
    TreeReader reader(mostNesting);
    const Failure failure = readXml(mendFeed(fromFirstTag(decoded.text)), XmlEncoding::Utf8, reader);
    if (!failure)
        return reader.builder.finish(false);
    if (failure->reason == reason::nesting)
        return *failure;
    return damaged(Tr::tr("its XML is cut off or malformed: %1").arg(failure->message));
}

std::vector<std::string_view> filledLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (const std::string_view piece : piecesOf(text, [](char c) { return c == '\r' || c == '\n'; })) {
        if (const std::string_view line = trimmed(piece); !line.empty())
            lines.push_back(line);
    }
    return lines;
}

/// Whether it is a web address and nothing more.
bool isBareAddress(std::string_view line)
{
    return isWebUrl(line) && !originOf(line).empty() && line.find_first_of(" \t<\"") == line.npos;
}

bool isTextSitemap(std::string_view text)
{
    const std::vector<std::string_view> lines = filledLinesOf(text);
    return 2 * size_t(std::ranges::count_if(lines, isBareAddress)) > lines.size() && isBareAddress(lines.front());
}

Document urlsetOf(const auto &addresses)
{
    DocumentBuilder builder;
    builder.openElement("urlset", false);
    for (const std::string_view address : addresses) {
        builder.openElement("url", false);
        builder.openElement("loc", false);
        builder.addText(address);
        builder.closeElement();
        builder.closeElement();
    }
    builder.closeElement();
    return builder.finish(false);
}

Result<Document> readText(std::string_view bytes)
{
    const Result<std::string> text = decodeTextFile(QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())));
    if (!text)
        return damaged(text.error().message);
    std::vector<std::string_view> lines = filledLinesOf(*text);
    std::erase_if(lines, [](std::string_view line) { return line.starts_with('#'); });
    return urlsetOf(lines);
}

std::optional<Result<Document>> readUnpacked(std::string_view bytes, size_t mostNesting)
{
    const std::string head = decodeLeniently(bytes.substr(0, headBytes)).toStdString();
    if (isOneOf(withoutPrefix(rootNameOf(fromFirstTag(head))), {"urlset", "sitemapindex"}))
        return readXmlSitemap(bytes, mostNesting);
    if (isTextSitemap(head))
        return readText(bytes);
    return {};
}

/// Empty if the entry names no page.
std::string pageOfEntry(Page &feed, NodeId entry)
{
    const Document &document = feed.document();
    const auto attribute = [&](NodeId node, std::string_view name) {
        return trimmed(document.attribute(node, name).value_or(""));
    };
    // In the order of their worth.
    std::string ofPage, ofOtherType, id(attribute(entry, "rdf:about"));
    for (NodeId child = document.firstElement(entry); child != noNode; child = document.nextElement(child)) {
        const std::string_view name = withoutPrefix(document.name(child));
        if (name == "id" || (name == "guid" && !equalIgnoringCase(attribute(child, "isPermaLink"), "false")))
            id = textOf(document, {child});
        if (name != "link" || !isOneOf(attribute(child, "rel"), {"", "alternate"}))
            continue;
        const std::string_view type = attribute(child, "type");
        std::string &link = type.empty() || type.find("html") != type.npos ? ofPage : ofOtherType;
        if (!link.empty())
            continue;
        link = document.attribute(child, "href") ? std::string(attribute(child, "href")) : textOf(document, {child});
        if (!link.empty() && link.find(misfitMark) == link.npos)
            link = feed.resolve(link, child).value_or(link);
    }
    if (!ofPage.empty() || !ofOtherType.empty())
        return ofPage.empty() ? ofOtherType : ofPage;
    return isBareAddress(id) ? id : std::string();
}

} // namespace

std::optional<Result<Document>> readSitemap(std::string_view bytes, const Limits &limits)
{
    return readUnpacked(bytes, limits.nesting);
}

std::optional<Result<Page>> readFeed(const Download &download, std::string_view encodingSetting, const Limits &limits)
{
    const std::string_view bytes = download.body;
    if (feedTypeOf(bytes).empty())
        return {};
    const std::string &type = download.contentType;
    const std::string parameters = type.substr(std::min(type.find(';'), type.size()));
    return Page::parse(bytes, "application/xml" + parameters, download.url, encodingSetting, limits.nesting);
}

Document sitemapOfFeed(Page &feed)
{
    const Document &document = feed.document();
    std::vector<std::string> addresses;
    for (NodeId node = document.firstElement(0); node < document.size();) {
        const std::string_view name = document.isElement(node) ? withoutPrefix(document.name(node)) : "";
        if (name == "item" || name == "entry")
            addresses.push_back(pageOfEntry(feed, node));
        node = isOneOf(name, {"rss", "RDF", "feed", "channel"}) ? node + 1 : document.end(node);
    }
    return urlsetOf(addresses);
}

std::optional<SitemapEntries> entriesOfSitemap(const Document &document)
{
    const NodeId root = document.firstElement(0);
    if (root == noNode || !isOneOf(document.name(root), {"urlset", "sitemapindex"}))
        return {};
    SitemapEntries entries{document.is(root, "sitemapindex")};
    for (NodeId entry = document.firstElement(root); entry != noNode; entry = document.nextElement(entry)) {
        if (!document.is(entry, entries.areSitemaps ? "sitemap" : "url"))
            continue;
        NodeId place = document.firstElement(entry);
        while (place != noNode && !document.is(place, "loc"))
            place = document.nextElement(place);
        entries.addresses.push_back(place == noNode ? std::string() : textOf(document, {place}));
    }
    return entries;
}

} // namespace sowl
