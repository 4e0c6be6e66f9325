#include "crawler/run/Tokens.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Spellings.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Secrets.h"
#include "ontology/Ranges.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr int mostTries = 8;
/// Other requests may use a new token up before this one is sent.
constexpr int mostOwnRenewals = 2;
/// A site locks the account of one who logs in without end.
constexpr int mostVainRenewals = 6;

bool isRefused(const DownloadPtr &download)
{
    return download && download->failure && download->status == 401;
}

/// An answer with a token often has others, such as one to refresh it.
std::string withoutSecretMembers(const std::string &json)
{
    static const QRegularExpression member(
        QStringLiteral(R"re("([\w-]{1,40})"\s*+:\s*+"(?!~~)((?:[^"\\]|\\.){16,}+)")re"));
    const QString text = QString::fromLatin1(json.data(), qsizetype(json.size()));
    std::vector<TextSpan> spans;
    for (const QRegularExpressionMatch &match : member.globalMatch(text)) {
        const bool isJwt = match.capturedView(2).startsWith(u"eyJ") && match.capturedView(2).count(u'.') >= 2;
        if (const std::string name = match.captured(1).toStdString(); isJwt || name == "refresh" || namesSecret(name))
            spans.push_back({size_t(match.capturedStart(2)), size_t(match.capturedEnd(2))});
    }
    return withSpansReplaced(json, spans, "***");
}

Visit withoutHolds(Visit visit)
{
    visit.paging.reset();
    visit.lease.reset();
    return visit;
}

} // namespace

Tokens::Tokens(std::shared_ptr<RememberedValues> values, std::recursive_mutex &session, Rehearse rehearse)
    : m_values(std::move(values)), m_rehearse(std::move(rehearse)), m_session(session)
{
}

Failure Tokens::remember(const std::string &name, const std::string &value, const Visit &own, const Visit &outer)
{
    const std::scoped_lock lock(m_session);
    const bool isKnown = std::ranges::any_of(m_givers, [&](const Giver &giver) { return contains(giver.names, name); });
    if (!isKnown && (m_givers.empty() || m_givers.back().own.caller != own.caller))
        m_givers.push_back({withoutHolds(own), withoutHolds(outer)});
    if (!isKnown)
        m_givers.back().names.push_back(name);
    return m_values->set(name, value, originOf(own.request.url));
}

/// A log-in form may be good for one time only, and then the page that has it is read again.
bool Tokens::renew(const Giver &giver)
{
    const uint64_t before = m_values->generation();
    m_expired = giver.names;
    for (Visit visit : {giver.own, giver.outer}) {
        visit.request.expired = giver.names;
        m_rehearse(visit);
        if (m_values->generation() != before || giver.own.caller == giver.outer.caller)
            break;
    }
    m_expired.clear();
    return m_values->generation() != before;
}

DownloadPtr Tokens::renewedIfRefused(DownloadPtr download, const std::function<DownloadPtr()> &loadAgain)
{
    for (int tries = 0, renewals = 0; m_values && isRefused(download) && tries < mostTries; ++tries) {
        std::unique_lock lock(m_session);
        if (!m_expired.empty())
            break;
        const bool renews = download->generation == m_values->generation();
        if (renews) {
            if (renewals++ == mostOwnRenewals || m_vainRenewals >= mostVainRenewals || m_givers.empty())
                break;
            ++m_vainRenewals;
            // Renewing adds to the list.
            if (!std::ranges::all_of(std::vector(m_givers), std::bind_front(&Tokens::renew, this)))
                break;
        } else {
            lock.unlock();
        }
        download = loadAgain();
        if (renews && !isRefused(download))
            m_vainRenewals = 0;
    }
    return download;
}

void Tokens::loadUntilAccepted(const std::function<bool()> &isRefusedNow)
{
    const auto load = [&] {
        const Download refusal{.failure = Error(), .status = 401, .generation = m_values ? m_values->generation() : 0};
        return isRefusedNow() ? std::make_shared<const Download>(refusal) : nullptr;
    };
    renewedIfRefused(load(), load);
}

DownloadPtr Tokens::concealed(const Download &download) const
{
    Download copy = download;
    for (std::string *text : {&copy.url, &copy.body, &copy.links})
        *text = m_values->concealed(std::move(*text));
    copy.body = withoutSecretMembers(copy.body);
    copy.accessData = {};
    return std::make_shared<const Download>(std::move(copy));
}

void Tokens::conceal(Extraction &extraction) const
{
    for (Visit &next : extraction.visits) {
        next.request.url = m_values->concealed(std::move(next.request.url));
        if (next.request.form)
            next.request.form = m_values->concealed(std::move(*next.request.form));
    }
    for (Problem &problem : extraction.problems) {
        problem.message = toQt(m_values->concealed(problem.message.toStdString()));
        problem.address = m_values->concealed(std::move(problem.address));
    }
}

} // namespace sowl
