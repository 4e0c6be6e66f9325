#include "crawler/document/MediaType.h"

#include "crawler/base/ArchiveAddress.h"
#include "crawler/base/Url.h"
#include "crawler/document/CsvParser.h"
#include "crawler/document/FeedText.h"
#include "crawler/document/JsonTree.h"
#include "crawler/document/Packings.h"
#include "crawler/document/Text.h"
#include "crawler/document/WorkbookType.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace sowl {
namespace {

/// What a document is must show within these.
constexpr size_t headBytes = 16384;

bool isGeneric(std::string_view type)
{
    return isOneOf(type, {"", "text/plain", "application/octet-stream", "binary/octet-stream", "application/binary",
                          "application/download", "application/x-download", "application/force-download",
                          "application/unknown",
                          // What is compressed has been unpacked by now.
                          "application/gzip", "application/x-gzip", "application/x-bzip2", "application/x-bzip",
                          "application/x-xz", "application/zstd"});
}

std::string_view typeOfExtension(std::string_view extension)
{
    static const std::map<std::string, std::string_view> types{
        {"html", "text/html"},
        {"htm", "text/html"},
        {"xhtml", xhtmlType},
        {"xml", "application/xml"},
        {"rss", "application/rss+xml"},
        {"atom", "application/atom+xml"},
        {"svg", "image/svg+xml"},
        {"json", "application/json"},
        {"geojson", "application/geo+json"},
        {"jsonl", "application/jsonl"},
        {"ndjson", "application/jsonl"},
        {"csv", "text/csv"},
        {"tsv", "text/tab-separated-values"},
        {"xls", xlsType},
        {"xlsx", xlsxType},
        {"xlsm", xlsxType},
        {"ods", odsType},
        {"pdf", "application/pdf"},
        {"ttl", "text/turtle"},
        {"n3", "text/n3"},
        {"nt", "application/n-triples"},
        {"nq", "application/n-quads"},
        {"trig", "application/trig"},
        {"rdf", "application/rdf+xml"},
        {"rdfs", "application/rdf+xml"},
        {"owl", "application/rdf+xml"},
        {"owx", "application/owl+xml"},
        {"jsonld", "application/ld+json"},
    };
    const auto found = types.find(toLower(extension));
    return found == types.end() ? std::string_view() : found->second;
}

/// By the path, else by a query such as `file=towns.csv` or `format=csv`.
std::string_view typeOfAddress(std::string_view url)
{
    url = url.substr(0, url.find('#'));
    if (const auto inArchive = ArchiveAddress::of(url))
        return typeOfName(inArchive->path);
    const size_t query = std::min(url.find('?'), url.size());
    std::string_view type = typeOfName(url.substr(0, query));
    for (size_t start = query + 1, end = 0; type.empty() && start < url.size(); start = end + 1) {
        end = std::min(url.find('&', start), url.size());
        const std::string_view field = url.substr(start, end - start);
        const size_t equals = field.find('=');
        const std::string key = toLower(field.substr(0, equals));
        const bool namesFormat = key.ends_with("format") || isOneOf(key, {"output", "type", "ext", "fmt", "f"});
        type = namesFormat ? typeOfExtension(field.substr(equals + 1)) : typeOfName(field);
    }
    return type;
}

std::string_view typeOfTriples(const QString &head)
{
    static const QString comments = QStringLiteral(R"(\A(?:\s++|#[^\n]*+)*+)");
    static const QString node = QStringLiteral(R"((?:<[a-zA-Z][-+.\w]*:[^\s<>"]*>|_:\S+)\s*)");
    static const QString literal = QStringLiteral(R"("(?:[^"\\\n]|\\.)*+"(?:@[-\w]+|\^\^<[^\s>]*>)?\s*)");
    static const QString triple = comments + node + node + "(?:" + node + u'|' + literal + u')';
    static const QRegularExpression quad(triple + node + "\\.");
    static const QRegularExpression turtle(comments + R"((?:(?i:@?prefix\s+[^\s:]*:\s*<|@?base\s*<)|)" + node
                                           + R"((?:<\w+:/|<urn:|a\s+[<\w])))");
    if (head.contains(quad))
        return "application/n-quads";
    return head.contains(turtle) ? "text/turtle" : "";
}

/// Nothing unless the text begins with a tag.
std::string_view typeOfMarkup(const QString &head, std::string_view bytes)
{
    static const QRegularExpression start(
        QStringLiteral(R"(\A\s*+(<\?xml\s[^>]*+>)?(?:\s++|<\?.*?\?>|<!--.*?-->|<!(?:[^>[]++|\[.*?\])*+>)*+)"
                       R"(<((?:[-.\w]+:)?([-.\w]+))[\s/>])"),
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = start.match(head);
    if (!match.hasMatch())
        return head.trimmed().startsWith(u'<') ? "text/html" : "";
    const std::string root = match.captured(3).toLower().toStdString();
    if (root == "rdf")
        return "application/rdf+xml";
    // The reader of sitemaps makes a tree of its own, and a template may be written for that of HTML.
    if (isOneOf(root, {"html", "urlset", "sitemapindex"}))
        return "text/html";
    const bool isHtmlTag =
        isOneOf(root, {"head",   "body", "title",  "script", "style",  "main",    "article", "section", "header",
                       "footer", "nav",  "div",    "span",   "p",      "pre",     "table",   "tbody",   "tr",
                       "ul",     "ol",   "li",     "dl",     "form",   "a",       "b",       "i",       "h1",
                       "h2",     "h3",   "center", "font",   "select", "frameset"});
    const bool isOneElement = trimmed(bytes).ends_with("</" + match.captured(2).toStdString() + '>');
    return match.hasCaptured(1) || (isOneElement && !isHtmlTag) ? "application/xml" : "text/html";
}

std::string_view typeOfJson(const QString &head, std::string_view bytes)
{
    static const QRegularExpression member(QStringLiteral(R"(\A[\s[]*+\{\s*+"(?:[^"\\]|\\.)*+"\s*+:)"));
    static const QRegularExpression bracket(QStringLiteral(R"(\A\s*+[{[])"));
    const auto isJsonLines = [&] {
        const std::string_view text = trimmed(bytes);
        return text.ends_with(']') && isJson(text.substr(0, text.find('\n')))
               && isJson(text.substr(text.rfind('\n') + 1));
    };
    if (!head.contains(member) && !(head.contains(bracket) && (isJson(bytes) || isJsonLines())))
        return {};
    return head.contains(QLatin1String("\"@context\"")) ? "application/ld+json" : "application/json";
}

std::string typeOfBinary(std::string_view bytes, std::string_view url)
{
    return QMimeDatabase()
        .mimeTypeForFileNameAndData(toQt(withoutQuery(url)),
                                    QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())))
        .name()
        .toStdString();
}

QString headOf(std::string_view bytes)
{
    return decodeLeniently(bytes.substr(0, headBytes));
}

std::string_view typeOfText(const QString &head, std::string_view bytes)
{
    std::string_view type = typeOfTriples(head);
    if (type.empty())
        type = typeOfMarkup(head, bytes);
    return type.empty() ? typeOfJson(head, bytes) : type;
}

/// Whether there is no tag outside its strings.
bool isFreeOfTags(std::string_view json)
{
    bool isInString = false;
    for (size_t at = 0; at < json.size(); at += json[at] == '\\' ? 2 : 1) {
        isInString ^= json[at] == '"';
        if (json[at] == '<' && !isInString)
            return false;
    }
    return true;
}

/// Scripts on servers call all that they print HTML, unless they are told otherwise.
std::string_view typeOfClaimedHtml(std::string_view bytes, std::string_view claimed)
{
    if (const std::string_view type = feedTypeOf(bytes); !type.empty())
        return type;
    const auto first = std::ranges::find_if_not(bytes, isSpace);
    if (first == bytes.end() || *first == '<')
        return claimed;
    const std::string_view type = typeOfJson(headOf(bytes), bytes);
    return !type.empty() && isFreeOfTags(bytes) ? type : claimed;
}

/// Windows gives any CSV file Excel's type, and sites give that type to HTML tables.
std::string_view typeOfTable(std::string_view bytes, std::string_view claimed)
{
    if (const std::string_view type = workbookTypeOf(bytes); !type.empty())
        return type;
    if (!isWorkbookType(claimed))
        return claimed;
    const QString head = headOf(bytes);
    if (head.isEmpty() || head.contains(QChar(0)))
        return claimed;
    if (const std::string_view type = typeOfText(head, bytes); !type.empty())
        return type;
    return claimed == xlsxType || claimed == odsType ? claimed : "text/csv";
}

/// Of several, as a doubled header gives, the last counts (Fetch, "extract a MIME type").
std::string declaredTypeOf(std::string_view contentType)
{
    std::string_view type;
    for (const std::string_view value :
         piecesOf(contentType.substr(0, contentType.find('"')), [](char c) { return c == ','; })) {
        const std::string_view essence = trimmed(value.substr(0, value.find(';')));
        if (type.empty() || (contains(essence, '/') && essence != "*/*"))
            type = essence;
    }
    return toLower(type);
}

} // namespace

std::string_view typeOfName(std::string_view name)
{
    name = withoutCompressionSuffix(name);
    const size_t dot = name.rfind('.');
    return dot == name.npos ? std::string_view() : typeOfExtension(name.substr(dot + 1));
}

std::string mediaTypeOf(std::string_view bytes, std::string_view contentType, std::string_view url)
{
    std::string declared = declaredTypeOf(contentType);
    if (kindOf(declared) == DocumentKind::Sheets || declared.ends_with("/zip") || declared.ends_with("-zip-compressed"))
        return std::string(typeOfTable(bytes, declared));
    if (kindOf(declared) == DocumentKind::Html)
        return std::string(typeOfClaimedHtml(bytes, declared));
    if (!isGeneric(declared))
        return declared;

    // A page may well have a file's name in its query.
    const bool isPage = url.find('?') != url.npos && typeOfMarkup(headOf(bytes), bytes) == "text/html";
    const std::string_view named = typeOfAddress(isPage ? withoutQuery(url) : url);
    if (kindOf(named) == DocumentKind::Sheets)
        return std::string(typeOfTable(bytes, named));
    if (kindOf(named) == DocumentKind::Html)
        return std::string(typeOfClaimedHtml(bytes, named));
    if (!isOneOf(named, {"", "application/xml", "application/json", "application/rdf+xml"}))
        return std::string(named);
    if (const std::string_view type = workbookTypeOf(bytes); !type.empty())
        return std::string(type);
    const QString head = headOf(bytes);
    const std::string_view seen = typeOfText(head, bytes);
    // These extensions leave open whether it is RDF, or in which syntax.
    if (!named.empty())
        return std::string(isRdfType(seen) ? seen : named);
    if (!seen.empty())
        return std::string(seen == "text/html" ? typeOfClaimedHtml(bytes, seen) : seen);
    if (head.contains(QChar(0)) || bytes.starts_with("%PDF-"))
        return typeOfBinary(bytes, url);
    return looksLikeCsv(head.toStdString()) ? "text/csv" : "text/html";
}

DocumentKind kindOf(std::string_view type)
{
    if (isOneOf(type, {"text/html", xhtmlType}))
        return DocumentKind::Html;
    if (isWorkbookType(type) || isCsvType(type))
        return DocumentKind::Sheets;
    if (type.ends_with("/xml") || type.ends_with("+xml"))
        return DocumentKind::Xml;
    if (type.ends_with("/json") || type.ends_with("+json") || type.ends_with("/x-json") || isJsonLinesType(type))
        return DocumentKind::Json;
    return DocumentKind::Other;
}

bool isData(std::string_view head, std::string_view contentType, std::string_view url)
{
    const std::string type = mediaTypeOf(head, contentType, url);
    const DocumentKind kind = kindOf(type);
    return packingOf(head) != Packing::None
           || (kind != DocumentKind::Html && (kind != DocumentKind::Other || isRdfType(type)));
}

bool isRdfType(std::string_view mediaType)
{
    return isOneOf(mediaType, {"text/turtle", "application/turtle", "application/x-turtle", "text/n3", "text/rdf+n3",
                               "application/rdf+n3", "application/n-triples", "application/n-quads", "text/x-nquads",
                               "application/trig", "application/x-trig", "application/rdf+xml", "application/owl+xml",
                               "application/ld+json"});
}

} // namespace sowl
