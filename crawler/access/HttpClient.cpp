#include "crawler/access/Accessors.h"
#include "crawler/access/CookieStore.h"
#include "crawler/access/CurlLoop.h"
#include "crawler/access/TransferQueue.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace sowl {
namespace {

/// It runs requests on a thread of its own, with one cookie jar, and repeats what fails in passing.
class HttpClient : public Accessor
{
public:
    HttpClient(HttpOptions options, Pace &pace) : m_options(std::move(options)), m_pace(pace)
    {
        curl_multi_setopt(m_loop.get(), CURLMOPT_MAXCONNECTS, long(2 * m_options.concurrency));
        m_thread = std::thread(&HttpClient::run, this);
    }

    ~HttpClient() override
    {
        m_stopping = true;
        m_loop.wake();
        m_thread.join();
        for (const Slot &slot : m_slots)
            curl_multi_remove_handle(m_loop.get(), slot.curl.get());
    }

    void getIfChanged(Request request, AccessData known, Done done) override
    {
        auto transfer = std::make_unique<Transfer>(m_options, std::move(request), std::move(known), std::move(done));
        std::unique_lock lock(m_mutex);
        m_arrived.push_back(std::move(transfer));
        const bool isFirst = m_arrived.size() == 1;
        lock.unlock();
        if (isFirst)
            m_loop.wake();
    }

private:
    using Clock = Pace::Clock;

    /// Room for one request under way.
    struct Slot
    {
        std::unique_ptr<Transfer> transfer;
        CurlHandle curl;
        size_t proxy = 0;
        /// A handle remembers how to log in, which spares the next request to this origin a challenge.
        std::optional<std::string> knownOrigin;
        bool knowsLogIn = false;
    };

    void run()
    {
        while (!m_stopping) {
            for (std::unique_ptr<Transfer> &transfer : takeArrived())
                m_queue.add(std::move(transfer));
            endWhatPagesHaveLeft();
            startWhatIsDue();
            m_loop.advance(timeToWait());
            collect();
        }
    }

    std::vector<std::unique_ptr<Transfer>> takeArrived()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_arrived, {});
    }

    bool hasRoom() const { return m_slots.size() - m_idle.size() < m_options.concurrency; }

    std::chrono::milliseconds timeToWait() const
    {
        constexpr Clock::duration longest = std::chrono::milliseconds(200);
        const Clock::duration wait = hasRoom() ? std::clamp(m_queue.nextDue() - Clock::now(), {}, longest) : longest;
        return std::chrono::ceil<std::chrono::milliseconds>(wait);
    }

    void endWhatPagesHaveLeft()
    {
        const Clock::time_point now = Clock::now();
        for (Slot &slot : m_slots) {
            if (slot.transfer && slot.transfer->isCancelled())
                release(slot);
            else if (slot.transfer && slot.transfer->hasStreamedEnough(now))
                finish(slot, CURLE_OK);
        }
    }

    std::unique_ptr<Transfer> release(Slot &slot)
    {
        curl_multi_remove_handle(m_loop.get(), slot.curl.get());
        m_idle.push_back(&slot);
        m_queue.noteEnd(slot.transfer->origin());
        return std::move(slot.transfer);
    }

    void startWhatIsDue()
    {
        const Clock::time_point now = Clock::now();
        while (std::unique_ptr<Transfer> transfer = hasRoom() ? m_queue.take(now) : nullptr) {
            if (m_idle.empty())
                m_idle.push_back(&m_slots.emplace_back());
            Slot &slot = *m_idle.back();
            m_idle.pop_back();
            slot.transfer = std::move(transfer);
            start(slot, now);
        }
    }

    void start(Slot &slot, Clock::time_point now)
    {
        if (slot.knownOrigin != slot.transfer->origin() || slot.transfer->needsFreshLogin) {
            slot.knowsLogIn = false;
            slot.knownOrigin = slot.transfer->origin();
            slot.curl.set(CURLOPT_COOKIEFILE, nullptr); // A reset would leak the list of these.
            curl_easy_reset(slot.curl.get());
            slot.curl.set(CURLOPT_PRIVATE, &slot);
            slot.curl.set(CURLOPT_BUFFERSIZE, 64L << 10); // Most pages then take one call to the system.
            slot.curl.set(CURLOPT_COOKIEFILE, "");        // Turns cookies on, and reads no file.
        }
        if (hasProxies())
            slot.proxy = nextProxy(now);
        slot.transfer->begin(slot.curl, hasProxies() ? m_options.proxies[slot.proxy] : std::string(), m_cookies);
        curl_multi_add_handle(m_loop.get(), slot.curl.get());
    }

    /// Takes the proxies in turn, and passes over one that has failed lately.
    size_t nextProxy(Clock::time_point now)
    {
        const size_t count = m_proxyRestsUntil.size();
        for (size_t passed = 0; passed < count && m_proxyRestsUntil[m_proxyTurn % count] > now; ++passed)
            ++m_proxyTurn;
        return m_proxyTurn++ % count;
    }

    void collect()
    {
        int left = 0;
        while (const CURLMsg *message = curl_multi_info_read(m_loop.get(), &left)) {
            char *slot = nullptr;
            curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &slot);
            finish(*reinterpret_cast<Slot *>(slot), message->data.result);
        }
    }

    void finish(Slot &slot, CURLcode code)
    {
        const Clock::time_point now = Clock::now();
        const Attempt attempt = slot.transfer->end(code);
        const std::optional<Clock::duration> pause = pauseAfter(attempt, slot, now);
        std::unique_ptr<Transfer> transfer = release(slot);
        if (pause)
            m_queue.addAgain(std::move(transfer), now + *pause);
        else
            transfer->deliver();
    }

    /// Nothing if the request is not made again.
    std::optional<Clock::duration> pauseAfter(const Attempt &attempt, Slot &slot, Clock::time_point now)
    {
        Transfer &transfer = *slot.transfer;
        if (hasProxies() && attempt.end == Attempt::End::Answered) {
            m_proxyRestsUntil[slot.proxy] = {};
        } else if (hasProxies() && (attempt.mayPass() || transfer.failedAtProxy())) {
            m_proxyRestsUntil[slot.proxy] = now + std::chrono::minutes(1);
            if (transfer.failedAtProxy() && ++transfer.passedProxies < m_options.proxies.size())
                return Clock::duration();
        }
        transfer.passedProxies = 0;
        if (attempt.status == 401) {
            // What the handle remembered may have run out, and not every server says so.
            slot.knownOrigin.reset();
            if (slot.knowsLogIn && transfer.hasCredentials() && !std::exchange(transfer.needsFreshLogin, true))
                return Clock::duration();
        }
        slot.knowsLogIn |= slot.curl.info(CURLINFO_HTTPAUTH_AVAIL) != 0;
        if (!transfer.tellsOfHost(attempt))
            return {};
        const auto pause = m_pace.note(transfer.origin(), attempt, transfer.failures, now);
        return transfer.mayRepeat(attempt) ? pause : std::nullopt;
    }

    bool hasProxies() const { return !m_options.proxies.empty(); }

    const HttpOptions m_options;
    Pace &m_pace;
    CookieStore m_cookies{m_options.cookies};
    std::deque<Slot> m_slots;
    std::vector<Slot *> m_idle;
    CurlLoop m_loop;
    TransferQueue m_queue{m_pace};
    std::vector<Clock::time_point> m_proxyRestsUntil = std::vector<Clock::time_point>(m_options.proxies.size());
    size_t m_proxyTurn = 0;

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Transfer>> m_arrived;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace

std::unique_ptr<Accessor> createHttpClient(const HttpOptions &options, Pace &pace)
{
    initCurl();
    return std::make_unique<HttpClient>(options, pace);
}

} // namespace sowl
