#include "crawler/run/RunState.h"

#include "crawler/lookup/LookUp.h"

#include <QFile>
#include <QLocale>
#include <QUrl>

namespace sowl {
namespace {

std::vector<std::string> secretsOf(const Plan &plan, const HttpOptions &http, const std::vector<Visit> &starts)
{
    std::set<std::string> secrets(plan.secrets.begin(), plan.secrets.end());
    if (http.credentials)
        secrets.insert(http.credentials->password);
    for (const Visit &visit : starts) {
        if (visit.request.url.find('@') == std::string::npos)
            continue;
        const QUrl url = QUrl::fromEncoded(QByteArray::fromStdString(visit.request.url));
        secrets.insert({url.password().toStdString(), url.password(QUrl::FullyEncoded).toStdString()});
    }
    return {secrets.begin(), secrets.end()};
}

/// Another build of the program may read a page differently, and another language words its warnings so.
Digest identityOf(const Plan &plan, const CrawlOptions &options)
{
    return digestOf(plan.identity, buildIdentity(), QLocale().uiLanguages().join(u' ').toStdString(),
                    uint64_t(options.http.limits.nesting));
}

/// A user who stops a run to mend its password, cookies or steps does not want what it has read.
Digest termsOf(const Plan &plan, const HttpOptions &http, const SecretMask &secretMask)
{
    Hasher hasher;
    hasher << plan.identity << secretMask.pepper() << (http.credentials ? http.credentials->user : "");
    uint64_t version = 0;
    for (const Cookie &cookie : http.cookies ? http.cookies->changesSince(version) : std::vector<Cookie>())
        hasher << cookie.key() << cookie.value;
    return hasher.digest();
}

} // namespace

const Digest &buildIdentity()
{
    static const Digest identity = [] {
        // This is the running program even after an upgrade has replaced its file.
        QFile program(QStringLiteral("/proc/self/exe"));
        Digest digest = digestOf(SOWL_VERSION);
        if (!program.open(QFile::ReadOnly))
            return digest;
        for (QByteArray part = program.read(1 << 16); !part.isEmpty(); part = program.read(1 << 16))
            digest = digestOf(digest, std::string_view(part.constData(), size_t(part.size())));
        return digest;
    }();
    return identity;
}

RunState::RunState(const Plan &plan, const CrawlOptions &options, const HttpOptions &asGiven,
                   const std::vector<Visit> &starts, Loader &loader)
    : m_state(*options.state), m_plan(plan), m_options(options),
      m_secretMask(secretsOf(plan, options.http, starts), m_state.fact("salt")),
      m_run(options.isOffline ? CrawlState::Run() : m_state.beginRun(termsOf(plan, asGiven, m_secretMask))),
      m_pages(m_state, m_run.number, plan, options.http, m_secretMask, loader),
      m_resultStore(m_state, plan, m_secretMask, identityOf(plan, options))
{
}

bool RunState::dependsOnPageAlone(const Visit &visit) const
{
    return !m_plan.hasScripts && !m_plan.templates[visit.templateIndex].hasInlineCalls;
}

std::optional<Digest> RunState::basisOf(const Visit &visit, const StoredPage *page) const
{
    // What it remembers is never stored.
    if (m_plan.templates[visit.templateIndex].mayRemember)
        return {};
    // A service, or its decisions, may say something else by now.
    if (std::ranges::any_of(m_plan.lookUps, &LookUp::asksService))
        return {};
    if (page && dependsOnPageAlone(visit))
        return page->content;
    // Other pages, or scripts, have a part in it. It holds for the rest of this run.
    if (m_options.isOffline || visit.isClick())
        return {};
    return digestOf(uint64_t(m_run.number),
                    m_state.fact("generation of " + m_plan.templates[visit.templateIndex].name));
}

void RunState::compareWithInterrupted(const Visit &visit, const StoredPage *before, const StoredPage *now,
                                      const Extraction &extraction)
{
    const bool isSamePage = before && before->content == now->content;
    if ((isSamePage && dependsOnPageAlone(visit)) || m_plan.templates[visit.templateIndex].mayRemember)
        return;
    const auto basis = basisOf(visit, before);
    const auto earlier = basis ? m_resultStore.recall(visit, *basis) : std::nullopt;
    const auto addressOf = [](const Visit &next) { return std::pair(next.request.url, next.formIdentity); };
    const bool differs = earlier ? earlier->visited.extraction.triples != extraction.triples
                                       || !std::ranges::equal(earlier->visited.extraction.visits, extraction.visits, {},
                                                              addressOf, addressOf)
                                 : before && !isSamePage;
    if (!differs)
        return;
    m_pages.distrust(visit);
    const std::string generation = "generation of " + m_plan.templates[visit.templateIndex].name;
    m_state.setFact(generation, digestOf(m_state.fact(generation)).hex());
}

void RunState::noteEngines(const EngineChoice &engines)
{
    for (size_t index = 0; index < m_plan.templates.size() && !m_options.isOffline; ++index) {
        if (engines.ofTemplate(index) != Engine::Auto)
            m_state.setFact("engine of " + m_plan.templates[index].name,
                            engines.ofTemplate(index) == Engine::Browser ? "browser" : "static");
    }
}

std::vector<bool> RunState::templatesInBrowser() const
{
    std::vector<bool> result;
    for (const Template &current : m_plan.templates)
        result.push_back(m_state.fact("engine of " + current.name) == "browser");
    return result;
}

} // namespace sowl
