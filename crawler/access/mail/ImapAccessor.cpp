#include "crawler/access/Accessors.h"
#include "crawler/access/Retries.h"
#include "crawler/access/mail/ImapAccount.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Stop.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace sowl {
namespace {

class Server
{
public:
    struct Job
    {
        ImapUrl url;
        AccessData known;
        Accessor::Done done;
    };

    explicit Server(const HttpOptions &options) : m_options(options), m_thread(&Server::work, this) {}

    ~Server()
    {
        const std::scoped_lock lock(m_mutex);
        m_stop = true;
        m_wake.notify_one();
    }

    void add(Job job)
    {
        const std::scoped_lock lock(m_mutex);
        m_jobs.push_back(std::move(job));
        m_wake.notify_one();
    }

private:
    using Clock = Attempt::Clock;

    void work()
    {
        while (const std::optional<Job> job = nextJob()) {
            Result<Response> response = answer(*job);
            if (m_stop)
                return;
            if (response)
                job->done(std::move(*response));
            else if (response.error().reason == reason::notFound)
                job->done({.kind = Response::Kind::NotFound, .error = response.error()});
            else
                job->done(Response::failed(response.error()));
        }
    }

    std::optional<Job> nextJob()
    {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_stop || !m_jobs.empty(); });
        if (m_stop)
            return {};
        Job job = std::move(m_jobs.front());
        m_jobs.pop_front();
        return job;
    }

    Failure takeCredentials(const Credentials &given)
    {
        if (m_credentials.password.empty())
            m_credentials = given;
        // Addresses and IRIs hold no user, so they could not tell two accounts apart.
        if (!given.user.empty() && given.user != m_credentials.user)
            return Error{Tr::tr("a run can log in to a mail server as only one user"), 0, reason::credentials};
        if (m_credentials.user.empty() || m_credentials.password.empty())
            return Error{Tr::tr("a mailbox needs a user name and a password"), 0, reason::credentials};
        if (hasControls(m_credentials.user + m_credentials.password))
            return Error{Tr::tr("the user name or the password holds a control character"), 0, reason::credentials};
        return {};
    }

    Result<Response> answer(const Job &job)
    {
        if (Failure failure = takeCredentials(job.url.given))
            return *failure;
        // A wrong password that is tried again and again locks an account.
        if (m_lastFailure.reason == reason::credentials || m_retries.isGivenUp(Clock::now()))
            return m_lastFailure;
        Failures failures;
        for (Clock::duration pause{}; sleepUntil(std::max(m_nextTurn, Clock::now() + pause), m_stop);) {
            m_nextTurn = Clock::now() + m_options.delay;
            Attempt attempt;
            Result<Response> response = tryOnce(job, attempt);
            const auto again = m_retries.after(attempt, failures, Clock::now());
            if (!again)
                return response;
            pause = *again;
        }
        return m_lastFailure;
    }

    Result<Response> tryOnce(const Job &job, Attempt &attempt)
    {
        using enum Attempt::End;
        if (Failure failure = m_account.isOpen() ? Failure() : logIn(job.url.origin)) {
            attempt.end = Permanent;
            if (failure->reason == reason::network)
                attempt.end = Unreachable;
            else if (failure->reason == reason::timeout)
                attempt.end = TimedOut;
            return m_lastFailure = *failure;
        }
        Result<Response> response = m_account.get(job.url, job.known);
        if (!response && (response.error().reason == reason::network || response.error().reason == reason::timeout)) {
            attempt.end = response.error().reason == reason::network ? Broken : TimedOut;
            m_lastFailure = response.error();
        }
        return response;
    }

    Failure logIn(const std::string &origin)
    {
        const std::vector<std::string> &proxies = m_options.proxies;
        return m_account.open(origin, m_credentials, proxies.empty() ? "" : proxies[m_logIns++ % proxies.size()]);
    }

    const HttpOptions &m_options;
    std::atomic<bool> m_stop = false;
    Credentials m_credentials = m_options.credentials.value_or(Credentials());
    ImapAccount m_account{m_options, m_stop};
    Retries m_retries{m_options};
    Error m_lastFailure;
    Clock::time_point m_nextTurn;
    size_t m_logIns = 0;

    std::mutex m_mutex; ///< Guards the jobs.
    std::condition_variable m_wake;
    std::deque<Job> m_jobs;
    std::jthread m_thread; ///< Last, so that it ends before what it uses.
};

/// Each server gets one connection, on a thread of its own.
class ImapAccessor : public Accessor
{
public:
    explicit ImapAccessor(HttpOptions options) : m_options(std::move(options)) {}

    void getIfChanged(Request request, AccessData known, Done done) override
    {
        Result<ImapUrl> url = ImapUrl::parse(request.url);
        if (!url)
            return done(Response::failed(url.error()));
        if (!m_options.headerOrigins.contains(url->origin))
            return done(Response::failed(
                {Tr::tr("refused: only a mail server that the run starts on is read"), 0, reason::refused}));
        const std::scoped_lock lock(m_mutex);
        Server &server = m_servers.try_emplace(url->origin, m_options).first->second;
        server.add({std::move(*url), std::move(known), std::move(done)});
    }

private:
    const HttpOptions m_options;
    std::mutex m_mutex;
    std::map<std::string, Server> m_servers;
};

} // namespace

std::unique_ptr<Accessor> createImapAccessor(const HttpOptions &options, Pace & /*pace*/)
{
    return std::make_unique<ImapAccessor>(options);
}

} // namespace sowl
