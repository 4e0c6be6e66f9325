#include "app/WorkerSettings.h"

#include "app/Flags.h"
#include "crawler/base/Url.h"
#include "crawler/run/RunState.h"

#include <QFileInfo>

namespace sowl {
namespace {

std::map<QString, Flag> flagsForWorkers(Settings &settings)
{
    std::map<QString, Flag> flags;
    for (const FlagGroup &group : flagsOf(settings)) {
        for (const Flag &flag : group.flags) {
            if (group.isSentToWorkers(flag))
                flags.emplace(flag.name, flag);
        }
    }
    return flags;
}

} // namespace

std::string settingsForWorkers(const Json &scenario, const Settings &settings)
{
    const QString &file = settings.scenario.scenarioFile;
    const HttpOptions &http = settings.job.crawl.http;
    Json told{{"version", SOWL_VERSION},
              {"build", buildIdentity().hex()},
              {"scenario", scenario},
              {"file", file.isEmpty() ? "" : QFileInfo(file).absoluteFilePath().toStdString()},
              {"url", withoutCredentials(settings.scenario.startUrl)},
              {"sources", Json::array()},
              {"flags", Json::array()},
              {"concurrency", http.concurrency},
              {"per-host", http.perHost},
              {"uses-proxy", !http.proxies.empty()}};
    for (const std::string &source : settings.scenario.startUrls)
        told["sources"].push_back(withoutCredentials(source));
    Settings unused;
    const std::map<QString, Flag> shared = flagsForWorkers(unused);
    for (const auto &[name, text] : settings.flags) {
        if (shared.contains(name))
            told["flags"].push_back(Json::array({name.toStdString(), text.toStdString()}));
    }
    return told.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Json> takeSettingsOfRun(std::string_view text, Settings &own)
try {
    const Json told = Json::parse(text);
    // Another build may read a page differently, and the graph would mix both readings.
    if (textOf(told, "build") != buildIdentity().hex())
        return Error{
            Tr::tr("the run has another build of crowler (version %1; this is %2); install the same package here")
                .arg(toQt(textOf(told, "version")), SOWL_VERSION)};
    HttpOptions &http = own.job.crawl.http;
    if (told.at("uses-proxy") && http.proxies.empty())
        return Error{Tr::tr("the run goes through a proxy, so this worker needs --proxy or --proxy-list too")};
    const std::map<QString, Flag> shared = flagsForWorkers(own);
    for (const auto &[name, value] : told.at("flags").get<std::vector<std::pair<std::string, std::string>>>()) {
        if (Failure failure = shared.at(toQt(name)).value.read(toQt(name), toQt(value)))
            return *failure;
    }
    own.scenario.scenarioFile = toQt(textOf(told, "file"));
    told.at("sources").get_to(own.scenario.startUrls);
    told.at("per-host").get_to(http.perHost);
    if (!own.has("url"))
        told.at("url").get_to(own.scenario.startUrl);
    if (!own.has("concurrency"))
        told.at("concurrency").get_to(http.concurrency);
    return told.at("scenario");
} catch (const std::exception &) {
    return Error{Tr::tr("what the run has left for its workers is damaged")};
}

} // namespace sowl
