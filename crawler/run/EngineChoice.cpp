#include "crawler/run/EngineChoice.h"

#include "crawler/access/Accessors.h"
#include "crawler/access/mail/ImapUrl.h"
#include "crawler/base/ArchiveAddress.h"
#include "crawler/document/Packings.h"
#include "crawler/run/SitemapStart.h"

namespace sowl {
namespace {

constexpr char metData = 'd';

/// Such an address is downloaded first, and goes to the browser only if it gives a page after all.
bool isNamedLikeData(const Visit &visit)
{
    return isNamedLikeSitemap(visit) || visit.request.formType == jsonType
           || (visit.request.fragment.empty() && kindOf(mediaTypeOf({}, {}, visit.request.url)) != DocumentKind::Html);
}

} // namespace

bool isNeverRendered(const Visit &visit)
{
    return isMailUrl(visit.request.url) || isFolderUrl(visit.request.url) || ArchiveAddress::of(visit.request.url)
           || isNamedLikeArchive(visit.request.url) || isListedSitemap(visit);
}

EngineChoice::EngineChoice(const Plan &plan, bool hasBrowser)
    : m_plan(plan), m_engines(plan.templates.size()), m_hasMetData(plan.templates.size()),
      m_wasInBrowser(plan.templates.size())
{
    for (size_t index = 0; index < m_engines.size(); ++index) {
        m_engines[index] = plan.templates[index].engine;
        if (!hasBrowser || plan.templates[index].steps.empty())
            chooseIfOpen(index, Engine::Static);
    }
}

Engine EngineChoice::engineOf(const Visit &visit) const
{
    const Engine engine = m_engines[visit.templateIndex];
    if (visit.isClick())
        return Engine::Browser;
    if (engine == Engine::Static || isNeverRendered(visit))
        return Engine::Static;
    const bool isDownloaded =
        engine == Engine::Auto ? m_hasMetData[visit.templateIndex].load() : isNamedLikeData(visit);
    return isDownloaded ? Engine::Static : engine;
}

void EngineChoice::chooseIfOpen(size_t index, Engine engine)
{
    Engine undecided = Engine::Auto;
    m_engines[index].compare_exchange_strong(undecided, engine);
}

void EngineChoice::recall(std::vector<bool> wasInBrowser, bool isOffline)
{
    assert(wasInBrowser.size() == m_engines.size());
    m_wasInBrowser = std::move(wasInBrowser);
    for (size_t index = 0; isOffline && index < m_engines.size(); ++index) {
        if (m_plan.templates[index].engine == Engine::Auto)
            m_engines[index] = m_wasInBrowser[index] ? Engine::Browser : Engine::Static;
    }
}

std::string EngineChoice::decisions() const
{
    std::string bytes;
    for (size_t index = 0; index < m_engines.size(); ++index) {
        const Engine engine = m_engines[index];
        bytes += engine == Engine::Auto && m_hasMetData[index] ? metData : char(engine);
    }
    return bytes;
}

void EngineChoice::adopt(std::string_view decisions)
{
    for (size_t index = 0; index < std::min(decisions.size(), m_engines.size()); ++index) {
        if (decisions[index] == metData)
            noteData(index);
        else
            chooseIfOpen(index, Engine(decisions[index]));
    }
}

} // namespace sowl
