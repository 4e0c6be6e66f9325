#include "crawler/run/PageScreen.h"

#include "crawler/base/DigestSet.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Walk.h"

namespace sowl {
namespace {

/// Beyond so many, a page is held only for a sign of its own, so that memory stays flat.
constexpr size_t mostHeldInDoubt = 1000;
constexpr size_t mostUnconfirmed = 8;

bool sendsForms(const Template &current)
{
    bool sends = current.actsOnPage;
    forEachStep(current.steps, [&](const Step &step) {
        const auto *call = std::get_if<Call>(&step.action);
        sends |= call && call->posts();
    });
    return sends;
}

bool isOwnPage(const PageTraits &page, const VisitReport &visitReport)
{
    return page.templateIndex == visitReport.visit.templateIndex && page.asked == visitReport.visit.request.url;
}

bool keepsHalfOfValues(const std::vector<Triple> &now, const std::vector<Triple> &before)
{
    DigestSet earlier;
    for (const Triple &triple : before)
        earlier.insert(digestOf(triple.predicate, triple.object.text));
    size_t values = 0;
    size_t kept = 0;
    for (const Triple &triple : now) {
        if (!triple.object.isLiteral())
            continue;
        ++values;
        kept += earlier.contains(digestOf(triple.predicate, triple.object.text)) ? 1 : 0;
    }
    return kept > 0 && 2 * kept >= values;
}

void dropTriplesOf(const std::set<std::string> &urls, Extraction &extraction)
{
    for (std::string &url : extraction.pages) {
        if (urls.contains(url))
            url.clear();
    }
    Extraction rest;
    for (size_t index = 0; index < extraction.triples.size(); ++index) {
        if (extraction.pages[extraction.pageOf[index]].empty())
            continue;
        rest.triples.push_back(std::move(extraction.triples[index]));
        rest.pageOf.push_back(extraction.pageOf[index]);
        if (!extraction.origins.empty())
            rest.origins.push_back(extraction.origins[index]);
    }
    extraction.triples = std::move(rest.triples);
    extraction.pageOf = std::move(rest.pageOf);
    extraction.origins = std::move(rest.origins);
}

Error wrongPage(const QString &cause, const std::string &asked, const std::string &url)
{
    return {asked == url ? cause : Tr::tr("%1 (redirected to %2)").arg(cause, toQt(withoutCredentials(url))), 0,
            reason::unexpectedPage};
}

} // namespace

PageScreen::PageScreen(const Plan &plan, PublishedGraph *published, const Baseline &baseline, bool allowsPartial)
    : m_plan(plan), m_published(published), m_earlier(baseline.builds), m_allowsPartial(allowsPartial),
      m_acceptsNewBuilds(allowsPartial || (!baseline.scenario.empty() && baseline.scenario != plan.source.hex()))
{
    std::ranges::transform(plan.templates, std::back_inserter(m_sendsForms), sendsForms);
}

EarlierPage PageScreen::earlierOwnPage(const PageTraits &page, const VisitReport &visitReport)
{
    const std::optional<Contribution> before = m_published->resultOf(visitReport.visit, visitReport.name);
    if (!before)
        return {};
    const std::vector<Triple> &triples = visitReport.visited.extraction.triples;
    return {.gaveSomething = !before->triples.empty() || !before->leadsTo.empty(),
            .wasData = before->isData,
            .hasSameHeading = page.layout.isHtml && before->caption == page.layout.caption,
            .hasSameValues = keepsHalfOfValues(triples, before->triples),
            .hadMoreValues = before->triples.size() > triples.size(),
            .featureCount = before->featureCount};
}

/// Its heading is not stored, so only its values can show that it has changed.
EarlierPage PageScreen::earlierInlinePage(const PageTraits &page, const Extraction &extraction)
{
    const std::optional<PublishedGraph::InlinePage> before = m_published->inlinePage(page.asked);
    if (!before)
        return {};
    if (m_triplesBySource.empty()) {
        for (size_t index = 0; index < extraction.triples.size(); ++index)
            m_triplesBySource[extraction.pages[extraction.pageOf[index]]].push_back(extraction.triples[index]);
    }
    const std::vector<Triple> &triples = m_triplesBySource[page.url];
    return {.gaveSomething = !before->triples.empty(),
            .hasSameHeading = page.isEmpty(),
            .hasSameValues = keepsHalfOfValues(triples, before->triples),
            .hadMoreValues = before->triples.size() > triples.size()};
}

Suspect PageScreen::suspectOf(PageTraits page, const VisitReport &visitReport)
{
    const Template &current = m_plan.templates[page.templateIndex];
    const Visit &visit = visitReport.visit;
    const Extraction &extraction = visitReport.visited.extraction;
    const bool isOwn = isOwnPage(page, visitReport);
    Suspect suspect{
        .group = digestOf(current.name, originOf(page.asked)),
        .isPublished = m_published && m_published->holds(visitReport.result),
        .mayBeAnyPage = current.harvests || !isWebUrl(page.asked) || (page.isListed && !visit.referrer.empty()),
        .sendsForms = m_sendsForms[page.templateIndex],
        .isRecord = !page.continuesList && (!isOwn || (!visit.referrer.empty() && !extraction.listsRecords))};
    m_templates.emplace(suspect.group, page.templateIndex);

    // Reading the earlier result is slow, and most pages are just as their like were.
    const std::span<const Build> earlier = m_earlier.of(suspect.group);
    const auto isAsBefore = [&](const Build &build) { return fits(page, build) && build.covers(page.layout); };
    const bool mayHaveBeenData = page.layout.isHtml && !std::ranges::all_of(earlier, &Build::isHtml);
    const bool differs = !page.isComplete() || mayHaveBeenData || std::ranges::none_of(earlier, isAsBefore);
    if (m_published && differs && !suspect.isPublished)
        suspect.earlier = isOwn ? earlierOwnPage(page, visitReport) : earlierInlinePage(page, extraction);
    suspect.page = std::move(page);
    return suspect;
}

/// Whether another page of the same build says something else, which a notice or a log-in form does not.
bool PageScreen::isConfirmed(const Suspect &suspect)
{
    const PageTraits &page = suspect.page;
    std::vector<PageTraits> &others = m_unconfirmed[suspect.group];
    for (const PageTraits &other : others) {
        const Build build = Build::of(other.layout);
        const bool isAlike = page.isRedirected() ? fits(page, build) : build.admits(page.layout);
        if (isAlike && other.findings != page.findings && other.url != page.url)
            return true;
    }
    const bool isKnown = std::ranges::count(others, page.findings, &PageTraits::findings) > 0;
    if (others.size() < mostUnconfirmed && !isKnown)
        others.push_back(page);
    return false;
}

bool PageScreen::isEvidentlyRight(Suspect &suspect)
{
    const PageTraits &page = suspect.page;
    const std::span<const Build> earlier = m_earlier.of(suspect.group);
    const std::span<const Build> current = m_builds.of(suspect.group);
    const auto anyBuild = [&](const auto &test) {
        return std::ranges::any_of(current, test) || std::ranges::any_of(earlier, test);
    };
    const bool isShared = page.isRedirected() && !m_destinations.insert(destinationOf(page));
    const bool isFull = m_held.size() >= mostHeldInDoubt && !isShared;
    // Its twins are not known yet, so it is taken to have many.
    suspect.twins = SIZE_MAX;
    if (isRedirectedToLogInAddress(page) || !whyChanged(suspect, earlier, current, m_acceptsNewBuilds).isEmpty())
        return false;
    const bool isAdmitted = anyBuild([&](const Build &build) { return build.admits(page.layout); });
    const auto isPlainlyEmpty = [&](const Build &build) {
        return build.admits(page.layout) && build.covers(page.layout) && build.isWholeIn(page.layout);
    };
    if (page.isEmpty())
        return isAdmitted && !page.continuesList && (isFull || (!page.isRedirected() && anyBuild(isPlainlyEmpty)));
    if (!page.layout.isHtml || isFull || !(page.isRedirected() || suspect.isRecord))
        return true;
    if (!isAdmitted) {
        suspect.isOnlyUnconfirmed = !page.isRedirected();
        return isConfirmed(suspect);
    }
    // A new record's page may be the twin of a notice that stands for a known one.
    const bool isNew = !earlier.empty() && !suspect.isPublished && !suspect.earlier.gaveSomething;
    return !(page.isRedirected() || isNew) || anyBuild([&](const Build &build) { return fits(page, build); });
}

void PageScreen::releaseLike(const Suspect &confirming)
{
    const Build build = Build::of(confirming.page.layout);
    for (Held &held : m_held) {
        std::erase_if(held.suspects, [&](const Suspect &other) {
            const bool isLike =
                other.isOnlyUnconfirmed && other.group == confirming.group && build.admits(other.page.layout);
            if (isLike)
                m_builds.add(other.group, other.page.layout);
            return isLike;
        });
        if (held.suspects.empty())
            m_confirmed.push_back(std::move(held.visitReport));
    }
    std::erase_if(m_held, [](const Held &held) { return held.suspects.empty(); });
}

/// Whether it is a next page that was redirected to a page which is read already, under another address.
bool PageScreen::rereadsList(const VisitReport &visitReport)
{
    const std::vector<PageTraits> &traits = visitReport.visited.extraction.traits;
    if (traits.empty() || !(visitReport.leadsOn || visitReport.visit.continuesList) || traits.back().isEmpty())
        return false;
    const PageTraits &page = traits.back();
    const bool isNew = m_listPages.insert(digestOf(wordsOf(page), visitReport.visit.individual));
    return !isNew && visitReport.visit.continuesList && page.isRedirected() && visitReport.leadsOn;
}

bool PageScreen::passes(VisitReport &visitReport)
{
    if (visitReport.kind == VisitReport::Kind::Repeat && visitReport.visited.url != visitReport.visit.request.url) {
        m_repeats.push_back(std::move(visitReport));
        return false;
    }
    if (rereadsList(visitReport))
        visitReport.fail(failedPage(m_plan, visitReport.visit, redirectedToReadPage(visitReport.visited.url)));
    std::vector<Suspect> suspects;
    for (PageTraits &page : std::exchange(visitReport.visited.extraction.traits, {})) {
        ++visitReport.pagesRead[page.templateIndex];
        Suspect suspect = suspectOf(std::move(page), visitReport);
        if (!isEvidentlyRight(suspect)) {
            suspects.push_back(std::move(suspect));
            continue;
        }
        if (!suspect.page.isEmpty())
            m_builds.add(suspect.group, suspect.page.layout);
        if (suspect.isOnlyUnconfirmed)
            releaseLike(suspect);
    }
    m_triplesBySource.clear();
    if (suspects.empty())
        return true;
    // After a redesign these are all the pages, so what is sure to go does not wait in memory.
    Suspect &last = suspects.back();
    last.twins = 1;
    if (isOwnPage(last.page, visitReport) && isRedesigned(last, m_earlier.of(last.group), m_acceptsNewBuilds))
        visitReport.visited.extraction = {.problems = std::move(visitReport.visited.extraction.problems)};
    m_held.push_back({std::move(visitReport), std::move(suspects)});
    return false;
}

void PageScreen::countTwins()
{
    std::map<Digest, std::set<std::string>> redirects;
    std::map<Digest, std::set<std::string>> twins;
    std::map<std::pair<size_t, std::string>, Digest> destinations;
    for (const Held &held : m_held) {
        for (const Suspect &suspect : held.suspects) {
            const PageTraits &page = suspect.page;
            destinations[{page.templateIndex, page.url}] = destinationOf(page);
            twins[wordsOf(page)].insert(page.url);
            if (page.isRedirected())
                redirects[destinationOf(page)].insert(page.asked);
        }
    }
    for (const VisitReport &repeat : m_repeats) {
        const auto found = destinations.find({repeat.visit.templateIndex, repeat.visited.url});
        if (found != destinations.end())
            redirects[found->second].insert(repeat.visit.request.url);
    }
    for (Held &held : m_held) {
        for (Suspect &suspect : held.suspects) {
            suspect.redirects = suspect.page.isRedirected() ? redirects[destinationOf(suspect.page)].size() : 0;
            suspect.twins = twins[wordsOf(suspect.page)].size();
        }
    }
}

std::map<const Suspect *, QString> PageScreen::judge()
{
    countTwins();
    std::map<const Suspect *, QString> wrong;
    std::map<Digest, QString> wrongWords;
    std::vector<const Suspect *> open;
    for (const Held &held : m_held) {
        for (const Suspect &suspect : held.suspects)
            open.push_back(&suspect);
    }
    const auto sortOut = [&](const auto &why) {
        std::erase_if(open, [&](const Suspect *suspect) {
            const QString cause = why(*suspect);
            if (cause.isEmpty())
                return false;
            wrong[suspect] = cause;
            if (suspect->page.layout.isHtml && suspect->page.layout.caption != 0 && !suspect->earlier.hasSameHeading)
                wrongWords[wordsOf(suspect->page)] = cause;
            return true;
        });
    };
    sortOut([&](const Suspect &one) {
        return whyChanged(one, m_earlier.of(one.group), m_builds.of(one.group), m_acceptsNewBuilds);
    });
    const auto asTwin = [&](const Suspect &one) {
        const auto twin = wrongWords.find(wordsOf(one.page));
        return twin == wrongWords.end() || one.isPublished || one.page.isEmpty() ? QString() : twin->second;
    };
    sortOut(asTwin);

    // Pages that nothing speaks against are those that the others are compared with.
    Builds others = m_builds;
    for (const Suspect *one : open) {
        const PageTraits &page = one->page;
        const bool mayBeLogIn = page.layout.asksForPassword && (page.isRedirected() || one->twins > 1);
        if (!page.isEmpty() && !mayBeLogIn && one->redirects < 2 && one->twins < 3)
            others.add(one->group, page.layout);
    }
    others.inherit(m_earlier, [this](const Digest &) { return !m_acceptsNewBuilds; });
    sortOut([&](const Suspect &one) { return whyUnlike(one, others.of(one.group), others, m_allowsPartial); });
    sortOut(asTwin);
    for (const Suspect *one : open) {
        if (!one->page.isEmpty())
            m_builds.add(one->group, one->page.layout);
    }
    return wrong;
}

void PageScreen::reject(VisitReport &visitReport, const PageTraits &page, const QString &cause) const
{
    const Error error = wrongPage(cause, page.asked, page.url);
    if (isOwnPage(page, visitReport))
        return visitReport.fail(failedPage(m_plan, visitReport.visit, error));
    if (visitReport.kind != VisitReport::Kind::Read)
        return;
    const Visit called{.request = {page.asked}, .caller = page.caller, .referrer = visitReport.visited.url};
    visitReport.visited.extraction.problems.push_back(failedPage(m_plan, called, error));
    --visitReport.pagesRead[page.templateIndex];
    visitReport.isAltered = true;
}

std::vector<VisitReport> PageScreen::finish()
{
    const std::map<const Suspect *, QString> wrong = judge();
    std::map<std::pair<size_t, std::string>, QString> wrongAddresses;
    std::vector<VisitReport> all;
    for (Held &held : m_held) {
        std::set<std::string> urls;
        for (const Suspect &suspect : held.suspects) {
            if (const auto cause = wrong.find(&suspect); cause != wrong.end()) {
                urls.insert(suspect.page.url);
                reject(held.visitReport, suspect.page, cause->second);
                wrongAddresses[{suspect.page.templateIndex, suspect.page.url}] = cause->second;
            }
        }
        if (held.visitReport.isAltered)
            dropTriplesOf(urls, held.visitReport.visited.extraction);
        all.push_back(std::move(held.visitReport));
    }
    for (VisitReport &repeat : m_repeats) {
        const Visit &visit = repeat.visit;
        const std::string url = repeat.visited.url;
        if (const auto cause = wrongAddresses.find({visit.templateIndex, url}); cause != wrongAddresses.end())
            repeat.fail(failedPage(m_plan, visit, wrongPage(cause->second, visit.request.url, url)));
        else if (visit.continuesList)
            repeat.fail(failedPage(m_plan, visit, redirectedToReadPage(url)));
        all.push_back(std::move(repeat));
    }
    m_held.clear();
    m_repeats.clear();
    return all;
}

Builds PageScreen::builds(const std::set<size_t> &keeps) const
{
    Builds all = m_builds;
    all.inherit(m_earlier, [&](const Digest &group) { return keeps.contains(m_templates.at(group)); });
    return all;
}

} // namespace sowl
