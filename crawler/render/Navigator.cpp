#include "crawler/render/Navigator.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Stop.h"
#include "crawler/document/Text.h"

namespace sowl {
namespace {

using Clock = std::chrono::steady_clock;
using enum Rendering::Fault;

size_t depthOf(const Document &document)
{
    std::vector<NodeId> ends;
    size_t depth = 0;
    for (NodeId node = 1; node < document.size(); ++node) {
        while (!ends.empty() && ends.back() <= node)
            ends.pop_back();
        if (document.isElement(node))
            ends.push_back(document.end(node));
        depth = std::max(depth, ends.size());
    }
    return depth;
}

} // namespace

Tab &Navigator::tab()
{
    if (!m_tab)
        m_tab = m_browsing.browser.openTab(m_browsing.options, m_traffic);
    return *m_tab;
}

Rendering Navigator::load(const Request &request, const DownloadPtr &answer)
{
    if (Failure refusal = whyNotLedTo(request); refusal || (refusal = m_browsing.loader.whyNotLoadable(request.url)))
        return Rendering::failed(*refusal);
    m_traffic.beginLoad(request, answer);
    Rendering rendering = tab().load((answer ? answer->url : request.url) + request.fragment);
    if (rendering.reason == reason::robots)
        m_browsing.loader.uncountPage();
    return checked(std::move(rendering));
}

Rendering Navigator::checked(Rendering rendering)
{
    rendering.log = m_traffic.takeLog();
    if (rendering.fault == Failed && m_traffic.otherDocument())
        rendering.fault = NoPage;
    if (!rendering.snapshot)
        return rendering;
    if (const size_t most = m_browsing.options.http.limits.nesting; depthOf(rendering.snapshot->page.document()) > most)
        return Rendering::failed(tooDeep(most));
    if (rendering.snapshot->page.hasMisfitBytes())
        checkMisfits(rendering.snapshot->page);
    return rendering;
}

/// Chromium shows U+FFFD for misfit bytes and where a page states it, so only the page's bytes can tell.
void Navigator::checkMisfits(Page &page) const
{
    const auto &sources = m_traffic.sources();
    if (sources.empty() || std::ranges::any_of(sources, &Page::hasMisfitBytes))
        return;
    page = Page(page.document(), page.url(), page.encoding());
    if (htmlOfPage(sources.front()->document()).find(replacementCharacter) == std::string::npos)
        page.remark(Tr::tr("a script wrote U+FFFD, which may stand for bytes that it could not decode"));
}

Rendering Navigator::goBack(int steps)
{
    m_traffic.beginReturn();
    return checked(tab().goBack(steps));
}

Rendering Navigator::perform(const UserEvent &event, NodeId node)
{
    using enum UserEvent::Kind;
    const std::atomic<bool> &stop = *m_browsing.options.stop;
    const Clock::time_point deadline = Clock::now() + m_browsing.options.http.timeout;
    m_traffic.beginEvent();
    Rendering rendering = tab().perform(event, node, event.until.has_value());
    while (rendering.snapshot && event.until) {
        // What matched before the event took effect is not what is waited for.
        const bool hasBegun = !rendering.isBusy || rendering.hasChanged || event.kind == Wait;
        if (hasBegun && !event.until->select(rendering.snapshot->page, {}).empty())
            break;
        if (Clock::now() > deadline + m_traffic.waited() || stop)
            return {Failed, Tr::tr("nothing matched %1 in time").arg(event.untilText), reason::timeout};
        sleepUntil(Clock::now() + std::chrono::milliseconds(50), stop);
        rendering = tab().perform({Wait}, 0, true);
    }
    rendering.hasLateTimers &= !event.until;
    return checked(std::move(rendering));
}

} // namespace sowl
