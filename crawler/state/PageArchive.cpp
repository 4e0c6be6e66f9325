#include "crawler/state/PageArchive.h"

#include "crawler/access/Refresh.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/state/Packing.h"

#include <QDateTime>

namespace sowl {
namespace {

/// What an offline run repeats. Other failures pass, and leave the stored page as it is.
constexpr std::array absences{reason::notFound, reason::robots, reason::refused, reason::unexpectedPage};

DownloadPtr unchanged(const StoredPage &page)
{
    return std::make_shared<const Download>(Download{.url = page.url, .isUnchanged = true});
}

bool hasBody(const std::optional<StoredPage> &page)
{
    return page && page->reason.empty();
}

/// What a server may echo a secret in, beside the body.
std::array<std::string *, 4> textsOf(StoredPage &page)
{
    return {&page.url, &page.links, &page.contentType, &page.accessData.tag};
}

} // namespace

PageArchive::PageArchive(CrawlState &state, int64_t run, const Plan &plan, const HttpOptions &http,
                         const SecretMask &secretMask, Loader &loader)
    : m_state(state), m_run(run), m_plan(plan), m_secretMask(secretMask), m_loader(loader),
      m_doubtedSince(state.numberFact("doubted-since")), m_mayHaveRefreshes(state.fact("graph").empty())
{
    // Another language or user may get another page with the same date.
    Hasher client;
    for (const std::string &header : http.headers)
        client << secretMask.digest(header);
    m_client = (client << (http.credentials ? http.credentials->user : "")).digest();
}

PageKey PageArchive::keyOf(const Visit &visit) const
{
    const Request &request = visit.request;
    const Digest form = request.form || request.search || request.turn > 0
                            ? digestOf(visit.formIdentity, m_secretMask.pepper())
                            : Digest();
    PageKey key{digestOf(m_secretMask.digest(withoutCredentials(request.url)), form),
                digestOf(m_plan.templates[visit.templateIndex].name, m_client)};
    // Offline, a page may stand in for the same request in another context, and only a page may.
    if (Digest &part = request.isPage() ? key.context : key.request; request.wanted != Wanted::Anything)
        part = digestOf(part, uint64_t(request.wanted));
    return key;
}

std::optional<StoredPage> PageArchive::readable(std::optional<StoredPage> page) const
{
    if (!page || page->seal == 0)
        return page;
    if (page->seal != m_secretMask.seal())
        return {};
    for (std::string *text : textsOf(*page))
        *text = m_secretMask.revealed(*text);
    return page;
}

KnownCopy PageArchive::knownCopyOf(const std::optional<StoredPage> &page) const
{
    KnownCopy known = hasBody(page) ? KnownCopy{page->url, page->accessData} : KnownCopy();
    // A stored maintenance notice is newer than the real page, so asking by date would give "unchanged" for ever.
    if (page && m_doubtedSince != 0 && page->retrieved >= m_doubtedSince)
        known.accessData.modified.clear();
    // Version 1 stored pages that only refresh to another. Such a page is asked for anew, so that the refresh is
    // followed.
    if (m_mayHaveRefreshes && !known.accessData.isEmpty()) {
        const std::string body = unpacked(m_state.packedBody(*page)).value_or("");
        if (refreshTargetOf(page->url, {.contentType = page->contentType, .body = body}, m_plan.encoding,
                            Limits().nesting))
            return {};
    }
    return known;
}

ArchivedDownload PageArchive::fromState(const PageKey &key, const std::string &url)
{
    std::optional<StoredPage> page = m_state.page(key);
    return asStored(page ? std::move(page) : m_state.onlyPage(key.request), key, url);
}

ArchivedDownload PageArchive::stored(const PageKey &key, const std::string &url)
{
    ArchivedDownload found = asStored(m_state.page(key), key, url);
    found.key = key;
    return found;
}

ArchivedDownload PageArchive::asStored(std::optional<StoredPage> page, const PageKey &key, const std::string &url) const
{
    const bool isSealed = page.has_value();
    page = readable(std::move(page));
    if (hasBody(page))
        return {unchanged(*page), page, key};
    const auto *absence = page ? std::ranges::find(absences, page->reason) : absences.end();
    if (absence != absences.end())
        return {failedDownload(url, {toQt(page->message), 0, *absence})};
    return {failedDownload(url, {isSealed ? Tr::tr("the state has this page only for other values of the variables")
                                          : Tr::tr("the state does not have this page"),
                                 0, reason::notStored})};
}

void PageArchive::load(const Visit &visit, bool mustAsk, std::function<void(ArchivedDownload)> done)
{
    const PageKey key = keyOf(visit);
    std::unique_lock lock(m_mutex);
    ArchivedDownload fetched =
        m_run == 0 ? fromState(key, visit.request.url) : ArchivedDownload{{}, readable(m_state.page(key)), key};
    fetched.isPage = visit.request.isPage();
    const bool wasRead = m_read.contains(key.digest());
    if (m_run > 0 && hasBody(fetched.stored) && (wasRead || (fetched.stored->run == m_run && !mustAsk)))
        fetched.download = unchanged(*fetched.stored);
    if (fetched.download && !wasRead && fetched.isPage && !m_loader.admitPage())
        fetched = {std::make_shared<const Download>(Download{.isOverLimit = true})};
    else if (fetched.download && m_read.insert(key.digest()) && fetched.stored && fetched.isPage)
        ++m_counts.unasked;
    if (fetched.download) {
        lock.unlock();
        return done(std::move(fetched));
    }
    auto &waiting = m_waiting[key.digest()];
    waiting.push_back(std::move(done));
    if (waiting.size() > 1)
        return;
    lock.unlock();

    const KnownCopy known = m_plan.templates[visit.templateIndex].remembers ? KnownCopy() : knownCopyOf(fetched.stored);
    const auto arrive = [this, fetched = std::move(fetched)](const DownloadPtr &download) {
        ArchivedDownload arrived{download, fetched.stored, fetched.key, fetched.isPage};
        // At once, or the next visit of this page would ask again.
        if (download->isUnchanged)
            confirm(arrived);
        std::unique_lock guard(m_mutex);
        const auto entry = m_waiting.extract(arrived.key.digest());
        guard.unlock();
        assert(!entry.empty());
        for (const auto &waiter : entry.mapped())
            waiter(arrived);
    };
    m_loader.load(visit.request, arrive, known);
}

/// If two visits asked at once, the first answer holds for both.
bool PageArchive::takeSettled(ArchivedDownload &fetched)
{
    auto settled = m_read.insert(fetched.key.digest()) ? std::nullopt : readable(m_state.page(fetched.key));
    if (!hasBody(settled))
        return false;
    if (!fetched.stored || settled->content != fetched.stored->content)
        fetched.download = unchanged(*settled);
    fetched.stored = std::move(settled);
    return true;
}

void PageArchive::confirm(ArchivedDownload &fetched)
{
    const std::scoped_lock lock(m_mutex);
    if (takeSettled(fetched))
        return;
    if (!fetched.download->accessData.isEmpty() || !fetched.download->isUnchanged)
        fetched.stored->accessData = fetched.download->accessData;
    fetched.stored->run = m_run;
    StoredPage page = *fetched.stored;
    if (page.seal != 0) {
        for (std::string *text : textsOf(page))
            *text = m_secretMask.hidden(*text);
    } else if (m_secretMask.holdsSecret(page.accessData.tag)) {
        page.accessData.tag.clear();
    }
    m_state.confirmPage(fetched.key, page);
    if (page.message == LargeBodies::mark)
        m_largeBodies.confirm(fetched.key);
    m_counts.unchanged += fetched.isPage ? 1 : 0;
}

void PageArchive::settle(ArchivedDownload &fetched, bool isInline)
{
    const Download &download = *fetched.download;
    if (download.failure && m_run > 0 && std::ranges::count(absences, download.failure->reason) > 0)
        m_state.markPage(fetched.key, m_run, download.failure->reason,
                         m_secretMask.masked(download.failure->message.toStdString()));
    if (download.failure || download.isOverLimit)
        fetched.stored.reset();
    if (download.failure || download.isOverLimit || download.isUnchanged)
        return;

    const auto fail = [&](const Error &cause) {
        fetched = {failedDownload(download.url, cause), {}, fetched.key, fetched.isPage};
    };
    const Result<LargeBodies::Parts> parts =
        download.spool ? m_largeBodies.partsOf(*download.spool) : LargeBodies::Parts();
    if (!parts)
        return fail(parts.error());
    const std::string &bytes = download.spool ? parts->list : download.body;
    Digest content = digestOf(m_secretMask.digestOfContent(download.url), m_secretMask.hidden(download.contentType),
                              m_secretMask.digestOfContent(bytes));
    if (!download.links.empty())
        content = digestOf(content, m_secretMask.digestOfContent(download.links));
    if (!isInline && hasBody(fetched.stored) && fetched.stored->content == content)
        return confirm(fetched);
    StoredPage page{.run = m_run,
                    .retrieved = QDateTime::currentSecsSinceEpoch(),
                    .url = download.url,
                    .contentType = download.contentType,
                    .accessData = download.accessData,
                    .content = content,
                    .message = std::string(download.spool ? LargeBodies::mark : ""),
                    .links = download.links};
    if (download.spool) {
        // The earlier parts are about to be replaced.
        m_state.markPage(fetched.key, m_run, reason::notStored, {});
        if (const Failure failure = m_largeBodies.store(fetched.key, *download.spool, *parts))
            return fail(*failure);
    }
    const auto holdsSecret = [this](const std::string *text) { return m_secretMask.holdsSecret(*text); };
    const bool isSealed =
        std::ranges::any_of(textsOf(page), holdsSecret) || holdsSecret(&download.body) || parts->holdSecret;
    const std::string body = isSealed && !download.spool ? packed(m_secretMask.hidden(bytes)) : packed(bytes);
    page.seal = isSealed ? m_secretMask.seal() : 0;
    fetched.stored = page;
    if (isSealed) {
        for (std::string *text : textsOf(page))
            *text = m_secretMask.hidden(*text);
    }

    const std::scoped_lock lock(m_mutex);
    if (!isInline && takeSettled(fetched))
        return;
    fetched.stored->id = m_state.putPage(fetched.key, page, body);
}

DownloadPtr PageArchive::withBody(const ArchivedDownload &fetched, bool takesSpool)
{
    if (!fetched.download->isUnchanged)
        return fetched.download;
    const StoredPage &page = *fetched.stored;
    auto body = unpacked(m_state.packedBody(page));
    const bool isInParts = body && page.message == LargeBodies::mark;
    const Result<SpoolPtr> spool = isInParts ? m_largeBodies.restore(fetched.key, *body) : SpoolPtr();
    if (!body)
        m_state.noteDamage();
    else if (isInParts && spool && !*spool && m_run > 0)
        m_state.markPage(fetched.key, m_run, reason::notStored, {});
    if (!body || (isInParts && spool && !*spool))
        return failedDownload(page.url, {Tr::tr("the state does not have this page"), 0, reason::notStored});
    Result<std::string> bytes =
        spool ? Result<std::string>(isInParts ? "" : (page.seal == 0 ? std::move(*body) : m_secretMask.revealed(*body)))
              : spool.error();
    if (bytes && isInParts && !takesSpool)
        bytes = (*spool)->read(0, (*spool)->size());
    if (!bytes)
        return failedDownload(page.url, bytes.error());
    return std::make_shared<const Download>(Download{.url = page.url,
                                                     .contentType = page.contentType,
                                                     .body = std::move(*bytes),
                                                     .links = page.links,
                                                     .spool = takesSpool ? *spool : nullptr});
}

DownloadPtr PageArchive::loadInline(const Visit &visit, const Visit &enclosing, Digest &history,
                                    const std::atomic<bool> &stop, std::vector<ArchivedDownload> *unsettled)
{
    // Such a page depends on the requests before it, as one address that shows the record chosen last does.
    history = digestOf(history, keyOf(visit).digest());
    const PageKey key{digestOf(keyOf(enclosing).request, history), keyOf(enclosing).context};
    if (m_run == 0)
        return withBody(fromState(key, visit.request.url));
    ArchivedDownload fetched{{}, readable(m_state.page(key)), key};
    KnownCopy known = knownCopyOf(fetched.stored);
    known.accessData.modified.clear(); // Another record's date may be an earlier one.
    fetched.download = m_loader.loadAgain(visit.request, stop, unsettled ? KnownCopy() : known);
    if (!fetched.download)
        return {};
    if (unsettled)
        return unsettled->emplace_back(std::move(fetched)).download;
    if (fetched.download->isUnchanged)
        confirm(fetched);
    settle(fetched, /*isInline=*/true);
    return withBody(fetched);
}

void PageArchive::distrust(const Visit &visit)
{
    const std::scoped_lock lock(m_mutex);
    m_state.agePages(keyOf(visit).context, m_run);
}

void PageArchive::setRun(const PageKey &key, int64_t run, bool dropsValidators)
{
    const std::scoped_lock lock(m_mutex);
    std::optional<StoredPage> page = m_run > 0 && key.request != Digest() ? m_state.page(key) : std::nullopt;
    if (!hasBody(page))
        return;
    page->run = run;
    if (dropsValidators)
        page->accessData = {};
    m_state.confirmPage(key, *page);
}

void PageArchive::forget(const PageKey &key)
{
    if (m_run == 0 || key.request == Digest())
        return;
    m_state.markPage(key, m_run, reason::unexpectedPage, Tr::tr("this address gave a wrong page").toStdString());
    m_state.dropBody(key);
}

bool PageArchive::admitRendered()
{
    const std::scoped_lock lock(m_mutex);
    const bool isAdmitted = m_loader.admitPage();
    m_counts.unasked += isAdmitted ? 1 : 0;
    return isAdmitted;
}

PageArchive::Counts PageArchive::counts() const
{
    const std::scoped_lock lock(m_mutex);
    return m_counts;
}

} // namespace sowl
