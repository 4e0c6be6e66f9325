#include "crawler/run/WrongPages.h"

#include "crawler/base/Url.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// Two records may be aliases, or say the same, by chance.
constexpr size_t several = 3;
/// Where there is no other page to compare with, it takes more.
constexpr size_t many = 5;

std::vector<Build> buildsLike(const Layout &layout, std::span<const Build> builds)
{
    std::vector<Build> like;
    std::ranges::copy_if(builds, std::back_inserter(like), [&](const Build &build) { return build.resembles(layout); });
    return like;
}

bool lacksPart(const Layout &layout, std::span<const Build> like)
{
    return std::ranges::none_of(like, [&](const Build &build) { return build.isWholeIn(layout); });
}

bool addsPart(const Layout &layout, std::span<const Build> like)
{
    return std::ranges::none_of(like, [&](const Build &build) { return build.covers(layout); });
}

bool bringsPassword(const Suspect &suspect, std::span<const Build> like)
{
    return suspect.page.layout.asksForPassword && !suspect.sendsForms
           && std::ranges::none_of(like, &Build::asksForPassword);
}

bool bringsError(const Layout &layout, std::span<const Build> like)
{
    return layout.has(Sign::Error)
           && std::ranges::none_of(like, [](const Build &build) { return build.anyHas(Sign::Error); });
}

/// A notice in the site's own frame has another heading than the page that it stands for, and other parts.
bool isFramedNotice(const Suspect &suspect, std::span<const Build> like)
{
    const PageTraits &page = suspect.page;
    const EarlierPage &earlier = suspect.earlier;
    if (!earlier.gaveSomething || earlier.hasSameValues || (page.isComplete() && suspect.twins == 1))
        return false;
    if (bringsError(page.layout, like) && earlier.hadMoreValues && page.barrenSteps >= page.matchedSteps)
        return true;
    if (earlier.hasSameHeading || page.continuesList)
        return false;
    const bool lacks = lacksPart(page.layout, like);
    const bool adds = addsPart(page.layout, like);
    if (!page.layout.isHtml)
        return lacks && adds && earlier.hadMoreValues && !page.isComplete();
    if (page.isEmpty())
        return (lacks || adds) && !page.layout.has(Sign::EmptyList);
    const bool hasShrunk = !page.isComplete() && earlier.hadMoreValues;
    if (suspect.twins > 1)
        return lacks || adds || hasShrunk;
    const bool hasLostMost =
        page.barrenSteps >= page.matchedSteps && page.layout.features.size() + several <= earlier.featureCount;
    return hasShrunk && (hasLostMost || (adds && page.barrenSteps >= page.matchedSteps));
}

/// A server that fails in the middle of a page may still end its answer properly.
bool breaksOff(const Suspect &suspect, std::span<const Build> like)
{
    const auto hasFooter = [](const Build &build) { return build.allHave(Sign::Footer); };
    return !like.empty() && std::ranges::all_of(like, hasFooter) && !suspect.page.layout.has(Sign::Footer)
           && suspect.earlier.gaveSomething && (suspect.earlier.hadMoreValues || suspect.page.continuesList);
}

bool newlyAsksForPassword(const Suspect &suspect, std::span<const Build> like, bool acceptsNewBuilds)
{
    const PageTraits &page = suspect.page;
    const EarlierPage &earlier = suspect.earlier;
    if (!bringsPassword(suspect, like) || (suspect.mayBeAnyPage && page.isEmpty() && !earlier.gaveSomething))
        return false;
    if (acceptsNewBuilds)
        return !earlier.hasSameValues && !page.isComplete() && (page.isEmpty() || suspect.twins > 1);
    const bool lacks = lacksPart(page.layout, like);
    // A teaser keeps the record's name.
    if (earlier.hasSameValues)
        return !like.empty() && !page.isComplete() && (lacks || earlier.hadMoreValues);
    return lacks || !page.isComplete() || suspect.twins > 1 || (earlier.gaveSomething && !earlier.hasSameHeading);
}

bool isLogInPage(const Suspect &suspect, std::span<const Build> others, std::span<const Build> like)
{
    const PageTraits &page = suspect.page;
    if (!page.layout.asksForPassword || suspect.sendsForms)
        return false;
    if (!page.isRedirected())
        return suspect.twins > 1 && !page.isComplete() && !others.empty() && bringsPassword(suspect, others);
    const bool isShared = suspect.redirects > 1 || suspect.twins > 1;
    if (isRedirectedToLogInAddress(page) && (isShared || !page.isComplete()))
        return true;
    if (others.empty())
        return page.isEmpty() || page.barrenSteps > page.matchedSteps || suspect.redirects >= several
               || (isRedirectedToLogInAddress(page) && page.matchedSteps == 1 && suspect.isRecord);
    // A box beside the data leaves the rest of the page as it is.
    if (bringsPassword(suspect, like))
        return lacksPart(page.layout, like) || !page.isComplete() || isShared || isRedirectedToLogInAddress(page);
    return !page.isComplete() && lacksPart(page.layout, like) && addsPart(page.layout, like);
}

bool isCatchAll(const Suspect &suspect, std::span<const Build> others, std::span<const Build> like)
{
    const PageTraits &page = suspect.page;
    if (suspect.redirects < 2)
        return false;
    if (others.empty())
        return suspect.redirects >= (page.isComplete() ? many : several);
    if (like.empty())
        return true;
    // An alias may lack an optional part too, but has nothing in its place.
    const bool lacks = lacksPart(page.layout, like);
    if (addsPart(page.layout, like))
        return page.layout.isHtml && (lacks || !page.isComplete());
    return page.layout.isHtml && lacks && !page.isComplete() && suspect.redirects >= several;
}

/// Whether a page on which the steps find nothing has a message in place of its data, and not just no data.
bool isEmptyNotice(const Suspect &suspect, std::span<const Build> like)
{
    const PageTraits &page = suspect.page;
    const Layout &layout = page.layout;
    if (bringsError(layout, like))
        return page.continuesList || !layout.isHtml;
    const auto hasEmptyList = [](const Build &build) { return build.allHave(Sign::EmptyList); };
    if (!layout.isHtml || layout.heading == 0 || !lacksPart(layout, like)
        || (layout.has(Sign::EmptyList) && std::ranges::none_of(like, hasEmptyList)))
        return false;
    const auto hasThatHeading = [&](const Build &build) { return build.heading == layout.heading; };
    const auto hasOneHeading = [&](const Build &build) {
        return build.heading && (build.hasSeveralPages || page.continuesList);
    };
    if (std::ranges::any_of(like, hasThatHeading))
        return false;
    return std::ranges::all_of(like, hasOneHeading)
           || (suspect.isRecord && suspect.twins >= several && addsPart(layout, like));
}

bool isEmptyStranger(const Suspect &suspect, std::span<const Build> others, std::span<const Build> like,
                     const Builds &site)
{
    const PageTraits &page = suspect.page;
    if (others.empty())
        return suspect.twins >= many && !suspect.mayBeAnyPage && !site.anyResembles(page.layout);
    if (suspect.mayBeAnyPage && !page.continuesList)
        return suspect.twins > 1 && page.layout.isHtml
               && (like.empty() || (suspect.twins >= several && isEmptyNotice(suspect, like)));
    return like.empty() || (bringsPassword(suspect, like) && lacksPart(page.layout, like))
           || isEmptyNotice(suspect, like);
}

} // namespace

Digest destinationOf(const PageTraits &page)
{
    const std::string_view url = page.url;
    return digestOf(uint64_t(page.templateIndex), isRedirectedToLogInAddress(page) ? withoutQuery(url) : url);
}

Digest wordsOf(const PageTraits &page)
{
    return digestOf(uint64_t(page.templateIndex), page.findings, page.layout.exactCaption,
                    page.isEmpty() ? page.layout.features.size() : 0);
}

bool isRedirectedToLogInAddress(const PageTraits &page)
{
    static const QRegularExpression logIn(QStringLiteral(R"(log[-_]?[io]n|sign[-_]?[io]n|\b(o?auth|sso|cas|saml)\b)"),
                                          QRegularExpression::CaseInsensitiveOption);
    return page.isRedirected() && page.layout.asksForPassword && logIn.match(toQt(page.url)).hasMatch()
           && !logIn.match(toQt(page.asked)).hasMatch();
}

bool fits(const PageTraits &page, const Build &build)
{
    return build.admits(page.layout) && build.isWholeIn(page.layout)
           && (page.isComplete() || build.covers(page.layout));
}

bool isRedesigned(const Suspect &suspect, std::span<const Build> earlier, bool acceptsNewBuilds)
{
    const PageTraits &page = suspect.page;
    if (acceptsNewBuilds || suspect.isPublished || !page.layout.isHtml || earlier.empty())
        return false;
    if (!buildsLike(page.layout, earlier).empty())
        return false;
    // A new page of a new build is right if the steps fit it.
    const bool fitsSteps = suspect.mayBeAnyPage || (page.isComplete() && page.matchedSteps > 1);
    return suspect.earlier.gaveSomething || suspect.twins > 1 || !fitsSteps;
}

QString whyChanged(const Suspect &suspect, std::span<const Build> earlier, std::span<const Build> current,
                   bool acceptsNewBuilds)
{
    const PageTraits &page = suspect.page;
    const EarlierPage &before = suspect.earlier;
    if (suspect.isPublished)
        return {};
    if (before.gaveSomething && page.isEmpty() && page.layout.features.empty() && !acceptsNewBuilds)
        return Tr::tr("this page is blank, and gave data in the last run");
    if (page.layout.isHtml && before.gaveSomething && before.wasData && (page.isEmpty() || !acceptsNewBuilds))
        return Tr::tr("this is a web page, and its address gave data in the last run");
    if (earlier.empty())
        return {};
    // What the site has added to all its pages is no news in one.
    std::vector<Build> like = buildsLike(page.layout, earlier);
    std::ranges::move(buildsLike(page.layout, current), std::back_inserter(like));
    if (newlyAsksForPassword(suspect, like, acceptsNewBuilds) && (!like.empty() || bringsPassword(suspect, earlier)))
        return Tr::tr("this page newly asks for a password");
    if (!acceptsNewBuilds && breaksOff(suspect, like))
        return Tr::tr("this page breaks off before the footer that it had in the last run");
    if (isRedesigned(suspect, earlier, acceptsNewBuilds) || (!acceptsNewBuilds && isFramedNotice(suspect, like)))
        return Tr::tr("this page is not built like those of the last run; if the site is redesigned, --allow-partial "
                      "accepts that");
    return {};
}

QString whyUnlike(const Suspect &suspect, std::span<const Build> others, const Builds &site, bool allowsPartial)
{
    const PageTraits &page = suspect.page;
    const std::vector<Build> like = buildsLike(page.layout, others);
    if (page.isEmpty() && page.continuesList && page.layout.features.empty())
        return Tr::tr("this next page is blank");
    if (isLogInPage(suspect, others, like))
        return Tr::tr("this is a log-in form; has the session expired, or is the password wrong?");
    if (isCatchAll(suspect, others, like))
        return Tr::tr("several addresses lead to this one page, which is unlike the template's others");
    if (page.isEmpty() && !suspect.isPublished && isEmptyStranger(suspect, others, like, site))
        return Tr::tr("the steps find nothing on this page, and it is not built like the template's others");
    const bool isNotice = suspect.isRecord && suspect.twins >= several && !others.empty() && like.empty();
    if (isNotice && !page.isEmpty() && !allowsPartial && !suspect.isPublished)
        return Tr::tr("several records' pages say the same, and are not built like the template's others");
    return {};
}

} // namespace sowl
