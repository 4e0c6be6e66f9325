#include "browser/FirstAnswer.h"

#include "browser/ScriptedPage.h"

#include <QPointer>
#include <QTimer>

namespace sowl {
namespace {

constexpr std::chrono::milliseconds pause{10};

DownloadPtr downloadOf(const Json &answer, const std::string &url)
{
    if (!member(answer, "body").is_string())
        return {};
    return std::make_shared<Download>(
        Download{.url = url,
                 .contentType = textOf(answer, "type"),
                 .body = QByteArray::fromBase64(QByteArray::fromStdString(textOf(answer, "body"))).toStdString(),
                 .links = textOf(answer, "links")});
}

} // namespace

void readCachedAnswer(ScriptedPage &page, const std::string &url, const TakeAnswer &done)
{
    page.call("firstAnswer", Json::array({url}), [page = QPointer(&page), url, done](const Json &answer) {
        if (!page)
            return;
        if (flagOf(answer, "isPending"))
            QTimer::singleShot(pause, page, [=] { readCachedAnswer(*page, url, done); });
        else
            QTimer::singleShot(0, page, [done, download = downloadOf(answer, url)] { done(download); });
    });
}

} // namespace sowl
