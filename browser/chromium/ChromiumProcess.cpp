#include "browser/chromium/ChromiumProcess.h"

#include <QFile>
#include <QStandardPaths>

#include <csignal>

namespace sowl {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char *programVariable = "CROWLER_CHROMIUM";
constexpr std::chrono::milliseconds memoryInterval{250};

QStringList argumentsFor(int gatePort, bool loadsImages)
{
    QStringList arguments{
        "--remote-debugging-pipe",
        // Requests are intercepted, and made by us. What escapes that meets a proxy that cannot exist, but for
        // WebSockets, which prefer SOCKS.
        QStringLiteral("--proxy-server=http=none.invalid:1;https=none.invalid:1;socks=socks5://127.0.0.1:%1")
            .arg(gatePort),
        "--proxy-bypass-list=<-loopback>",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
        "--disable-quic",
        "--enable-features=NetworkServiceInProcess2",
        "--disable-background-networking",
        "--block-new-web-contents",
        "--deny-permission-prompts",
        "--disable-blink-features=SharedWorker",
        "--allow-file-access-from-files",
        // Scripts word their texts, numbers and dates by the browser's language.
        "--lang=en",
        "--window-size=1280,800",
        QStringLiteral("--blink-settings=lazyLoadEnabled=false,imagesEnabled=%1").arg(loadsImages ? u"true" : u"false"),
        "--mute-audio",
        "--hide-scrollbars",
        "--disable-gpu",
        "--disable-smooth-scrolling",
        // Most pages are gone before optimised code could repay its making.
        "--js-flags=--invocation-count-for-maglev=10000,--invocation-count-for-maglev-osr=5000,"
        "--invocation-count-for-turbofan=30000,--invocation-count-for-osr=20000",
        "--disable-dev-shm-usage",
        "--disable-breakpad",
        "--disable-background-timer-throttling",
        "--disable-renderer-backgrounding",
        "--disable-ipc-flooding-protection",
        // A page and its frames are read over one session, and a page that is left is gone.
        "--disable-site-isolation-trials",
        "--disable-features=IsolateSandboxedIframes,BackForwardCache,RenderDocument,LocalNetworkAccessChecks,"
        "WebRtcHideLocalIpsWithMdns,HttpsUpgrades,PaintHolding",
    };
    // Chromium refuses to start its sandbox as root.
    if (geteuid() == 0)
        arguments += "--no-sandbox";
    return arguments;
}

/// What it has for itself: its resident memory, less the files that it shares.
size_t memoryOf(pid_t process)
{
    QFile file(QStringLiteral("/proc/%1/statm").arg(process));
    const QByteArrayList pages = file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
    return pages.size() < 3 ? 0 : size_t(pages[1].toLongLong() - pages[2].toLongLong()) * size_t(getpagesize());
}

Error failureToStart(const QString &complaint)
{
    if (complaint.contains("sandbox", Qt::CaseInsensitive) && geteuid() != 0)
        return {Tr::tr("Chromium cannot start its sandbox here; install the package chromium-sandbox")};
    return {Tr::tr("Chromium did not start: %1").arg(complaint.trimmed().section(u'\n', -1).left(300))};
}

/// The program's file, or nothing.
QString findChromium()
{
    if (qEnvironmentVariableIsSet(programVariable))
        return QStandardPaths::findExecutable(qEnvironmentVariable(programVariable));
    const QString debian = QStandardPaths::findExecutable(QStringLiteral("chromium-headless-shell"));
    return debian.isEmpty() ? QStandardPaths::findExecutable(QStringLiteral("chrome-headless-shell")) : debian;
}

} // namespace

ChromiumProcess::ChromiumProcess(const QString &program, std::shared_ptr<CookieJar> jar, bool loadsImages)
    : m_tools(program, argumentsFor(m_gate.port(), loadsImages)), m_cookies(m_tools, std::move(jar))
{
}

Result<std::shared_ptr<ChromiumProcess>> ChromiumProcess::start(std::shared_ptr<CookieJar> jar,
                                                                const TabOptions &options)
{
    const QString program = findChromium();
    if (program.isEmpty())
        return Error{
            Tr::tr("this needs Chromium; install the package chromium-headless-shell, or name its program in %1")
                .arg(QLatin1String(programVariable))};
    auto process = std::make_shared<ChromiumProcess>(program, std::move(jar), options.loadsImages);
    const Json version = process->m_tools.call("Browser.getVersion");
    if (!version.is_object())
        return failureToStart(process->m_tools.complaint());
    // Sites tell by this word what the browser can do.
    process->m_userAgent = toQt(textOf(version, "userAgent")).replace("HeadlessChrome", "Chrome").toStdString();
    process->m_tools.call("Browser.setDownloadBehavior", {{"behavior", "deny"}});
    process->m_watch = std::jthread([self = process.get(), pageMemory = options.http.limits.pageMemory](
                                        const std::stop_token &stop) { self->watchMemory(stop, pageMemory); });
    return process;
}

void ChromiumProcess::watchMemory(const std::stop_token &stop, size_t mostBytes)
{
    std::mutex mutex;
    std::condition_variable_any ending;
    std::unique_lock lock(mutex);
    while (!ending.wait_for(lock, stop, memoryInterval, [&] { return stop.stop_requested(); })) {
        const Json all = m_tools.call("SystemInfo.getProcessInfo");
        for (const Json &process : member(all, "processInfo")) {
            const pid_t id = process.value("id", 0);
            if (textOf(process, "type") == "renderer" && id > 0 && memoryOf(id) > mostBytes) {
                m_endedPageAt = Clock::now();
                kill(id, SIGKILL);
            }
        }
    }
}

bool ChromiumProcess::hasJustEndedPage() const
{
    return Clock::now() < m_endedPageAt.load() + std::chrono::seconds(5);
}

} // namespace sowl
