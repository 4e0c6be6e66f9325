#include "crawler/extract/HarvestedLinks.h"

#include "crawler/access/AddressRule.h"
#include "crawler/base/Url.h"
#include "crawler/harvest/Extractors.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <set>

namespace sowl {
namespace {

/// In a query, a whole IRI is a value; a part of one is spelled as an IRI already.
std::string fillAddress(std::string_view pattern, const std::string &iri, const std::vector<std::string> &groups)
{
    std::string address;
    bool isInQuery = false;
    for (size_t at = 0; at < pattern.size(); ++at) {
        isInQuery |= pattern[at] == '?';
        if (pattern[at] != '$' || at + 1 == pattern.size() || !isDigit(pattern[at + 1])) {
            address += pattern[at];
            continue;
        }
        const auto number = size_t(pattern[++at] - '0');
        const std::string part = number == 0 ? iri : number < groups.size() ? groups[number] : "";
        address += !isInQuery ? part : percentEncode(number == 0 ? part : percentDecode(part));
    }
    return address;
}

std::optional<Visit> enrichingVisit(const PageRun &run, uint32_t caller, size_t templateIndex, std::string_view pattern,
                                    const std::string &iri, const std::vector<std::string> &groups)
{
    const auto url = resolveUrl(fillAddress(pattern, iri, groups));
    if (!url || !(isWebUrl(*url) || isFileUrl(*url)))
        return {};
    Visit visit = visitFrom(run, caller, templateIndex, *url);
    visit.individual = iri;
    // The folder that the user wrote is her own address, unless the page's text has left it.
    const std::string_view fixed = pattern.substr(0, pattern.find_first_of("$?"));
    const std::string_view folder = fixed.substr(0, fixed.rfind('/') + 1);
    if (const auto own = folder.ends_with("//") ? std::nullopt : resolveUrl(folder);
        own && url->starts_with(*own) && toLower(withoutQuery(*url)).find("%2f") == std::string::npos)
        visit.request.ledFrom.clear();
    return visit;
}

} // namespace

Visit visitFrom(const PageRun &run, uint32_t caller, size_t templateIndex, std::string_view url)
{
    return {.templateIndex = templateIndex,
            .request = {.url = std::string(withoutFragment(url)), .ledFrom = leaderOf(run.page.url())},
            .caller = caller,
            .referrer = run.page.url(),
            .depth = run.visit.depth + 1,
            .hops = run.visit.hops};
}

bool isFollowed(const PageRun &run, const Triple &triple)
{
    const Harvesting &harvesting = *run.plan.harvesting;
    return run.visit.hops < harvesting.mostHops && contains(harvesting.followedLinks, triple.predicate);
}

std::vector<Visit> followedVisits(const PageRun &run, uint32_t caller, std::span<const Triple> triples)
{
    std::vector<Visit> visits;
    std::set<std::string_view> known{run.page.url()};
    const auto follow = [&](const Term &term) {
        const std::string_view address = withoutFragment(term.text);
        const auto url = term.isIri() && known.insert(address).second ? resolveUrl(address) : std::nullopt;
        if (url && (isWebUrl(*url) || isFileUrl(*url)))
            ++visits.emplace_back(visitFrom(run, caller, 0, *url)).hops;
    };
    for (const Triple &triple : triples) {
        follow(triple.object);
        if (owl.nameOf(triple.predicate) == "sameAs")
            follow(triple.subject);
    }
    return visits;
}

Result<std::vector<Visit>> enrichingVisits(const PageRun &run, uint32_t caller, std::span<const Triple> triples)
{
    const Harvesting &harvesting = *run.plan.harvesting;
    std::vector<Visit> visits;
    std::set<std::string> iris;
    for (const Triple &triple : harvesting.secondPass.empty() ? std::span<const Triple>() : triples) {
        for (const Term *term : {&triple.subject, &triple.object}) {
            if (term->isIri())
                iris.insert(term->text);
        }
    }
    for (const auto &[index, templateIndex] : harvesting.secondPass) {
        const Extractor &extractor = harvesting.extractors->inOrder[index];
        for (const std::string &iri : iris) {
            const auto groups = extractor.url ? extractor.url->search(iri, &run.tally.patterns) : std::vector{iri};
            if (!groups)
                return groups.error();
            if (groups->empty())
                continue;
            if (auto visit = enrichingVisit(run, caller, templateIndex, *extractor.secondPassAddress, iri, *groups))
                visits.push_back(std::move(*visit));
        }
    }
    return visits;
}

} // namespace sowl
