#include "editor/panels/harvest/PageData.h"

#include "crawler/access/Loader.h"
#include "crawler/base/DigestSet.h"
#include "crawler/base/TripleDigest.h"
#include "crawler/harvest/ShippedExtractors.h"
#include "crawler/scenario/ExtractorLoading.h"

namespace sowl {
namespace {

void tidy(std::vector<Triple> &triples)
{
    DigestSet seen;
    std::erase_if(triples, [&](const Triple &triple) { return !seen.insert(digestOfTriple(triple)); });
    std::map<std::string, size_t> numbers;
    for (Triple &triple : triples) {
        for (Term *term : {&triple.subject, &triple.object}) {
            if (term->isBlank())
                term->text = 'b' + std::to_string(numbers.try_emplace(term->text, numbers.size() + 1).first->second);
        }
    }
}

/// A title that a script sets is no reason to start a browser.
size_t weightOf(const PageData::Finding &finding)
{
    const size_t size = finding.extracted.triples.size() + finding.extracted.links.size();
    return shippedExtractorNamed(finding.extractor)->traits.fitsEveryPage && size == 1 ? 0 : size;
}

bool hasMore(const PageData &rendered, const PageData &downloaded)
{
    return std::ranges::any_of(rendered.findings, [&](const PageData::Finding &shown) {
        const auto sent = std::ranges::find(downloaded.findings, shown.extractor, &PageData::Finding::extractor);
        return weightOf(shown) > (sent == downloaded.findings.end() ? 0 : weightOf(*sent));
    });
}

} // namespace

bool PageData::isWorthTelling() const
{
    return std::ranges::any_of(findings, [](const Finding &one) {
        return weightOf(one) > 0 || !one.failure.isEmpty() || !one.extracted.warnings.isEmpty();
    });
}

QString PageData::summary() const
{
    QStringList parts;
    QStringList links;
    bool hasUnit = false;
    for (const auto &[extractor, extracted, failure] : findings) {
        const int count = int(extracted.triples.size());
        const QString amount = count == 0                     ? Tr::tr("unreadable")
                               : std::exchange(hasUnit, true) ? QString::number(count)
                                                              : Tr::tr("%n triple(s)", nullptr, count);
        if (!extracted.links.empty())
            links += Tr::tr("links to %n RDF document(s)", nullptr, int(extracted.links.size()));
        if (count > 0 || extracted.links.empty())
            parts += Tr::tr("%1 (%2)").arg(titleOfExtractor(extractor), amount);
    }
    return (parts + links).join(", ");
}

DataSurvey::DataSurvey(std::optional<Page> downloaded) : m_downloaded(std::move(downloaded)) {}

DataSurvey::~DataSurvey() = default;

PageData DataSurvey::dataWith(std::optional<Page> rendered)
{
    if (!m_extractors) {
        const auto own = loadExtractors();
        m_extractors = own ? *own : shippedExtractors();
        if (m_downloaded)
            m_ofDownload = dataOf(*m_downloaded);
        m_downloaded.reset();
    }
    PageData shown = rendered ? dataOf(*rendered) : PageData();
    shown.needsBrowser = true;
    return hasMore(shown, m_ofDownload) ? shown : m_ofDownload;
}

PageData DataSurvey::dataOf(Page &page)
{
    const DownloadPtr &download = page.download();
    const ExtractorInput input{page,
                               download ? mediaTypeOf(download->body, download->contentType, page.url()) : "text/html",
                               download ? std::string_view(download->body) : std::string_view(),
                               [&](Request request) { return context(std::move(request), page.url()); }, &m_stop};
    PageData data;
    for (const Extractor &extractor : m_extractors->inOrder) {
        if (m_stop || !extractor.isBuiltIn || !extractor.matches(input.mediaType, page.url()))
            continue;
        auto extracted = extractor.run(input);
        if (!extracted) {
            data.findings.push_back({extractor.name, {}, extracted.error().message});
            continue;
        }
        const bool hasFound = !extracted->triples.empty() || !extracted->links.empty();
        tidy(extracted->triples);
        if (hasFound || !extracted->warnings.isEmpty())
            data.findings.push_back({extractor.name, std::move(*extracted)});
        if (hasFound && extractor.isLast)
            break;
    }
    return data;
}

DownloadPtr DataSurvey::context(Request request, const std::string &pageUrl)
{
    DownloadPtr &loaded = m_contexts[request.url];
    if (!loaded && request.wanted == Wanted::Context) {
        if (!m_loader)
            m_loader = std::make_unique<Loader>(
                HttpOptions{.delay = {}, .timeout = std::chrono::seconds(10), .attempts = 1, .obeysRobots = false});
        request.ledFrom = leaderOf(pageUrl);
        loaded = m_loader->loadAgain(request, m_stop);
    }
    return loaded ? loaded
                  : std::make_shared<Download>(
                      Download{.url = request.url, .failure = Error{Tr::tr("only a run requests this")}});
}

} // namespace sowl
