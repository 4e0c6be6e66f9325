#include "browser/chromium/Chromium.h"

#include "browser/chromium/ChromiumTab.h"

namespace sowl {
namespace {

constexpr size_t mostIdle = 8;
constexpr size_t mostHabits = 100;

/// A page may have replaced a token since, so only what it lacks is put in.
std::string preludeFor(const Json &storage)
{
    if (storage.empty())
        return {};
    return "for (const [name, items] of Object.entries((" + storage.dump(-1, ' ', true, Json::error_handler_t::replace)
           + ")[origin] ?? {})) for (const [key, value] of Object.entries(items))"
             " if (globalThis[name].getItem(key) === null) globalThis[name].setItem(key, value);";
}

} // namespace

Chromium::Chromium(std::shared_ptr<CookieJar> jar, const Json &storage)
    : m_jar(std::move(jar)), m_prelude(preludeFor(storage))
{
}

Chromium::~Chromium() = default;

std::unique_ptr<Tab> Chromium::openTab(const TabOptions &options, Traffic &traffic)
{
    return std::make_unique<ChromiumTab>(*this, options, &traffic);
}

std::unique_ptr<Tab> Chromium::openSandbox(const TabOptions &options)
{
    return std::make_unique<ChromiumTab>(*this, options, nullptr);
}

Result<std::unique_ptr<PageSession>> Chromium::takePage(const TabOptions &options, bool isSandbox)
{
    std::unique_lock lock(m_mutex);
    if (!m_failureToStart && (!m_process || !m_process->tools().isRunning())) {
        m_idle.clear();
        if (auto started = ChromiumProcess::start(m_jar, options))
            m_process = std::move(*started);
        else
            m_failureToStart = started.error();
    }
    if (m_failureToStart)
        return *m_failureToStart;
    if (auto &idle = m_idle[isSandbox]; !idle.empty()) {
        std::unique_ptr<PageSession> page = std::move(idle.back());
        idle.pop_back();
        return page;
    }
    std::shared_ptr<ChromiumProcess> process = m_process;
    lock.unlock();
    return std::make_unique<PageSession>(std::move(process), options.http.userAgent(), isSandbox ? "" : m_prelude);
}

void Chromium::giveBack(std::unique_ptr<PageSession> page, bool isSandbox)
{
    page->setUser(neverStopped);
    const std::scoped_lock lock(m_mutex);
    if (auto &idle = m_idle[isSandbox]; page->isSound() && idle.size() < mostIdle)
        idle.push_back(std::move(page));
}

void Chromium::noteHabits(const std::vector<std::string> &names)
{
    const std::scoped_lock lock(m_mutex);
    for (const std::string &name : names) {
        if (m_habits.size() < mostHabits)
            m_habits.insert(name);
    }
}

std::set<std::string> Chromium::habits() const
{
    const std::scoped_lock lock(m_mutex);
    return m_habits;
}

} // namespace sowl
