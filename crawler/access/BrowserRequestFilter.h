#pragma once

#include "crawler/base/Request.h"
#include "ontology/Result.h"

#include <chrono>
#include <functional>
#include <future>
#include <mutex>

namespace sowl {

/// Why a request may not be made, once that is known. If the run ends first, it never is.
class Admission
{
public:
    void give(Failure refusal) const { m_promise->set_value(std::move(refusal)); }
    bool comesWithin(std::chrono::nanoseconds time) const
    {
        return m_future.wait_for(time) == std::future_status::ready;
    }
    const std::shared_future<Failure> &future() const { return m_future; }
    const Failure &refusal() const { return m_future.get(); }

private:
    std::shared_ptr<std::promise<Failure>> m_promise = std::make_shared<std::promise<Failure>>();
    std::shared_future<Failure> m_future = m_promise->get_future();
};

/// Judges the requests that a browser makes by a run's rules. A page may keep it, and ask, after the run has ended.
class BrowserRequestFilter
{
public:
    enum class Purpose {
        Page, ///< Or a frame; robots.txt has a say.
        Resource,
    };
    using Done = std::function<void(Failure)>;
    using Judge = std::function<void(const Request &, Purpose, Done)>;

    explicit BrowserRequestFilter(Judge judge) : m_judge(std::move(judge)) {}

    /// The verdict is there at once, unless a name or a robots.txt must be asked for.
    Admission ask(const Request &request, Purpose purpose)
    {
        Admission verdict;
        const std::scoped_lock lock(m_mutex);
        if (m_judge)
            m_judge(request, purpose, std::bind_front(&Admission::give, verdict));
        else
            verdict.give(Error());
        return verdict;
    }

    /// Refuses everything from now on.
    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_judge = nullptr;
    }

private:
    std::mutex m_mutex;
    Judge m_judge;
};

} // namespace sowl
