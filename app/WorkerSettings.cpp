#include "app/WorkerSettings.h"

#include "crawler/base/Url.h"

#include <QFileInfo>

namespace nlohmann {

template<>
struct adl_serializer<std::chrono::milliseconds>
{
    static void to_json(sowl::Json &json, std::chrono::milliseconds time) { json = time.count(); }
    static void from_json(const sowl::Json &json, std::chrono::milliseconds &time)
    {
        time = std::chrono::milliseconds(json.get<int64_t>());
    }
};

} // namespace nlohmann

namespace sowl {
namespace {

/// Written once, for both directions.
void layOut(CrowlerOptions &options, const auto &field)
{
    CompileOptions &scenario = options.scenario;
    field("url", scenario.startUrl);
    field("sources", scenario.startUrls);
    field("engine", scenario.engine);
    field("max-pattern-time", scenario.patternTime);
    field("depth", scenario.mostHops);
    field("follow", scenario.followedLinks);
    if (options.harvest)
        field("from", options.harvest->from);
    HttpOptions &http = options.crawl.http;
    field("delay", http.delay);
    field("concurrency", http.concurrency);
    field("per-host", http.perHost);
    field("timeout", http.timeout);
    field("attempts", http.attempts);
    field("contact", http.contact);
    field("obeys-robots", http.obeysRobots);
    field("allows-private", http.allowsPrivate);
    field("max-body", http.limits.bodyBytes);
    field("max-nesting", http.limits.nesting);
    field("max-chain", http.limits.chain);
    field("max-redirects", http.limits.redirects);
    field("max-url-length", http.limits.urlLength);
}

} // namespace

std::string WorkerSettings::write(const Json &scenario, const CrowlerOptions &options)
{
    const QString &file = options.scenario.scenarioFile;
    Json workerSettings{{"version", SOWL_VERSION},
                        {"scenario", scenario},
                        {"file", file.isEmpty() ? "" : QFileInfo(file).absoluteFilePath().toStdString()},
                        {"uses-proxy", !options.crawl.http.proxies.empty()}};
    CrowlerOptions told = options;
    told.scenario.startUrl = withoutCredentials(told.scenario.startUrl);
    for (std::string &source : told.scenario.startUrls)
        source = withoutCredentials(source);
    layOut(told, [&](const char *name, const auto &value) { workerSettings[name] = value; });
    return workerSettings.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<WorkerSettings> WorkerSettings::read(std::string_view text, const CrowlerOptions &own)
try {
    const Json json = Json::parse(text);
    if (const std::string version = json.at("version"); version != SOWL_VERSION)
        return Error{Tr::tr("the run has version %1 of crowler, and this is %2").arg(toQt(version), SOWL_VERSION)};
    WorkerSettings workerSettings{.options = own, .usesProxy = json.at("uses-proxy")};
    workerSettings.scenario = json.at("scenario");
    workerSettings.options.scenario.scenarioFile = toQt(json.at("file").get<std::string>());
    if (workerSettings.scenario.is_null())
        workerSettings.options.harvest.emplace();
    layOut(workerSettings.options, [&](const char *name, auto &value) { json.at(name).get_to(value); });
    if (!own.scenario.startUrl.empty())
        workerSettings.options.scenario.startUrl = own.scenario.startUrl;
    return workerSettings;
} catch (const Json::exception &) {
    return Error{Tr::tr("the run's orders are damaged")};
}

} // namespace sowl
