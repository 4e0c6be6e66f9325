#include "crawler/render/MishapLog.h"

#include "crawler/access/Retries.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/render/RequestNames.h"
#include "ontology/Ascii.h"

namespace sowl {

void MishapLog::noteAnswer(const Asked &asked)
{
    m_log += {{}, {asked.kind}};
    if (asked.part == PagePart::Data) {
        m_log += {{}, {familyOf(asked.request.url)}};
        m_dataOrigins.insert(originOf(asked.request.url));
    }
    // The script has asked again, as after a new token.
    const auto failed = m_failed.find(asked.kind);
    if (failed != m_failed.end() && failed->second.erase(digestOf(nameOf(asked.request))) > 0 && failed->second.empty())
        std::erase_if(m_log.mishaps, [&](const Mishap &mishap) { return mishap.kind == asked.kind; });
}

void MishapLog::noteFailure(const Asked &asked, const Error &cause, long status)
{
    using enum Mishap::Weight;
    const std::string &url = asked.request.url;
    const bool isRefused = cause.reason == reason::refused;
    if (asked.part == PagePart::Style && !isRefused)
        return;
    const QString address = toQt(withoutCredentials(url));
    Mishap mishap{asked.kind, cause.reason == reason::timeout
                                  ? Tr::tr("the page's request for %1 did not end in time").arg(address)
                                  : Tr::tr("the page's request for %1 failed: %2").arg(address, cause.message)};
    mishap.isOwnRequest = asked.isOwn && cause.reason != reason::robots;
    mishap.family = asked.part == PagePart::Data ? familyOf(url) : 0;
    mishap.mayPass = isPassingStatus(status) || isOneOf(cause.reason, {reason::timeout, reason::network});
    mishap.isNews = asked.isOwn || m_dataOrigins.contains(originOf(url));
    // Many sites name a script that they no longer have.
    const bool isDeadScript = asked.part == PagePart::Script && cause.reason == reason::notFound;
    if (cause.reason == reason::notStored && asked.isOwn)
        mishap.weight = Certain;
    else if (isRefused || asked.part == PagePart::Frame || (asked.isOwn && !isDeadScript && !asked.isEndless))
        mishap.weight = Notable;
    m_failed[asked.kind].insert(digestOf(nameOf(asked.request)));
    note(std::move(mishap));
}

void MishapLog::noteCutStream(const Asked &asked, bool hasEvents)
{
    note({asked.kind,
          Tr::tr("the stream of events at %1 goes on, and only its beginning was read").arg(toQt(asked.request.url)),
          hasEvents ? Mishap::Weight::Notable : Mishap::Weight::Slight});
}

void MishapLog::noteScriptError(const QString &message, const std::vector<std::string> &sources)
{
    note(
        {.kind = kindOfText(message.toStdString(), m_pageUrl),
         .message = Tr::tr("a script of the page failed: %1").arg(message),
         .weight = Mishap::Weight::Notable,
         .isNews = std::ranges::any_of(sources, [&](const std::string &url) { return areOfOneSite(url, m_pageUrl); })});
}

void MishapLog::noteSocketFailure(const std::string &url, const Error &cause)
{
    const bool isOwn = areOfOneSite(url, m_pageUrl);
    note({.kind = kindOfText(url, m_pageUrl),
          .message = Tr::tr("the page's request for %1 failed: %2").arg(toQt(withoutCredentials(url)), cause.message),
          .weight = isOwn || cause.reason == reason::refused ? Mishap::Weight::Notable : Mishap::Weight::Slight,
          .isNews = isOwn});
}

void MishapLog::note(Mishap mishap)
{
    mishap.isNews = m_knownMishaps.insert(mishap.kind).second && mishap.isNews;
    m_log += {{std::move(mishap)}};
}

PageLog MishapLog::take()
{
    m_failed.clear();
    return std::exchange(m_log, {});
}

} // namespace sowl
