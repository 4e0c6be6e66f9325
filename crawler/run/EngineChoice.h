#pragma once

#include "crawler/extract/Visit.h"
#include "crawler/plan/Plan.h"

#include <atomic>

namespace sowl {

/// A mail's scripts never run, and a browser would list a folder in its own way.
bool isNeverRendered(const Visit &visit);

/// Which engine reads each template's pages. Any thread may call it.
class EngineChoice
{
public:
    EngineChoice(const Plan &plan, bool hasBrowser);

    /// `Auto` until the template's first page has decided. A later page may still turn `Static` into `Browser`.
    Engine engineOf(const Visit &visit) const;
    Engine ofTemplate(size_t index) const { return m_engines[index]; }
    void chooseBrowser(size_t index) { m_engines[index] = Engine::Browser; }
    /// Does nothing if the template has an engine.
    void chooseIfOpen(size_t index, Engine engine);
    /// Data decides no engine. Such a template's visits do not wait for one, and the first page that comes decides.
    void noteData(size_t index) { m_hasMetData[index] = true; }

    /// Takes the last run's engines, before the first visit. Offline, they hold for this run too.
    void recall(std::vector<bool> wasInBrowser, bool isOffline);
    bool wasInBrowser(size_t index) const { return m_wasInBrowser[index]; }

    /// For other processes: a byte for each template, which is 0 while its visits wait for the first.
    std::string decisions() const;
    /// Takes another process's `decisions` for what is undecided here.
    void adopt(std::string_view decisions);

private:
    const Plan &m_plan;
    std::vector<std::atomic<Engine>> m_engines;
    std::vector<std::atomic<bool>> m_hasMetData;
    std::vector<bool> m_wasInBrowser;
};

} // namespace sowl
