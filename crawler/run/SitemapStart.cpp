#include "crawler/run/SitemapStart.h"

#include "crawler/access/AddressRule.h"
#include "crawler/access/Sitemap.h"
#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/Extractors.h"
#include "crawler/plan/Walk.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// The sitemaps of an index stay at the start's depth, so the pages of one are done before the next is opened.
bool isStart(const Visit &visit)
{
    return visit.depth == 1 && !visit.paging;
}

/// As `url > loc` does, and `*` does not.
bool selectsByName(const Plan::Facts &step, const Items &matches, const Document &document)
{
    static const QRegularExpression gap(QStringLiteral(R"([^\w-]+)"));
    const QStringList words = step.description.toLower().split(gap, Qt::SkipEmptyParts);
    return std::ranges::any_of(matches, [&](const Item &match) {
        const bool isText = match.node != 0 && !document.isElement(match.node);
        const std::string_view name = document.name(isText ? document.parent(match.node) : match.node);
        return !isOneOf(name, {"html", "head", "body"})
               && words.contains(toQt(name.substr(name.find(':') + 1)).toLower());
    });
}

/// Whether the template is written for the sitemap, and not for its pages.
bool isReadByTemplate(const Plan &plan, const Visit &visit, Page &page)
{
    Trace trace;
    const Extraction rehearsal = extract(plan, visit, page, {.trace = &trace});
    const Document &document = page.document();
    // Read as HTML, a list in plain text has no elements of its own. It must then satisfy every step.
    const NodeId root = document.firstElement(0);
    const NodeId body = document.is(root, "html") ? document.nextElement(document.firstElement(root)) : noNode;
    const bool isText = body != noNode && document.firstElement(body) == noNode;
    if (isText && std::ranges::any_of(rehearsal.yields, &Yield::isBarren))
        return false;
    return std::ranges::any_of(plan.facts, [&](const Plan::Facts &step) {
        const Items &matches = trace[step.path].matches;
        return isText ? step.searches && !matches.empty() : selectsByName(step, matches, document);
    });
}

/// Whether the template harvests with an extractor that may be meant for the feed itself.
bool harvestsFeeds(const Plan &plan, const Template &reader)
{
    bool does = false;
    forEachStep(reader.steps, [&](const Step &step) {
        const auto *harvest = std::get_if<Harvest>(&step.action);
        for (const size_t index : harvest ? harvest->extractors : std::vector<size_t>()) {
            const Extractor &extractor = plan.harvesting->extractors->inOrder[index];
            does |= !extractor.isBuiltIn || extractor.traits.readsFeeds;
        }
    });
    return does;
}

/// As `item > link` does, and `.item` does not.
bool namesPartOfFeed(const Plan::Facts &step)
{
    static const QRegularExpression argument(QStringLiteral(R"(\[[^\]]*\]|\([^)]*\)|"[^"]*")"));
    static const QRegularExpression part(
        QStringLiteral(R"((?:\A|[\s,>+~/|]|atom\\?:)(?:rss|channel|item|feed|entry)(?![-\w]))"));
    const QString selector = step.description.section(QLatin1String(" ("), 1);
    return selector.chopped(selector.isEmpty() ? 0 : 1).remove(argument).contains(part);
}

bool isWrittenForFeed(const Plan &plan, const Visit &visit, Page &feed)
{
    const Template &reader = plan.templates[visit.templateIndex];
    bool namesPart = false;
    forEachStep(reader.steps, [&](const Step &step) { namesPart |= namesPartOfFeed(plan.facts[step.id]); });
    if (namesPart)
        return true;
    Trace trace;
    const Extraction rehearsal = extract(plan, visit, feed, {.trace = &trace});
    const Document &document = feed.document();
    // Pages have these elements too, so a match on one does not tell.
    const auto isOfHtmlToo = [&](const Item &match) {
        const NodeId element =
            match.node == 0 || document.isElement(match.node) ? match.node : document.parent(match.node);
        return isOneOf(document.name(element), {"title", "link", "summary", "source"});
    };
    // An Atom entry may quote its page as XHTML.
    const auto isQuoted = [&](const Item &match) {
        const bool isBelowRoot = match.node != 0 && document.isElement(match.node);
        return isBelowRoot && document.closest(document.parent(match.node), {"content", "summary"}) != noNode;
    };
    bool readsQuotes = false;
    for (const Plan::Facts &step : plan.facts) {
        Items &matches = trace[step.path].matches;
        readsQuotes = std::erase_if(matches, isQuoted) > 0 || readsQuotes;
        std::erase_if(matches, isOfHtmlToo);
        if (selectsByName(step, matches, document))
            return true;
    }
    return !reader.harvests && !readsQuotes && std::ranges::none_of(rehearsal.yields, &Yield::isBarren);
}

std::optional<Result<Source>> openFeed(const Plan &plan, const Visit &visit, const Download &download,
                                       const Limits &limits)
{
    if (!isListedSitemap(visit) && harvestsFeeds(plan, plan.templates[visit.templateIndex]))
        return {};
    std::optional<Result<Page>> feed = readFeed(download, plan.encoding, limits);
    if (!feed && isListedSitemap(visit))
        return Error{Tr::tr("a sitemap index lists this, but it is no sitemap"), 0, reason::unexpectedPage};
    if (!feed)
        return {};
    if (!*feed)
        return feed->error();
    Page &page = **feed;
    if (isWrittenForFeed(plan, visit, page))
        return {};
    return Source{std::make_shared<Page>(sitemapOfFeed(page), download.url, page.encoding(), page.hasMisfitBytes())};
}

} // namespace

bool isListedSitemap(const Visit &visit)
{
    return isStart(visit) && !visit.referrer.empty();
}

bool isNamedLikeSitemap(const Visit &visit)
{
    static const QRegularExpression name(QStringLiteral(R"(sitemap|\b(feeds?|rss|atom)\b|\.(xml|gz|txt)(\?|\z))"),
                                         QRegularExpression::CaseInsensitiveOption);
    const Request &request = visit.request;
    return isStart(visit) && !request.form && request.fragment.empty() && name.match(toQt(request.url)).hasMatch();
}

std::optional<Result<Source>> openSitemap(const Plan &plan, const Visit &visit, const Download &download,
                                          const Limits &limits)
{
    if (!isStart(visit))
        return {};
    auto tree = readSitemap(download.body, limits);
    if (!tree)
        return openFeed(plan, visit, download, limits);
    // A template may be written for the tree that a sitemap gets when it is served as HTML or text.
    auto asHtml = Page::parse(download.body, download.contentType, download.url, plan.encoding, limits.nesting);
    if (asHtml && isReadByTemplate(plan, visit, *asHtml))
        return Source{std::make_shared<Page>(std::move(*asHtml))};
    if (!*tree)
        return tree->error();
    const bool hasMisfits = htmlOfPage(**tree).find(misfitMark) != std::string::npos;
    return Source{std::make_shared<Page>(std::move(**tree), download.url, "UTF-8", hasMisfits)};
}

std::optional<Extraction> followSitemap(const Plan &plan, const Visit &visit, Page &page)
{
    const auto entries = isStart(visit) ? entriesOfSitemap(page.document()) : std::nullopt;
    if (!entries || isReadByTemplate(plan, visit, page))
        return {};
    Extraction extraction;
    extraction.yields.resize(plan.facts.size());
    extraction.listsRecords = true;
    const Path &path = plan.facts[visit.caller].path;
    if (entries->addresses.empty())
        extraction.problems.push_back(
            {Problem::Severity::Warning, Tr::tr("the sitemap lists nothing"), path, page.url()});
    for (const std::string &address : entries->addresses) {
        if (address.find(misfitMark) != std::string::npos) {
            const QString shown = toQt(address).replace(toQt(misfitMark), toQt(replacementCharacter));
            extraction.problems.push_back(
                {Problem::Severity::Error,
                 Tr::tr("the bytes of the address \"%1\" do not fit the sitemap's encoding").arg(shown), path,
                 page.url(), std::string(reason::encoding)});
            continue;
        }
        const bool isAddress = address.starts_with('/') || !schemeOf(address).empty();
        const auto url = isAddress ? resolveUrl(address, page.url()) : std::nullopt;
        if (!url) {
            extraction.problems.push_back({Problem::Severity::Error, Tr::tr("%1 is no address").arg(quote(address)),
                                           path, page.url(), std::string(reason::badAddress)});
            continue;
        }
        Visit listed{
            visit.templateIndex, {std::string(withoutFragment(*url))},        {}, visit.individual, visit.caller,
            page.url(),          visit.depth + (entries->areSitemaps ? 0 : 1)};
        if (url->size() > listed.request.url.size() + 1)
            listed.request.fragment = url->substr(listed.request.url.size());
        listed.request.ledFrom = leaderOf(page.url());
        listed.continuesList = entries->areSitemaps;
        if (const Failure refusal = whyNotLedTo(listed.request))
            extraction.problems.push_back(failedPage(plan, listed, *refusal));
        else
            extraction.visits.push_back(std::move(listed));
    }
    return extraction;
}

} // namespace sowl
