#include "crawler/run/Reporter.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Time.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Variables.h"
#include "crawler/run/Account.h"

namespace sowl {
namespace {

/// On one line, and without the middle of a long value: the step stands at the start, and the cause at the end.
QString fitted(QString message)
{
    constexpr qsizetype kept = 300;
    if (message.size() > 2 * kept)
        message = message.left(kept) + u'…' + message.right(kept);
    for (QChar &c : message) {
        if (c.category() == QChar::Other_Control)
            c = u' ';
    }
    return message;
}

} // namespace

Reporter::Reporter(const Plan &plan, Account &account, std::function<void(const Problem &)> deliver)
    : m_plan(plan), m_account(account), m_deliver(std::move(deliver)), m_yields(plan.facts.size())
{
}

void Reporter::report(Problem problem)
{
    const bool isUnlinked = problem.reason == reason::miss || problem.reason == reason::tie;
    if (isUnlinked)
        noteUnlinked(problem);
    // What a look-up says is the same on every page.
    const bool isOfLookUp = isUnlinked || problem.reason == reason::service;
    if (!m_seen.insert(digestOf(problem.message.toStdString(), problem.path, isOfLookUp ? "" : problem.address)))
        return;
    const bool isDisallowed = problem.reason == reason::robots;
    if ((problem.isError() || isDisallowed) && !problem.address.empty() && !isOfLookUp
        && problem.reason != reason::shape && m_troubledPages.insert(digestOf(problem.address)))
        ++(isDisallowed ? m_account.disallowedPages : m_account.failedPages);
    if (problem.isError())
        ++m_errorCount;
    else if (!hasRoomFor(problem))
        return;
    deliver(std::move(problem));
}

void Reporter::noteUnlinked(const Problem &problem)
{
    const std::pair key(problem.path, problem.value);
    if (m_account.unlinked.size() == Account::mostUnlinked && !m_account.unlinked.contains(key))
        return;
    if (Account::Unlinked &entry = m_account.unlinked[key]; entry.count++ == 0)
        entry = {1, problem.reason == reason::tie, shown(problem.address)};
}

bool Reporter::hasRoomFor(const Problem &problem)
{
    Count &count = m_counts[{problem.path, problem.severity}];
    count.lastKind = problem.kind;
    return ++count.all <= mostPerStep;
}

std::string Reporter::shown(const std::string &address) const
{
    return masked(toQt(withoutCredentials(address)), m_plan.secrets).toStdString();
}

void Reporter::noteKept(const std::string &address, const Path &caller, int64_t time)
{
    if (!m_seen.insert(digestOf("kept", address)))
        return;
    const QDateTime since = time == 0 ? QDateTime() : utcTime(time);
    if (++m_account.keptPages.count <= Account::mostListed)
        m_account.keptPages.first.emplace_back(shown(address), since);
    report({Problem::Severity::Warning,
            since.isValid() ? Tr::tr("this page keeps the triples that it gave on %1").arg(since.toString(Qt::ISODate))
                            : Tr::tr("this page keeps the triples that it gave in an earlier run"),
            caller, address});
}

void Reporter::deliver(Problem problem)
{
    problem.message = fitted(masked(problem.message, m_plan.secrets));
    problem.address = shown(problem.address);
    if (problem.isError())
        m_account.failures[problem.reason.empty() ? std::string(reason::other) : problem.reason].add(problem);
    else if (problem.severity == Problem::Severity::Warning)
        m_account.warnings.add(problem);
    m_deliver(problem);
}

void Reporter::noteYields(const std::vector<Yield> &yields)
{
    for (size_t id = 0; id < yields.size(); ++id)
        m_yields[id].add(yields[id]);
}

void Reporter::listSteps(const std::set<size_t> &shortTemplates)
{
    m_account.steps = listYields(m_plan, m_yields, m_account.earlierSteps, shortTemplates);
}

void Reporter::finish()
{
    for (const auto &[key, count] : m_counts) {
        if (count.all > mostPerStep)
            deliver({key.second,
                     Tr::tr("%n more warning(s) of this step not shown", nullptr, int(count.all - mostPerStep)),
                     key.first,
                     {},
                     {},
                     count.lastKind});
    }
    for (size_t id = 0; id < m_yields.size(); ++id) {
        if (const Plan::Facts &facts = m_plan.facts[id];
            m_yields[id].sum.isBarren() && facts.searches && !facts.required)
            deliver({Problem::Severity::Warning,
                     Tr::tr("%1: this step matched nothing in the whole run").arg(facts.description), facts.path});
    }
}

} // namespace sowl
