#include "crawler/extract/Flaws.h"

#include "crawler/base/Reason.h"
#include "crawler/plan/Variables.h"
#include "ontology/Ascii.h"

namespace sowl {

bool isDeadLink(const Problem &problem)
{
    return problem.isError() && isOneOf(problem.reason, {reason::notFound, reason::badAddress, reason::refused});
}

bool isFlaw(const Problem &problem)
{
    return problem.isError() ? !isDeadLink(problem) : problem.reason == reason::unsure;
}

std::vector<Digest> flawsOf(const Plan &plan, const Extraction &extraction)
{
    std::vector<Digest> flaws;
    for (const Problem &problem : extraction.problems) {
        if (!isFlaw(problem))
            continue;
        // Other messages may vary, as by the time that a request took. This one names its value.
        const QString value = problem.reason == reason::encoding ? problem.message : QString();
        const QString place = masked(toQt(problem.address) + value, plan.secrets);
        flaws.push_back(digestOf(problem.path, problem.reason, place.toStdString()));
    }
    sortUnique(flaws);
    return flaws;
}

} // namespace sowl
