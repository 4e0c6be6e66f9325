#include "crawler/state/CrawlState.h"

#include "crawler/state/Status.h"
#include "crawler/state/postgres/PostgresState.h"

#include <QDateTime>

namespace sowl {
namespace {

constexpr int64_t day = 86'400;
/// After a longer pause, what an interrupted run had read is too old to be taken without asking.
constexpr int64_t longestPause = 2 * day;
constexpr int64_t forgottenAfter = 60 * day;

} // namespace

bool CrawlState::isDatabase(const QString &place)
{
    return place.startsWith(u"postgresql://") || place.startsWith(u"postgres://");
}

Result<std::unique_ptr<CrawlState>> CrawlState::open(const QString &place, const StateObserver &observer)
{
    if (!isDatabase(place))
        return openFolderState(place);
    auto membership = postgres::Membership::lead(place, observer);
    if (!membership)
        return membership.error();
    return std::unique_ptr<CrawlState>(std::make_unique<PostgresState>(std::move(*membership)));
}

Result<StateStatus> statusOf(const QString &place)
{
    return CrawlState::isDatabase(place) ? statusOfDatabase(place) : statusOfFolder(place);
}

CrawlState::Run CrawlState::beginRun(const Digest &terms)
{
    const std::scoped_lock lock(m_runMutex);
    const int64_t pause = QDateTime::currentSecsSinceEpoch() - numberFact("unfinished-since");
    const bool resumes = std::abs(pause) < longestPause && fact("terms") == terms.hex();
    const Run run{numberFact("run") + (resumes ? 0 : 1), resumes};
    setFact("run", std::to_string(run.number));
    setFact("terms", terms.hex());
    m_isInRun = true;
    return run;
}

void CrawlState::endRun()
{
    const std::scoped_lock lock(m_runMutex);
    if (std::exchange(m_isInRun, false))
        setFact("unfinished-since", "");
}

void CrawlState::recordAdvance()
{
    const std::scoped_lock lock(m_runMutex);
    if (m_hasAdvanced.exchange(false) && m_isInRun)
        setFact("unfinished-since", std::to_string(QDateTime::currentSecsSinceEpoch()));
}

void CrawlState::dropForgottenPages()
{
    dropPagesBefore(numberFact("run"), QDateTime::currentSecsSinceEpoch() - forgottenAfter);
}

Error cannotUseState(const QString &place, const QString &cause)
{
    return {Tr::tr("cannot use the state in %1: %2").arg(place, cause)};
}

QString newerFormatMessage(int64_t version)
{
    return Tr::tr("its format is version %1, and this crowler reads up to %2; use a newer one")
        .arg(version)
        .arg(CrawlState::formatVersion);
}

} // namespace sowl
