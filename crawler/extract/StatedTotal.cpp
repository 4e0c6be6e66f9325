#include "crawler/extract/StatedTotal.h"

#include "crawler/base/Reason.h"
#include "crawler/extract/Values.h"
#include "crawler/plan/Walk.h"

#include <charconv>
#include <set>

namespace sowl {
namespace {

/// A list may change while it is read.
constexpr double slack = 0.01;

} // namespace

RowCounter::RowCounter(const Step &pager, PageRun &run) : m_tally(run.tally)
{
    if (std::get<Paginate>(pager.action).total.empty())
        return;
    std::set<size_t> entered;
    const std::function<bool(const Step &)> collect = [&](const Step &step) {
        if (std::holds_alternative<OntoElem>(step.action) && !step.selector.isEmpty()) {
            m_records.push_back(step.id);
            return false;
        }
        const Call *local = localCallOf(step);
        if (local && entered.insert(local->target).second)
            forEachStep(run.plan.templates[local->target].steps, collect);
        else if ((!local && std::holds_alternative<Call>(step.action)) || !step.property.empty())
            m_others.push_back(step.id);
        return true;
    };
    forEachStep(pager.steps, collect);
    m_tally.countsRows = true;
    m_before = sum();
}

uint64_t RowCounter::sum() const
{
    uint64_t records = 0;
    for (const uint32_t id : m_records)
        records += m_tally.rows[id];
    uint64_t others = 0;
    for (const uint32_t id : m_others)
        others = std::max(others, m_tally.yields[id].matches);
    return m_records.empty() ? others : records;
}

std::optional<uint64_t> statedTotal(const Step &pager, PageRun &run, bool isFirstPage)
{
    const Steps &command = std::get<Paginate>(pager.action).total;
    if (command.empty())
        return {};
    const std::string text = firstValue(command, {run, {}}).value_or(Value()).text;
    uint64_t total = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), total);
    if (error == std::errc() && end == text.data() + text.size())
        return total;
    if (isFirstPage)
        run.warn(pager, Tr::tr("\"total\" gave no number here, so a list that ends early may go unnoticed"));
    return {};
}

void checkTotal(const Step &pager, const Paging &paging, PageRun &run)
{
    if (double(paging.rowCount) < (1 - slack) * double(paging.total))
        run.report(
            Problem::Severity::Error, pager,
            Tr::tr("the list ends after %1 of the %2 rows that the site states").arg(paging.rowCount).arg(paging.total),
            reason::total);
}

} // namespace sowl
