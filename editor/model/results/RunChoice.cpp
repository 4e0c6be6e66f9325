#include "editor/model/results/RunChoice.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace sowl {
namespace {

constexpr const char *lastSetting = "run/last";

QString settingOf(const QString &scenarioFile)
{
    const QByteArray path = QFileInfo(scenarioFile).absoluteFilePath().toUtf8();
    return "run/" + QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex();
}

} // namespace

RunChoice RunChoice::recall(const QString &scenarioFile)
{
    const QSettings settings;
    const QVariantMap saved = settings.value(settingOf(scenarioFile), settings.value(lastSetting)).toMap();
    const auto text = [&](const char *key) { return saved[key].toString().toStdString(); };
    return {saved["isToStore"].toBool(),
            {.protocol = saved["isRdf4j"].toBool() ? Store::Protocol::Rdf4j : Store::Protocol::GraphStore,
             .url = text("address"),
             .repository = text("repository"),
             .graph = text("graph"),
             .credentials = text("user").empty() ? std::nullopt : std::optional(Credentials{text("user")})},
            saved["ignoresRobots"].toBool(),
            saved["takesPartial"].toBool(),
            saved["state"].toString(),
            text("proxy"),
            std::chrono::milliseconds(saved.value("delay", int(RunChoice().delay.count())).toInt()),
            std::max(1U, saved.value("perHost", int(politePerHost)).toUInt()),
            saved["addsFile"].toBool(),
            saved["site"].toString()};
}

HttpOptions RunChoice::httpOptions() const
{
    HttpOptions options{.delay = delay, .perHost = perHost, .obeysRobots = !ignoresRobots};
    options.concurrency = std::max(options.concurrency, perHost);
    if (!proxy.empty())
        options.proxies.push_back(proxy);
    return options;
}

void RunChoice::remember(const QString &scenarioFile) const
{
    QVariantMap saved{{"isToStore", isToStore},
                      {"isRdf4j", store.protocol == Store::Protocol::Rdf4j},
                      {"address", store.name() == toQt(store.url) ? store.name() : QString()},
                      {"repository", toQt(store.repository)},
                      {"proxy", QUrl(toQt(proxy)).toString(QUrl::RemovePassword)},
                      {"user", toQt(store.credentials.value_or(Credentials()).user)}};
    QSettings settings;
    settings.setValue(lastSetting, saved);
    saved.insert({{"graph", toQt(store.graph)},
                  {"takesPartial", allowsPartial},
                  {"ignoresRobots", ignoresRobots},
                  {"state", state},
                  {"addsFile", addsFile},
                  {"site", site},
                  {"delay", int(delay.count())},
                  {"perHost", int(perHost)}});
    if (!scenarioFile.isEmpty())
        settings.setValue(settingOf(scenarioFile), saved);
}

} // namespace sowl
