#include "crawler/run/MishapScreen.h"

#include "crawler/base/Reason.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// So that memory stays flat where every page has a guest's 401.
constexpr size_t mostHeld = 1000;
constexpr size_t mostKinds = 100'000;

bool isInDoubt(const PageTraits &page)
{
    return page.lacksRows || std::ranges::any_of(page.log.mishaps, &Mishap::isOwnRequest);
}

} // namespace

bool MishapScreen::passes(VisitReport &visitReport)
{
    const std::vector<PageTraits> &pages = visitReport.visited.extraction.traits;
    for (const PageTraits &page : pages) {
        Kinds &kinds = m_templates[page.templateIndex];
        if (kinds.answered.size() < mostKinds)
            kinds.answered.insert(page.log.answered.begin(), page.log.answered.end());
        for (const Mishap &mishap : page.log.mishaps) {
            if (!page.lacksRows && !page.isEmpty() && kinds.besideRows.size() < mostKinds)
                kinds.besideRows.insert(mishap.kind);
            if (kinds.pageCounts.size() < mostKinds)
                ++kinds.pageCounts[mishap.kind];
        }
    }
    if (std::ranges::none_of(pages, isInDoubt))
        return true;
    if (m_held.size() < mostHeld) {
        m_held.push_back(std::move(visitReport));
        return false;
    }
    for (const PageTraits &page : pages) {
        for (const Mishap &mishap : page.log.mishaps) {
            if (m_passed.size() < mostHeld)
                m_passed.try_emplace({page.templateIndex, mishap.kind + (page.lacksRows ? 1 : 0)}, page);
        }
    }
    return true;
}

std::optional<Problem> MishapScreen::lossOf(const PageTraits &page) const
{
    const Kinds &kinds = m_templates[page.templateIndex];
    const auto loss = [&](const QString &message) {
        return Problem{Problem::Severity::Warning, message, childPath("/templates", page.templateIndex), page.url,
                       std::string(reason::unsure)};
    };
    std::vector<Mishap> mishaps = page.log.mishaps;
    std::ranges::stable_sort(mishaps, std::greater(),
                             [](const Mishap &one) { return std::pair(one.weight, one.isOwnRequest); });
    for (const Mishap &mishap : mishaps) {
        const auto count = kinds.pageCounts.find(mishap.kind);
        const bool isOfRecord = count != kinds.pageCounts.end() && count->second == 1
                                && kinds.answered.contains(mishap.family)
                                && !contains(page.log.answered, mishap.family);
        const bool isAnswered = kinds.answered.contains(mishap.kind) || isOfRecord;
        if (page.lacksRows && (isAnswered || !kinds.besideRows.contains(mishap.kind)))
            return loss(Tr::tr("the steps found no rows, and %1").arg(mishap.message));
        if (mishap.isOwnRequest && isAnswered)
            return loss(Tr::tr("values may be missing, since others like it are answered, but %1").arg(mishap.message));
    }
    return {};
}

std::vector<VisitReport> MishapScreen::finish()
{
    for (VisitReport &visitReport : m_held) {
        Extraction &extraction = visitReport.visited.extraction;
        for (const PageTraits &page : extraction.traits) {
            if (std::optional<Problem> loss = lossOf(page)) {
                extraction.problems.push_back(std::move(*loss));
                visitReport.isAltered = true;
            }
        }
    }
    return std::exchange(m_held, {});
}

Problems MishapScreen::otherLosses() const
{
    Problems losses;
    for (const auto &[key, page] : m_passed) {
        if (std::optional<Problem> loss = lossOf(page))
            losses.push_back(std::move(*loss));
    }
    return losses;
}

} // namespace sowl
