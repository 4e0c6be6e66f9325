#include "crawler/run/LogIn.h"

#include "crawler/base/Reason.h"
#include "crawler/document/Text.h"
#include "crawler/plan/Walk.h"
#include "ontology/Iri.h"

namespace sowl {

bool asksForPasswordAgain(const Request &request, const Download &answer, std::string_view encodingSetting)
{
    if (!request.form || answer.url != request.url)
        return false;
    const Result<Page> page = Page::parse(answer.body, answer.contentType, answer.url, encodingSetting);
    const std::string fields = '&' + *request.form;
    for (NodeId node = 0; page && node < page->document().size(); ++node) {
        const Document &document = page->document();
        if (!isInputOfType(document, node, "password"))
            continue;
        if (fields.find('&' + percentEncode(document.attribute(node, "name").value_or("")) + '=') != std::string::npos)
            return true;
    }
    return false;
}

LogIn::LogIn(const Plan &plan)
{
    const auto collect = [&](const Step &step) {
        const auto *call = std::get_if<Call>(&step.action);
        if (call ? call->isInline
                       && (call->posts() || plan.templates[call->target].remembers
                           || plan.templates[call->target].steps.empty())
                 : std::holds_alternative<UserEvent>(step.action))
            m_steps.insert(plan.facts[step.id].path);
        // What is done for each record is no log-in.
        return step.selector.isEmpty() || !std::holds_alternative<OntoElem>(step.action);
    };
    for (const Template &current : plan.templates)
        forEachStep(current.steps, collect);
}

const Problem *LogIn::failureIn(const Extraction &extraction) const
{
    const auto found = std::ranges::find_if(extraction.problems, [this](const Problem &problem) {
        return (problem.isError() || problem.reason == reason::robots) && m_steps.contains(problem.path);
    });
    return found == extraction.problems.end() ? nullptr : &*found;
}

std::optional<Problem> LogIn::doubtAbout(const Visit &visit, const Extraction &extraction) const
{
    const Problem *failure = visit.referrer.empty() && !extraction.visits.empty() ? failureIn(extraction) : nullptr;
    if (!failure)
        return {};
    return Problem{Problem::Severity::Warning,
                   Tr::tr("if this step logs in, the pages after it lack data; the run counts as partial"),
                   failure->path,
                   {},
                   std::string(reason::unsure)};
}

} // namespace sowl
