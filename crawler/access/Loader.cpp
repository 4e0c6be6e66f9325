#include "crawler/access/Loader.h"

#include "crawler/access/PageCache.h"
#include "crawler/access/PageRequest.h"
#include "crawler/access/Refresh.h"
#include "crawler/access/Sender.h"
#include "crawler/access/Tunnel.h"
#include "crawler/base/ArchiveAddress.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Stop.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Remembered.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr std::chrono::seconds longestQuietDelay{10};
constexpr std::chrono::minutes longestCrawlDelay{10};
/// So that the cache holds only a few open files.
constexpr size_t costOfSpool = 2 << 20;

/// By libcurl's variables. Where `no_proxy` makes an exception, the worst is a host judged by its name.
bool usesProxy(const HttpOptions &options)
{
    return !options.proxies.empty()
           || !std::ranges::all_of(std::array{"http_proxy", "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"},
                                   qEnvironmentVariableIsEmpty);
}

std::string keyOf(const Request &request)
{
    std::string key =
        request.form ? request.url + ' ' + std::to_string(request.turn) + ' ' + *request.form : request.url;
    if (!request.form && request.turn > 0)
        key += ' ' + std::to_string(request.turn);
    if (request.search)
        key += " after " + keyOf(*request.search);
    return request.wanted == Wanted::Anything ? key : key + '\t' + std::to_string(int(request.wanted));
}

} // namespace

DownloadPtr failedDownload(const std::string &url, Error cause, long status)
{
    return std::make_shared<const Download>(Download{.url = url, .failure = std::move(cause), .status = status});
}

Error tooManyRedirects(size_t most)
{
    return {Tr::tr("more than %1 redirects (--max-redirects)").arg(most), 0, reason::redirects};
}

Loader::Loader(HttpOptions options, size_t mostPages, std::shared_ptr<PageCache> earlierRuns)
    : m_options(std::move(options)), m_mostPages(mostPages), m_earlierRuns(std::move(earlierRuns)),
      m_usesProxy(usesProxy(m_options)),
      m_robots({[this](const Request &request, Accessor::Done done) { send(request, {}, std::move(done)); },
                std::bind_front(&Loader::takeCrawlDelay, this)}),
      m_archives(m_options.limits, m_options.encoding,
                 [this](const Request &request, const AccessData &known, Done done) {
                     fetch(request, {std::move(done), {request.url, known}, false});
                 })
{
}

Loader::~Loader()
{
    m_archives.stop();
    m_addresses.stop();
}

Failure Loader::whyNotLoadable(const std::string &url) const
{
    if (Failure failure = whyNoAccessor(url))
        return failure;
    if (url.size() > m_options.limits.urlLength)
        return Error{
            Tr::tr("the address is longer than %1 characters (--max-url-length)").arg(m_options.limits.urlLength), 0,
            reason::urlLength};
    return {};
}

void Loader::load(const Request &request, Done done, const KnownCopy &known)
{
    const std::string key = keyOf(request);
    // Callers with the same `question` share one request. "Unchanged" holds only for those with the same copy.
    std::string question = known.accessData.isEmpty()
                               ? key
                               : key + '\n' + known.url + '\n' + known.accessData.tag + known.accessData.modified;
    // A request that the address rule binds may be refused where a free one is not, so they are not shared.
    if (!m_addresses.isUnbound(request))
        question += '\n';
    if (request.takesSpool)
        question += '\t';
    if (Failure refusal = whyNotLedTo(request))
        return done(failedDownload(request.url, std::move(*refusal)));
    std::unique_lock lock(m_mutex);
    DownloadPtr ready = cached(request, key);
    if (!ready && !m_waiting.contains(question) && request.isPage() && isAtLimit())
        ready = std::make_shared<const Download>(Download{.isOverLimit = true});
    if (ready) {
        lock.unlock();
        return done(ready);
    }
    std::vector<Done> &waiting = m_waiting[question];
    waiting.push_back(std::move(done));
    if (waiting.size() > 1)
        return;
    m_pageCount += request.isPage() ? 1 : 0;
    lock.unlock();

    Done share = [this, key, question, isPost = request.form || request.search || request.turn > 0,
                  wanted = request.wanted, isPage = request.isPage()](const DownloadPtr &download) {
        std::unique_lock lock(m_mutex);
        const std::string_view why = download->failure ? download->failure->reason : "";
        if (why == reason::robots && isPage)
            --m_pageCount;
        if (!download->isUnchanged && why != reason::refused && why != reason::robotsUnreachable) {
            const size_t cost = download->spool ? costOfSpool : download->body.capacity();
            m_cache.add(key, download, cost);
            if (!isPost)
                m_cache.add(keyOf({.url = download->url, .wanted = wanted}), download, cost);
            if (m_earlierRuns && !isPost && !download->failure && !download->spool && !isFileUrl(key))
                m_earlierRuns->add(key, download);
        }
        const auto entry = m_waiting.extract(question);
        assert(entry);
        lock.unlock();
        for (const Done &waiter : entry.mapped())
            waiter(download);
    };
    if (const DownloadPtr earlier = m_earlierRuns ? m_earlierRuns->find(key) : nullptr)
        return share(earlier);
    if (request.form || request.search)
        return fetchInTurn(request, {std::move(share), known, false});
    fetch(request, {std::move(share), known});
}

void Loader::fetchInTurn(const Request &request, Route route)
{
    using enum PostTurns::Held;
    const Request &form = request.search ? *request.search : request;
    route.done = [this, url = form.url, done = std::move(route.done)](const DownloadPtr &download) {
        m_posts.finish(url, download->failure.has_value());
        done(download);
    };
    const auto send = [this, request, route](PostTurns::Held held) {
        if (!request.search || held == Own)
            return fetch(request, route);
        const auto goOn = [this, request, route, held](const DownloadPtr &answer) {
            // After a resume, the form may be a log-in that was good for one time only.
            if (answer->failure && held == Other)
                return route.done(failedDownload(
                    request.url, {Tr::tr("its search could not be sent again: %1").arg(answer->failure->message), 0,
                                  reason::status}));
            fetch(request, route);
        };
        fetch(*request.search, {goOn, {}, false});
    };
    m_posts.start(form.url, {digestOf(form.url, form.form.value_or("")), request.search != nullptr, send});
}

/// With the mutex held.
DownloadPtr Loader::cached(const Request &request, const std::string &key)
{
    DownloadPtr found = m_cache.find(key);
    if (found && found->spool && !request.takesSpool)
        return {};
    return found && (m_addresses.isUnbound(request) || !m_addresses.isKnownAsPrivate(found->url)) ? found : nullptr;
}

bool Loader::admitPage()
{
    const std::scoped_lock lock(m_mutex);
    return !isAtLimit() && ++m_pageCount;
}

void Loader::forget()
{
    const std::scoped_lock lock(m_mutex);
    m_cache.clear();
    if (m_earlierRuns)
        m_earlierRuns->clear();
}

DownloadPtr Loader::loadAgain(const Request &request, const std::atomic<bool> &stop, const KnownCopy &known)
{
    const auto promise = std::make_shared<std::promise<DownloadPtr>>();
    std::future<DownloadPtr> future = promise->get_future();
    fetch(request, {[promise](const DownloadPtr &download) { promise->set_value(download); }, known, false});
    return waitFor(future, stop) ? future.get() : nullptr;
}

void Loader::fetch(const Request &request, Route route)
{
    if (ArchiveAddress::of(request.url)) {
        if (Failure cause = whyNotLoadable(request.url); cause || (cause = whyNotLedTo(request)))
            return route.done(failedDownload(request.url, std::move(*cause)));
        const bool mayUseKept = m_addresses.isUnbound(request) || !m_addresses.isKnownAsPrivate(request.url);
        const AccessData known = request.url == route.known.url ? route.known.accessData : AccessData();
        return m_archives.getFile(request, known, mayUseKept,
                                  [this, request, route = std::move(route)](Response response) mutable {
                                      if (m_options.remembered)
                                          conceal(request, response);
                                      arrive(request, std::move(response), std::move(route));
                                  });
    }
    admit(request, [this, request, route = std::move(route)](Failure refusal) mutable {
        if (refusal)
            return route.done(failedDownload(request.url, std::move(*refusal)));
        AccessData known = request.url == route.known.url && !request.form ? route.known.accessData : AccessData();
        send(request, std::move(known), [this, request, route = std::move(route)](Response response) mutable {
            arrive(request, std::move(response), std::move(route));
        });
    });
}

void Loader::admit(const Request &request, RobotsGate::Done done)
{
    if (Failure cause = whyNotLoadable(request.url); cause || !m_options.obeysRobots || !isWebUrl(request.url))
        return done(std::move(cause));
    m_robots.check(request, std::move(done));
}

void Loader::exchange(const Request &request, AccessData known, Accessor::Done done)
{
    auto go = [this, request, known = std::move(known), done = std::move(done)](Failure refusal) mutable {
        if (refusal)
            return done(Response::failed(std::move(*refusal)));
        send(request, std::move(known), std::move(done));
    };
    if (Failure refusal = whyNotLedTo(request); refusal || !request.ofPage->isDocument)
        return go(refusal ? std::move(refusal) : whyNotLoadable(request.url));
    admit(request, std::move(go));
}

Result<std::unique_ptr<Tunnel>> Loader::connect(const Request &request, const std::atomic<bool> &stop)
{
    using enum AddressRule::Evidence;
    const auto verdict = std::make_shared<std::promise<std::pair<Failure, bool>>>();
    auto future = verdict->get_future();
    m_addresses.judge(request, m_usesProxy ? Name : Connection, [verdict](const Failure &refusal, bool mustBePublic) {
        verdict->set_value({refusal, mustBePublic});
    });
    if (!waitFor(future, stop))
        return Error();
    const auto [refusal, mustBePublic] = future.get();
    if (refusal || !sleepUntil(m_pace.reserveTurn(originOf(request.url)), stop))
        return refusal.value_or(Error());
    const std::vector<std::string> &proxies = m_options.proxies;
    return Tunnel::open({.url = request.url, .ledFrom = mustBePublic ? request.ledFrom : ""}, m_options,
                        proxies.empty() ? "" : proxies[m_tunnelCount++ % proxies.size()], stop);
}

/// One request, by the address rule.
void Loader::send(Request request, AccessData known, Accessor::Done done)
{
    using enum AddressRule::Evidence;
    auto go = [this, request, known = std::move(known), done = std::move(done)](Failure refusal,
                                                                                bool mustBePublic) mutable {
        if (m_options.remembered && !refusal) {
            done = [this, request, generation = m_options.remembered->generation(),
                    done = std::move(done)](Response response) {
                response.generation = generation;
                conceal(request, response);
                done(std::move(response));
            };
            refusal = fillIn(request);
        }
        if (refusal)
            return done(Response::failed(std::move(*refusal)));
        if (!mustBePublic)
            request.ledFrom.clear();
        Accessor::Done note = [this, url = request.url, done = std::move(done)](Response response) {
            if (response.isFromPublicAddress && !m_usesProxy)
                m_addresses.noteConnection(url, *response.isFromPublicAddress);
            done(std::move(response));
        };
        Accessor &accessor = m_accessors.accessorFor(request.url);
        accessor.getIfChanged(std::move(request), std::move(known), std::move(note));
    };
    m_addresses.judge(request, m_usesProxy ? Name : Connection, std::move(go));
}

bool Loader::mayGetRemembered(const std::string &url) const
{
    return m_options.headerOrigins.contains(originOf(url)) || m_options.remembered->cameFrom(originOf(url));
}

/// Puts remembered values in place of their marks.
Failure Loader::fillIn(Request &request) const
{
    using enum RememberedValues::Place;
    const RememberedValues &values = *m_options.remembered;
    const auto placeOfBody = request.formType.empty() ? Form : (request.formType == jsonType ? Json : Plain);
    Result<std::string> url = values.filled(request.url, Address);
    Result<std::string> body = url ? values.filled(request.form.value_or(""), placeOfBody) : url;
    if (!body)
        return Error{body.error().message, 0, reason::credentials};
    if (*url == request.url && *body == request.form.value_or(""))
        return {};
    // A page could spell a mark in a link to any host.
    if (originOf(*url) != originOf(request.url) || !(request.ledFrom.empty() || mayGetRemembered(*url)))
        return Error{Tr::tr("a remembered value is not sent to another site"), 0, reason::credentials};
    request.url = std::move(*url);
    if (request.form)
        request.form = std::move(*body);
    return {};
}

void Loader::conceal(const Request &request, Response &response) const
{
    // A page's own scripts need what they were sent.
    if (request.ofPage)
        return;
    const RememberedValues &values = *m_options.remembered;
    if (!Archives::isPacked(request, response))
        concealBody(response);
    response.links = values.concealed(std::move(response.links));
    if (values.concealed(response.accessData.tag) != response.accessData.tag)
        response.accessData.tag.clear();
    if (mayGetRemembered(resolveLocation(response.location, request.url).value_or("")))
        response.location = values.concealed(std::move(response.location));
}

void Loader::concealBody(Response &response) const
{
    const RememberedValues &values = *m_options.remembered;
    response.body = values.concealed(std::move(response.body));
    if (!response.spool)
        return;
    if (Result<SpoolPtr> spool = values.concealed(response.spool))
        response.spool = std::move(*spool);
    else
        response = Response::failed(spool.error());
}

Failure Loader::takeCrawlDelay(const std::string &origin, std::chrono::milliseconds delay)
{
    const QString demand =
        Tr::tr("robots.txt asks for %1 s between requests").arg(double(delay.count()) / 1000, 0, 'g', 10);
    const bool isNews = delay > m_options.delay;
    if (isNews && delay > longestCrawlDelay)
        return Error{Tr::tr("%1; to wait that long, give it as --delay").arg(demand), 0, reason::crawlDelay};
    if (isNews && delay > longestQuietDelay && onWarning)
        onWarning(origin + "/robots.txt", Tr::tr("%1, so the run will be slow").arg(demand));
    pace().setCrawlDelay(origin, delay);
    // The request for robots.txt counts as a turn, so the first page waits too.
    if (isNews)
        pace().reserveTurn(origin);
    return {};
}

void Loader::arrive(const Request &request, Response response, Route route)
{
    using enum Response::Kind;
    if (response.kind == Moved)
        return redirect(request, response, std::move(route));
    if (response.kind == NotFound || response.kind == Failed)
        return deliver(request, std::move(response), route.done);
    if (Archives::isPacked(request, response))
        return m_archives.unpack(request, std::move(response),
                                 [this, request, done = std::move(route.done)](Response unpacked) {
                                     if (m_options.remembered)
                                         concealBody(unpacked);
                                     deliver(request, std::move(unpacked), done);
                                 });
    if (auto target = refreshTargetOf(request.url, response, m_options.encoding, m_options.limits.nesting)) {
        if (response.kind == Content)
            return redirect(request, {.kind = Moved, .location = std::move(*target)}, std::move(route));
        // Only the whole answer tells whether it is a page, and so whether the header counts.
        route.known = {};
        return fetch(request, std::move(route));
    }
    deliver(request, std::move(response), route.done);
}

void Loader::deliver(const Request &request, Response response, const Done &done) const
{
    using enum Response::Kind;
    std::string url = m_options.remembered ? m_options.remembered->concealed(request.url) : request.url;
    if (response.kind == NotFound)
        response.error.reason = reason::notFound;
    if (response.kind == NotFound || response.kind == Failed)
        return done(std::make_shared<const Download>(Download{.url = std::move(url),
                                                              .failure = std::move(response.error),
                                                              .status = response.status,
                                                              .generation = response.generation}));
    // The site gave the HTML page again in place of RDF, and the caller has that already.
    if (request.wanted == Wanted::RdfAlone && toLower(response.contentType).starts_with("text/html"))
        response.body = std::string();
    done(std::make_shared<const Download>(Download{.url = std::move(url),
                                                   .contentType = std::move(response.contentType),
                                                   .body = std::move(response.body),
                                                   .accessData = std::move(response.accessData),
                                                   .isUnchanged = response.kind == Unchanged,
                                                   .links = std::move(response.links),
                                                   .spool = std::move(response.spool)}));
}

void Loader::redirect(const Request &request, const Response &response, Route route)
{
    if (request.form)
        m_posts.noteRedirect(request.url);
    const auto target = resolveLocation(response.location, request.url);
    if (!target)
        return route.done(failedDownload(
            request.url, {Tr::tr("it redirects to something that is no address"), 0, reason::badAddress}));
    if (++route.redirects > m_options.limits.redirects)
        return route.done(failedDownload(request.url, tooManyRedirects(m_options.limits.redirects)));
    Request next{.url = std::string(withoutFragment(*target)),
                 .form = response.keepsForm ? request.form : std::nullopt,
                 .ledFrom = originOf(request.url),
                 .wanted = request.wanted,
                 .takesSpool = request.takesSpool,
                 .formType = response.keepsForm ? request.formType : "",
                 .expired = request.expired};
    next.sender = senderAfterRedirect(request, next);
    if (Failure refusal = whyNotLedTo(next))
        return route.done(failedDownload(next.url, std::move(*refusal)));
    // What a form leads to depends on the form.
    route.mayUseCache = route.mayUseCache && !request.form;
    std::unique_lock lock(m_mutex);
    const DownloadPtr ready = route.mayUseCache ? cached(next, keyOf(next)) : nullptr;
    lock.unlock();
    if (ready)
        return route.done(ready);
    fetch(next, std::move(route));
}

} // namespace sowl
