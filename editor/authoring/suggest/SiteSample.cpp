#include "editor/authoring/suggest/SiteSample.h"

#include "crawler/extract/Extraction.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostPages = 4;
constexpr size_t mostPagesOnWay = 3;

} // namespace

SisterPages readSome(const Texts &addresses, const PageSource &load)
{
    SisterPages pages;
    for (size_t index = 0; index < addresses.size(); index += 1 + (addresses.size() - 1) / mostPages) {
        if (std::shared_ptr<Page> page = load(addresses[index]); page && page->kind() == DocumentKind::Html)
            pages.push_back(std::move(page));
    }
    return pages;
}

SisterPages readOthersOfTemplate(const Plan &plan, size_t templateIndex, const std::string &own, const PageSource &load)
{
    std::vector<Visit> visits = extractStart(plan).visits;
    std::set<size_t> passed;
    Texts addresses;
    for (size_t index = 0; index < visits.size(); ++index) {
        const Visit visit = visits[index];
        if (visit.request.form || visit.request.url == own
            || plan.templates[visit.templateIndex].engine == Engine::Browser)
            continue;
        if (visit.templateIndex == templateIndex) {
            addresses.push_back(visit.request.url);
        } else if (addresses.empty() && passed.size() < mostPagesOnWay && passed.insert(visit.templateIndex).second) {
            if (const std::shared_ptr<Page> page = load(visit.request.url))
                std::ranges::move(extract(plan, visit, *page).visits, std::back_inserter(visits));
        }
    }
    return readSome(addresses, load);
}

} // namespace sowl
