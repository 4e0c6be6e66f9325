#pragma once

#include "crawler/document/Document.h"

#include <QtGlobal>

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

namespace sowl {

/// Under `auto`, a page is tried in the browser if it has a script that no tried page of its template had. Any thread
/// may call it.
class ScriptTrials
{
public:
    /// While it lives, the template's other pages with such scripts wait for its outcome.
    class Trial
    {
    public:
        Trial(ScriptTrials &trials, size_t templateIndex, std::set<uint64_t> scripts);
        ~Trial();
        Q_DISABLE_COPY_MOVE(Trial)

        /// Leaves the scripts to be tried on another page.
        void leaveOpen() { m_scripts.clear(); }

    private:
        ScriptTrials &m_trials;
        const size_t m_templateIndex;
        std::set<uint64_t> m_scripts;
    };

    /// Null if the page needs none. It may wait for one that is under way.
    std::unique_ptr<Trial> begin(size_t templateIndex, const Document &document);

private:
    struct Tried
    {
        std::set<uint64_t> scripts;
        int count = 0;
        bool isUnderWay = false;
    };

    std::mutex m_mutex;
    std::condition_variable m_ended;
    std::map<size_t, Tried> m_templates;
};

} // namespace sowl
