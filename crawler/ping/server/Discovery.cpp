#include "crawler/ping/server/Discovery.h"

#include "crawler/access/Loader.h"
#include "crawler/access/Retries.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/harvest/BuiltIns.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Utf8.h"

#include <QDateTime>
#include <QRegularExpression>

namespace sowl::ping {
namespace {

constexpr size_t mostLinks = 8;
constexpr size_t mostContexts = 16;
constexpr size_t mostNamespaces = 64;
constexpr size_t longestNamespace = 256;
constexpr size_t largeDocument = 1 << 20;
constexpr qsizetype longestCause = 500;
/// A loader never forgets a site's robots.txt, pace and cookies, so it gives way to a new one after this many.
constexpr size_t mostSites = 256;

/// What one address gave.
struct Inspection
{
    enum class Kind {
        Rdf,
        Other,   ///< It is there, but not as RDF.
        Unfit,   ///< Invalid, empty, gone or forbidden.
        Unknown, ///< For a fault that may pass.
    };

    Kind kind = Kind::Unknown;
    QString cause;
    Entry entry; ///< Its address is where the redirects ended.
    Digest content;
    std::vector<std::string> links;
};
using enum Inspection::Kind;

bool mayPass(const Download &download)
{
    return isOneOf(download.failure->reason, {reason::network, reason::timeout, reason::robotsUnreachable})
           || isPassingStatus(download.status) || download.status >= 500;
}

/// By the content, since servers often name the wrong type. An IRI holds no space, and a root element needs one.
std::string serializationOf(std::string_view bytes)
{
    const QString head = decodeLeniently(bytes.substr(0, 16384));
    return head.contains(QRegularExpression(QStringLiteral(R"(\A\s*<([?!]|[\w.:-]+\s))"))) ? "xml" : "n3";
}

/// The most used ones, in alphabetical order.
std::string namespacesOfClasses(const std::vector<Triple> &triples)
{
    const std::string type = rdf("type");
    std::map<std::string_view, size_t> uses;
    for (const Triple &triple : triples) {
        if (triple.predicate == type && triple.object.isIri())
            ++uses[namespaceOf(triple.object.text)];
    }
    std::vector<std::string_view> namespaces;
    for (const auto &use : uses) {
        if (use.first.size() <= longestNamespace)
            namespaces.push_back(use.first);
    }
    std::ranges::stable_sort(namespaces, std::greater(), [&](std::string_view iri) { return uses.at(iri); });
    namespaces.resize(std::min(namespaces.size(), mostNamespaces));
    std::ranges::sort(namespaces);
    std::string text;
    for (const std::string_view iri : namespaces)
        text += (text.empty() ? "" : " ") + escapeIri(iri);
    return text;
}

} // namespace

/// The work on one ping.
class Discovery::Search
{
public:
    Search(Discovery &discovery, const std::atomic<bool> &stop)
        : m_discovery(discovery), m_loader(discovery.loader()), m_stop(stop)
    {
    }

    Findings run(const std::string &url)
    {
        Inspection start = negotiate(url);
        std::erase_if(start.links, [&](const std::string &link) { return link == url || link == start.entry.url; });
        if (start.kind == Other && !start.links.empty())
            start.cause.clear();
        record(url, start);
        if (start.links.size() > mostLinks) {
            m_faults += Tr::tr("Only the first %1 links to RDF were followed.").arg(mostLinks);
            start.links.resize(mostLinks);
        }
        for (const std::string &link : start.links) {
            if (const Result<std::string> address = documentAddress(link); !address)
                record(withoutCredentials(link), {Unfit, address.error().message});
            else if (!m_listed.contains(*address))
                record(*address, negotiate(*address));
        }
        return {!m_listed.empty(), m_mayPass, (m_news + m_faults).join(u' ')};
    }

private:
    Inspection negotiate(const std::string &url)
    {
        Inspection first = inspect(url, Wanted::RdfFirst);
        if (first.kind != Other)
            return first;
        Inspection second = inspect(url, Wanted::RdfAlone);
        // Sites refuse the second request in many ways, and the first answer says more.
        if (second.kind == Other)
            second.cause = first.cause;
        second.links = std::move(first.links);
        return second;
    }

    Inspection inspect(const std::string &url, Wanted wanted)
    {
        const DownloadPtr download = load({.url = url, .wanted = wanted});
        Inspection inspection{.entry = {download->url}};
        if (download->failure) {
            inspection.cause = download->status == 401 ? Tr::tr("HTTP status %1").arg(401) : download->failure->message;
            const bool lacksType = download->status == 406 || wanted == Wanted::RdfAlone;
            if (!mayPass(*download))
                inspection.kind = lacksType ? Other : Unfit;
        } else if (const Result<std::string> address = documentAddress(download->url); !address) {
            inspection = {Unfit, address.error().message};
        } else {
            read(download, inspection);
        }
        return inspection;
    }

    void read(const DownloadPtr &download, Inspection &inspection)
    {
        std::unique_lock turn(m_discovery.m_largeDocument, std::defer_lock);
        if (download->body.size() > largeDocument)
            turn.lock();
        if (m_stop)
            return;
        const std::string mediaType = mediaTypeOf(download->body, download->contentType, download->url);
        // Only a page's tree has links, and a stranger's spreadsheet must start no converter.
        Result<Page> page =
            kindOf(mediaType) == DocumentKind::Html
                ? Page::parse(download->body, download->contentType, download->url, {},
                              m_discovery.m_http.limits.nesting)
                : Page(DocumentBuilder().finish(false), download->url, "UTF-8", false, DocumentKind::Other);
        if (!page) {
            inspection.kind = Other;
            inspection.cause = page.error().message;
            return;
        }
        page->keep(download);
        bool lacksContext = false;
        const Fetch fetch = [&](const Request &request) {
            if (++m_contextCount > mostContexts)
                return failedDownload({}, {Tr::tr("more than %1 contexts for one ping").arg(mostContexts)});
            DownloadPtr context = load(request);
            lacksContext = lacksContext || (context->failure && mayPass(*context));
            return context;
        };
        const ExtractorInput input{*page, mediaType, download->body, fetch, &m_stop};
        if (Result<Extracted> links = extractLinks(input))
            inspection.links = std::move(links->links);

        const Result<Extracted> extracted = extractRdf(input);
        if (!extracted) {
            inspection.kind = lacksContext ? Unknown : Unfit;
            inspection.cause = extracted.error().message;
        } else if (extracted->triples.empty()) {
            inspection.kind = isRdfType(mediaType) ? Unfit : Other;
            inspection.cause = isRdfType(mediaType) ? Tr::tr("it holds no triples")
                                                    : Tr::tr("it is %1, and no RDF document").arg(toQt(mediaType));
        } else {
            const int64_t now = QDateTime::currentSecsSinceEpoch();
            inspection.kind = Rdf;
            inspection.entry = {download->url, serializationOf(download->body), namespacesOfClasses(extracted->triples),
                                now, now};
            inspection.content = digestOf(download->body, inspection.entry.namespaces);
        }
    }

    DownloadPtr load(Request request)
    {
        request.ledFrom = "null"; // A page without an origin, which counts as public.
        DownloadPtr download;
        if (const Result<std::string> address = documentAddress(request.url); !address)
            download = failedDownload(request.url, address.error());
        else if (!m_stop)
            download = m_loader->loadAgain(request, m_stop);
        if (!download)
            return failedDownload({}, {{}, 0, reason::network});
        m_discovery.noteSite(request.url);
        m_discovery.noteSite(download->url);
        return download;
    }

    void record(const std::string &url, const Inspection &inspection)
    {
        if (m_stop)
            return;
        Registry &registry = m_discovery.m_registry;
        const std::string &found = inspection.entry.url;
        if (inspection.kind == Rdf && m_listed.insert(found).second)
            m_news += (registry.put(inspection.entry, inspection.content) ? Tr::tr("Listed: %1")
                                                                          : Tr::tr("Listed, and unchanged: %1"))
                          .arg(toQt(found));
        if (inspection.kind != Rdf && !inspection.cause.isEmpty())
            m_faults += (inspection.kind == Unknown ? Tr::tr("Not reached: %1 (%2)") : Tr::tr("Not listed: %1 (%2)"))
                            .arg(toQt(url), inspection.cause.left(longestCause));
        m_mayPass = m_mayPass || inspection.kind == Unknown;
        for (const std::string &address : {url, found}) {
            if (inspection.kind != Unknown && !m_listed.contains(address))
                registry.remove(address);
        }
    }

    Discovery &m_discovery;
    const std::shared_ptr<Loader> m_loader;
    const std::atomic<bool> &m_stop;
    size_t m_contextCount = 0;
    bool m_mayPass = false;
    std::set<std::string> m_listed;
    QStringList m_news;
    QStringList m_faults;
};

Discovery::Discovery(Registry &registry, HttpOptions http) : m_registry(registry), m_http(std::move(http))
{
    m_http.headers.clear();
    m_http.credentials.reset();
    m_http.cookies.reset();
}

Findings Discovery::run(const std::string &url, const std::atomic<bool> &stop)
{
    return Search(*this, stop).run(url);
}

std::shared_ptr<Loader> Discovery::loader()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_loader || m_sites.size() > mostSites) {
        m_loader = std::make_shared<Loader>(m_http);
        m_sites.clear();
    }
    return m_loader;
}

void Discovery::noteSite(const std::string &url)
{
    const std::scoped_lock lock(m_mutex);
    m_sites.insert(originOf(url));
}

} // namespace sowl::ping
