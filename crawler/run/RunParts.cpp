#include "crawler/run/RunParts.h"

namespace sowl {
namespace {

CrawlOptions completed(CrawlOptions options, const Plan &plan, const std::vector<Visit> &starts)
{
    HttpOptions &http = options.http;
    // A shared queue must see whether there are cookies.
    if (options.browser || (options.state && options.state->queue())) {
        const auto given =
            std::exchange(http.cookies, options.browser ? options.browser->cookies() : std::make_shared<CookieJar>());
        uint64_t version = 0;
        for (const Cookie &cookie : given ? given->changesSince(version) : std::vector<Cookie>())
            http.cookies->put(cookie);
    }
    http.headers = plan.headers;
    if (!plan.remembering.values.empty())
        http.remembered = std::make_shared<RememberedValues>(plan.remembering);
    http.encoding = plan.encoding;
    std::vector<std::string> urls;
    for (const Visit &visit : starts)
        urls.push_back(visit.request.url);
    trustStartAddresses(http, urls);
    return options;
}

} // namespace

RunParts::RunParts(const Plan &plan, const CrawlOptions &given, const std::vector<Visit> &starts,
                   const VisitHooks &hooks)
    : options(completed(given, plan, starts)), engines(plan, options.browser != nullptr),
      visitor(plan, options, engines, loader, stop, hooks.report),
      dispatcher(options, engines, stop,
                 {std::bind_front(&VisitMaker::download, &maker), std::bind_front(&VisitMaker::make, &maker)}),
      maker(plan, options, engines, state, visitor, dispatcher, loader, stop, hooks),
      loader(options.http, options.mostPages, options.pageCache)
{
    loader.onWarning = [report = hooks.report](const std::string &url, const QString &message) {
        report({Problem::Severity::Warning, message, {}, url});
    };
    if (!options.state)
        return;
    state.emplace(plan, options, given.http, starts, loader);
    visitor.keepAnswersIn(state->answers());
    engines.recall(state->templatesInBrowser(), options.isOffline);
}

} // namespace sowl
