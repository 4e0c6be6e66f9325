#include "crawler/state/Codec.h"
#include "tests/fuzz/Fuzz.h"

/// The input is read as each of a state's records.
void sowl::fuzz(std::string_view input)
{
    Plan plan;
    plan.templates.resize(2);
    plan.facts.resize(2);
    const Step pager{1};
    if (const auto visited = decodeSequel(input, {}, plan, {{pager.id, &pager}})) {
        for (const Visit &next : visited->extraction.visits)
            require(next.templateIndex < 2 && next.caller < 2, "a visit names a template and a step of the plan");
        encodeSequel(*visited, {}, plan);
    }
    if (const auto queuedVisit = decodeQueuedVisit(input, plan, {{pager.id, &pager}})) {
        const std::string bytes = encodeQueuedVisit(*queuedVisit);
        const auto again = decodeQueuedVisit(bytes, plan, {{pager.id, &pager}});
        require(again && encodeQueuedVisit(*again) == bytes, "a queued visit reads back as it was");
    }
    if (const auto visitReport = decodeVisitReport(input, plan))
        require(decodeVisitReport(encodeVisitReport(*visitReport, plan), plan).has_value(),
                "a report can be read back");
    if (const auto contribution = decodeContribution(input)) {
        const std::string bytes = encodeContribution(*contribution, contribution->triples);
        std::string_view rest = bytes;
        const auto again = decodeContribution(rest);
        require(again && rest.empty() && encodeContribution(*again, again->triples) == bytes,
                "a record reads back as it was");
    }
}
