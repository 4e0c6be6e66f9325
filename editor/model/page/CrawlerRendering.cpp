#include "editor/model/page/CrawlerRendering.h"

#include "browser/PageView.h"
#include "crawler/base/Url.h"
#include "editor/model/page/OpenPage.h"

#include <QPointer>
#include <QRegularExpression>

namespace sowl {
namespace {

using enum CrawlerRendering::State;

constexpr qsizetype mostErrors = 20;
/// Two loads of one page differ in their adverts and times.
constexpr int leastAbsentTexts = 3;
constexpr double leastAbsentShare = 0.2;

} // namespace

CrawlerRendering::CrawlerRendering(OpenPage &page) : m_page(page)
{
    PageView *view = &page.view();
    connect(view, &PageView::loadStarted, this, [this] { m_errors.clear(); });
    connect(view, &PageView::documentChanged, this, [this](bool isNew) {
        if (!isNew)
            return;
        forget();
        m_doubts.clear();
        m_checking.start();
    });
    connect(view, &PageView::urlChanged, this, [this] {
        if (!m_taker || m_page.address() == m_address)
            return;
        forget();
        m_checking.start();
    });
    connect(view, &PageView::doubtRaised, this, [this](const QString &kind) {
        m_doubts += kind;
        m_checking.start();
    });
    connect(&view->scripted(), &ScriptedPage::scriptFailed, this, &CrawlerRendering::noteError, Qt::QueuedConnection);
    connect(view, &PageView::pictureClicked, this, [this](uint node) {
        if (m_state != Shown)
            return;
        setState(Coming);
        start([node](PictureTaker &taker) { return taker.click(node); });
    });
    connect(view, &PageView::linkClicked, this, [this](const QString &link) {
        const auto target = m_page.rendered() ? m_page.rendered()->page().resolve(link.toStdString()) : std::nullopt;
        if (target && (isWebUrl(*target) || (isFileUrl(*target) && isFileUrl(m_address))))
            m_page.open(*target);
    });
    // Only the page itself can be typed in.
    connect(view, &PageView::recordingChanged, this, [this](bool isOn) {
        if (isOn && m_state == Shown)
            setShown(false);
    });
}

CrawlerRendering::~CrawlerRendering()
{
    if (m_taker)
        m_taker->stop();
}

void CrawlerRendering::forget()
{
    if (const std::shared_ptr<PictureTaker> taker = std::exchange(m_taker, {})) {
        taker->stop();
        // Ending a browser takes a moment.
        m_jobs.start([taker](const std::atomic<bool> &) { return true; }, [](bool) {});
    }
    if (m_state == Shown || m_state == Coming)
        m_page.view().scripted().call("showPicture", Json::array({nullptr}));
    m_taken = {};
    m_isInDoubt = m_hasMoved = false;
    setState(Unneeded);
}

void CrawlerRendering::setState(State state)
{
    m_state = state;
    emit changed();
}

void CrawlerRendering::noteError(const QString &message)
{
    static const QRegularExpression ofAge(QStringLiteral("SyntaxError|is not a (function|constructor|valid selector)"));
    // A saved page mostly lacks the scripts that define its names.
    const bool lacksName = message.endsWith("is not defined") && !m_page.view().url().isLocalFile();
    if ((!message.contains(ofAge) && !lacksName) || m_errors.size() >= mostErrors)
        return;
    m_errors += message;
    m_checking.start();
}

/// Whether a script has failed here, and not in the crawler's browser.
bool CrawlerRendering::hasOwnError() const
{
    const QString known = m_taken.mishaps.join(u'\n');
    return std::ranges::any_of(
        m_errors, [&](const QString &error) { return !known.contains(error.section("Error: ", -1).left(60)); });
}

void CrawlerRendering::check()
{
    if (!m_taken.picture.empty() && m_state == Unneeded && (hasOwnError() || m_doubts.contains("colours"))) {
        m_isInDoubt = true;
        setState(Offered);
    }
    const bool isWanted = m_state == Coming || !m_doubts.isEmpty() || !m_errors.isEmpty();
    const bool isWebPage = m_page.rendered() && m_page.rendered()->page().kind() == DocumentKind::Html;
    if (m_taker || !isWanted || m_page.address().empty())
        return;
    if (!m_page.rendered())
        return m_checking.start();
    if (!isWebPage || m_page.view().showsAnswerToForm()) {
        m_taken.failure =
            isWebPage ? tr("it is the answer to a form, which is not sent again") : tr("it is no web page");
        return setState(m_state == Coming ? Failed : Unneeded);
    }
    HttpOptions http = m_page.politeHttpOptions();
    http.delay = {};
    http.obeysRobots = false;
    const Json storage = m_page.view().storage();
    m_address = m_page.address();
    m_taker = std::make_shared<PictureTaker>(std::move(http), storage);
    const std::string url(withoutFragment(m_address));
    const DownloadPtr download = m_page.download();
    start([request = Request{.url = url, .fragment = m_address.substr(url.size())},
           answer = download && !download->failure && download->url == url ? download : nullptr,
           width = int(m_page.view().width() / m_page.view().zoomFactor())](PictureTaker &taker) {
        return taker.load(request, answer, width);
    });
}

void CrawlerRendering::start(const std::function<PictureTaker::Taken(PictureTaker &)> &work)
{
    m_jobs.start([work, taker = m_taker](const std::atomic<bool> &) { return work(*taker); },
                 [this, taker = std::weak_ptr(m_taker)](const PictureTaker::Taken &taken) {
                     if (m_taker && taker.lock() == m_taker)
                         take(taken);
                 });
}

void CrawlerRendering::take(const PictureTaker::Taken &taken)
{
    const bool hadPicture = !m_taken.picture.empty();
    m_taken = taken;
    if (!taken.failure.isEmpty()) {
        m_page.view().scripted().call("showPicture", Json::array({nullptr}));
        return setState(Failed);
    }
    const bool hasMoved = hadPicture && taken.url != m_address && taken.url != withoutFragment(m_address);
    if (hasMoved && originOf(taken.url) != originOf(m_address))
        return m_page.open(taken.url);
    if (hasMoved) {
        m_hasMoved = true;
        m_address = taken.url;
        m_page.view().scripted().call("showAddress", Json::array({taken.url}));
    }
    if (m_state == Coming)
        return show();
    m_page.view().scripted().call("compareTexts", Json::array({taken.texts}),
                                  [self = QPointer(this), taker = std::weak_ptr(m_taker)](const Json &comparison) {
                                      if (self && self->m_taker && taker.lock() == self->m_taker
                                          && comparison.is_object())
                                          self->judge(comparison);
                                  });
}

void CrawlerRendering::judge(const Json &comparison)
{
    const int absent = comparison.value("absent", 0);
    const bool lacksTexts =
        comparison.value("hidden", 0) > 0 || m_doubts.contains("frame")
        || absent >= std::max<double>(leastAbsentTexts, leastAbsentShare * comparison.value("shown", 0))
        || (absent > 0 && hasOwnError());
    m_isInDoubt = lacksTexts || hasOwnError() || m_doubts.contains("colours");
    if (m_state == Shown || !m_isInDoubt)
        return;
    if (lacksTexts && !flagOf(comparison, "isInUse") && !m_page.view().isRecording()
        && !m_declined.contains(originOf(m_address)))
        show();
    else
        setState(Offered);
}

void CrawlerRendering::show()
{
    m_page.view().scripted().runJavaScript(toQt("sowl.showPicture(" + m_taken.picture + ')'), ownWorld);
    setState(Shown);
}

void CrawlerRendering::setShown(bool isShown)
{
    if (!isShown) {
        m_declined.insert(originOf(m_address));
        m_page.view().scripted().call("showPicture", Json::array({nullptr}));
        setState(m_isInDoubt ? Offered : Unneeded);
        if (m_hasMoved)
            m_page.view().reload();
        return;
    }
    m_declined.erase(originOf(m_page.address()));
    if (!m_taken.picture.empty())
        return show();
    if (m_state == Failed)
        forget();
    setState(m_page.address().empty() ? Unneeded : Coming);
    check();
}

} // namespace sowl
