#include "browser/PageLink.h"

#include "browser/Scripts.h"
#include "browser/TabPool.h"
#include "browser/WebEngine.h"

#include <QPointer>
#include <QWebEngineHistory>

namespace sowl {

PageLink::PageLink(TabPool &pool, const TabOptions &options, bool isSandbox) : m_pool(pool), m_stop(*options.stop)
{
    m_news->state.isLoading = true;
    QMetaObject::invokeMethod(&pool, [&pool, options, isSandbox, page = m_page, news = m_news] {
        setProxiesOfWebEngine(options.http.proxies);
        const auto [taken, isNew] = pool.take(isSandbox);
        *page = taken;
        taken->prepare(options, news);
        if (isNew)
            taken->setUrl(QUrl("about:blank"));
        else
            news->tell([](PageEvents::State &state) { state.isLoading = false; });
    });
}

PageLink::~PageLink()
{
    const PageEvents::State last = state();
    const bool isSound = m_isSound && !last.hasCrashed && !last.isLoading;
    post([&pool = m_pool, isSound](CrawlPage &page) {
        if (isSound && !page.isSandbox())
            page.runJavaScript(spellCall("order", Json::array({"retire"})), ownWorld);
        pool.giveBack(&page, isSound);
    });
}

void PageLink::post(const std::function<void(CrawlPage &)> &work)
{
    QMetaObject::invokeMethod(&m_pool, [work, page = m_page] { work(**page); });
}

PageEvents::State PageLink::state()
{
    const std::scoped_lock lock(m_news->mutex);
    return m_news->state;
}

PageEvents::State PageLink::await(Clock::time_point deadline,
                                  const std::function<bool(const PageEvents::State &)> &isReached)
{
    constexpr std::chrono::milliseconds stopCheck{20};
    std::unique_lock lock(m_news->mutex);
    while (!isReached(m_news->state) && !m_news->state.hasCrashed && !m_stop && Clock::now() < deadline)
        m_news->changed.wait_until(lock, std::min(deadline, Clock::now() + stopCheck));
    m_isSound = m_isSound && !m_news->state.hasCrashed && !m_stop;
    return m_news->state;
}

std::optional<QString> PageLink::ask(const std::function<void(CrawlPage &, const Reply &)> &work,
                                     Clock::time_point deadline)
{
    constexpr std::chrono::milliseconds lateReply{300};
    const auto slot = std::make_shared<std::optional<QString>>();
    const int loadEvents = state().loadEvents;
    post([work, slot, news = m_news](CrawlPage &page) {
        work(page, [slot, news](const QString &reply) { news->tell([&](PageEvents::State &) { *slot = reply; }); });
    });
    std::optional<QString> answer;
    const auto hasAnswer = [&](const PageEvents::State &) { return (answer = *slot).has_value(); };
    const auto isOvertaken = [&](const PageEvents::State &now) {
        return now.loadEvents != loadEvents && !now.isLoading;
    };
    const bool mayBeLost = isOvertaken(await(deadline, [&](auto &now) { return hasAnswer(now) || isOvertaken(now); }));
    if (!answer && mayBeLost)
        await(Clock::now() + lateReply, hasAnswer);
    m_isSound = m_isSound && (answer || mayBeLost);
    return m_isSound ? std::optional(answer.value_or(QString())) : std::nullopt;
}

std::optional<Json> PageLink::call(std::string_view function, const Json &parameters, Clock::time_point deadline)
{
    const auto work = [code = spellCall(function, parameters), news = m_news](CrawlPage &page, const Reply &reply) {
        page.runJavaScript(code, ownWorld, [reply, news, asked = QPointer(&page)](const QVariant &result) {
            // A page that ends calls back with nothing.
            if (asked && result.isValid()) {
                const int index = asked->history()->currentItemIndex();
                news->tell([=](PageEvents::State &state) { state.historyIndex = index; });
            }
            reply(result.toString());
        });
    };
    const auto answer = ask(work, deadline);
    return answer ? std::optional(parseAnswer(*answer)) : std::nullopt;
}

} // namespace sowl
