#include "crawler/base/CharacterReferences.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/MendedJson.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/RdfDocuments.h"
#include "crawler/harvest/RdfLinks.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"
#include "ontology/jsonld/ReadState.h"
#include "ontology/jsonld/Value.h"

namespace sowl {
namespace {

constexpr std::string_view jsonLdType = "application/ld+json";
constexpr qsizetype mostWarnings = 50;
constexpr size_t mostContexts = 64;
/// Each block has a limit of its own, but a page can have many blocks.
constexpr size_t mostBytes = 512 << 20;

std::string linkOf(const Download &download, std::string_view rel)
{
    for (const LinkHeader &link : parseLinkHeader(download.links)) {
        if (hasWord(link.rel, rel, true) && (rel != "alternate" || namesJsonLd(link.type)))
            return resolveUrl(link.target, withoutCredentials(download.url)).value_or("");
    }
    return {};
}

DownloadPtr fetchContext(const Fetch &fetch, const std::string &address)
{
    const std::optional<std::string> url = resolveUrl(address);
    if (url)
        return fetch({.url = std::string(withoutFragment(*url)), .wanted = Wanted::Context});
    return std::make_shared<Download>(
        Download{.failure = Error{Tr::tr("it is not an http or https address"), 0, reason::badAddress}});
}

QString withLine(const Error &error)
{
    return error.line > 0 ? Tr::tr("line %1: %2").arg(error.line).arg(error.message) : error.message;
}

Result<Extracted> extractDocument(const ExtractorInput &input)
{
    const bool isDeclared = input.mediaType == jsonLdType;
    JsonLdOptions options{withoutCredentials(input.page.url()), contextLoaderOf(input)};
    if (!isDeclared && input.page.download())
        options.context = linkOf(*input.page.download(), "http://www.w3.org/ns/json-ld#context");
    const Result<std::string> text =
        decodeTextFile(QByteArray::fromRawData(input.bytes.data(), qsizetype(input.bytes.size())));
    if (!isDeclared && options.context.empty() && !jsonld::hasContext(text ? *text : toQt(input.bytes).toStdString()))
        return Extracted();

    Extracted extracted;
    options.warn = [&](const QString &message) { extracted.warnings += message; };
    const auto keep = [&](Triple triple, const Term *) { extracted.triples.push_back(std::move(triple)); };
    if (const Failure failure = text ? readJsonLd(*text, options, keep) : text.error())
        return Error{withLine(*failure), 0, failure->reason};
    return extracted;
}

/// The blocks of one page.
class ScriptReader
{
public:
    explicit ScriptReader(const ExtractorInput &input) : m_input(input), m_load(contextLoaderOf(input))
    {
        m_options.warn = [this](const QString &message) { m_blockWarnings += message; };
        m_options.resolveReferences = withReferencesResolved;
        if (m_load)
            m_options.loadContext = [this](const std::string &url) { return load(url); };
    }
    Q_DISABLE_COPY_MOVE(ScriptReader)

    Result<Extracted> readAll()
    {
        const Document &document = m_input.page.document();
        for (NodeId node = 0; node < document.size() && !(m_input.stop && *m_input.stop); ++node) {
            if (document.is(node, "template"))
                node = document.end(node) - 1;
            if (!isJsonLdBlock(document, node))
                continue;
            std::string text;
            for (NodeId child = document.firstChild(node); child != noNode; child = document.next(child))
                text += document.data(child);
            if (Failure failure = read(mendJsonLdBlock(text)))
                return *failure;
        }
        if (m_extracted.warnings.size() > mostWarnings) {
            m_extracted.warnings.resize(mostWarnings);
            m_extracted.warnings += Tr::tr("more is left out than is listed here");
        }
        return std::move(m_extracted);
    }

private:
    Result<RemoteContext> load(const std::string &url)
    {
        if (!m_contexts.contains(url) && m_contexts.size() == mostContexts)
            return Error{Tr::tr("the page needs more than %1 contexts").arg(mostContexts)};
        const auto found = m_contexts.find(url);
        const Result<RemoteContext> &context =
            (found != m_contexts.end() ? found : m_contexts.emplace(url, m_load(url)).first)->second;
        m_lacksContext = !context;
        return context;
    }

    Failure read(const MendedJson &block)
    {
        ++m_options.part;
        if (trimmed(block.json).empty())
            return {};
        if (m_options.base.empty())
            m_options.base = withoutCredentials(m_input.page.resolve("").value_or(m_input.page.url()));
        m_blockWarnings.clear();
        if (block.hadHalfCharacter)
            m_blockWarnings += Tr::tr("a text holds half a character, which is replaced by U+FFFD");
        const size_t before = m_extracted.triples.size();
        jsonld::ReadState reading(m_options, block.json.size());
        const auto keep = [this](Triple triple, const Term *) { m_extracted.triples.push_back(std::move(triple)); };
        const Failure failure = readDocument(reading, block.json, keep);
        m_bytes += reading.spent();
        if (m_lacksContext)
            return failure;
        if (m_bytes > mostBytes)
            return Error{Tr::tr("the page's JSON-LD grows to more than %1 MB as it is read").arg(mostBytes >> 20)};
        if (failure) {
            m_extracted.triples.resize(before);
            m_extracted.warnings += Tr::tr("block %1 is left out: %2").arg(m_options.part).arg(withLine(*failure));
            return {};
        }
        for (const QString &warning : std::as_const(m_blockWarnings))
            m_extracted.warnings += Tr::tr("block %1: %2").arg(m_options.part).arg(warning);
        return {};
    }

    const ExtractorInput &m_input;
    const LoadContext m_load;
    JsonLdOptions m_options;
    std::map<std::string, Result<RemoteContext>> m_contexts;
    bool m_lacksContext = false;
    QStringList m_blockWarnings;
    size_t m_bytes = 0;
    Extracted m_extracted;
};

} // namespace

LoadContext contextLoaderOf(const ExtractorInput &input)
{
    if (!input.fetch)
        return {};
    return [fetch = input.fetch](const std::string &url) -> Result<RemoteContext> {
        DownloadPtr download = fetchContext(fetch, url);
        if (!download->failure && toLower(download->contentType).find("json") == std::string::npos) {
            if (const std::string alternate = linkOf(*download, "alternate"); !alternate.empty()) {
                // The request counts as the page's, which may be a file itself.
                if (isFileUrl(alternate))
                    return Error{Tr::tr("a document from the web may not read a file"), 0, reason::refused};
                download = fetchContext(fetch, alternate);
            }
        }
        if (download->failure)
            return *download->failure;
        return RemoteContext{withoutCredentials(download->url), {download, &download->body}};
    };
}

Result<Extracted> extractJsonLd(const ExtractorInput &input)
{
    if (input.mediaType == jsonLdType || kindOf(input.mediaType) == DocumentKind::Json)
        return extractDocument(input);
    return ScriptReader(input).readAll();
}

} // namespace sowl
