#include "editor/authoring/checks/Advice.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Plan.h"
#include "crawler/plan/Variables.h"
#include "editor/authoring/checks/ScenarioChecks.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Shortened.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

using Tool = Remedy::Tool;

/// Without the texts, addresses and numbers in which like messages differ.
std::string wordingOf(QString message)
{
    static const QRegularExpression particulars(QStringLiteral(R"(".*"|\w+:/\S+|\d+)"),
                                                QRegularExpression::DotMatchesEverythingOption);
    return message.remove(particulars).toStdString();
}

QString adviceByReason(std::string_view why)
{
    using namespace reason;
    if (isOneOf(why, {notFound, badAddress}))
        return Tr::tr("If the link is dead on the site too, there is nothing to do. Otherwise pick the right link.");
    if (isOneOf(why, {status, network, timeout, robotsUnreachable, crawlDelay}))
        return Tr::tr("Try again later. If it stays, see whether the page opens, and set a longer delay in Run.");
    if (isOneOf(why, {credentials, unexpectedPage}))
        return Tr::tr("Choose this row to see the page. If the site wants you to log in, do so there, and try again.");
    if (why == robots)
        return Tr::tr("Ask the site's owner. If that is you, turn on Ignore robots.txt on My Own Site.");
    if (why == encoding)
        return Tr::tr("Name the page's encoding in Settings.");
    if (why == total)
        return Tr::tr("Choose this row to see the last page that was read, and pick its link to the next one.");
    if (why == service)
        return Tr::tr("Try again later. If it stays, check the service's address in Settings.");
    if (why == script)
        return Tr::tr("Correct the step's script.");
    if (why == patternTime)
        return Tr::tr("Make the step's pattern simpler.");
    if (isOneOf(why, {required, yield}))
        return Tr::tr("Choose this row to see the page. If the value has moved, pick it again.");
    return Tr::tr("Choose this row to see the page. If it is not needed, keep the step from leading there.");
}

void advise(Complaint &complaint, const Json &scenario)
{
    const Problem &problem = complaint.problem;
    const Path node = nodeAround(scenario, problem.path);
    const auto says = [&](const QString &message) { return complaint.topic == wordingOf(message); };
    const auto give = [&](const QString &advice, Remedy remedy = {}) {
        complaint.advice = advice;
        complaint.remedy = std::move(remedy);
    };
    const bool isOwn = node == problem.path; // The tools do not reach into a step's arguments.
    if (problem.reason == reason::miss || problem.reason == reason::tie) {
        give(Tr::tr("Such a value gives no triple. Choose what it links to, or that it has no link."),
             isOwn ? Remedy{.title = Tr::tr("Review the Links…"), .tool = Tool::Links} : Remedy());
    } else if (!problem.reason.empty()) {
        give(adviceByReason(problem.reason));
    } else if (problem.kind == Problem::Kind::Unfinished) {
        give(node.empty() ? Tr::tr("Open the page to start from.")
                          : Tr::tr("Select the step, turn on Pick, and click its element in the page."));
    } else if (problem.kind == Problem::Kind::UnknownPrefix) {
        give(Tr::tr("Add the prefix, or load the ontology that it stands for."), remedyForPrefix(problem));
    } else if (problem.kind == Problem::Kind::Drift) {
        give(Tr::tr("See whether the step still gives the right values. If not, repair it."),
             {.title = Tr::tr("Repair…"), .tool = Tool::Repair});
    } else if (problem.kind == Problem::Kind::UnmappedValue) {
        give(Tr::tr("Add the value to the step's map."),
             isOwn ? Remedy{.title = Tr::tr("Map the Values…"), .tool = Tool::Map} : Remedy());
    } else if (problem.kind == Problem::Kind::UnfitValue) {
        give(Tr::tr("Pick the right element, take a part of its text, or choose another datatype."));
    } else if (says(Tr::tr("the pattern does not match %1").arg(quote("")))) {
        give(Tr::tr("Such a text gives no value. If it has one, mark that as one more example."),
             isOwn ? Remedy{.title = Tr::tr("Take a Part…"), .tool = Tool::Pattern} : Remedy());
    } else if (says(Tr::tr("a match has only hidden text, which \"content\": \"all\" would read"))) {
        give(Tr::tr("Such a match gives no value. If the hidden text is the value, read it too."),
             {Tr::tr("Read Hidden Text"),
              [path = problem.path](Json &changed) { StepEditor(changed, path).set(key::content, "all"); }});
    } else if (problem.address.empty() && problem.path.empty()) {
        give(Tr::tr("Put the cause right, and try again."));
    } else if (problem.address.empty()) {
        give(Tr::tr("Choose this row, and correct it in the form."));
    } else {
        give(Tr::tr("Choose this row to see the step on its page, and check what it gives there."));
    }
}

/// A map that only leaves values out is meant to let the others pass.
bool isMeant(const Problem &problem, const Json &scenario)
{
    if (problem.kind != Problem::Kind::UnmappedValue || problem.severity != Problem::Severity::Note)
        return false;
    const Json &map = StepRef(scenario, problem.path)[key::map];
    return std::all_of(map.begin(), map.end(), std::mem_fn(&Json::is_null));
}

/// A run reports only the first warnings of a step, and then how many more there were. False for any other problem.
bool addUnreported(const Problem &problem, Complaints &complaints)
{
    static const QRegularExpression number(QStringLiteral(R"(\d+)"));
    const int count = problem.address.empty() ? number.match(problem.message).captured().toInt() : 0;
    if (count == 0 || problem.message != Tr::tr("%n more warning(s) of this step not shown", nullptr, count))
        return false;
    const auto likeCount = [&](const Complaint &complaint) {
        const Problem &first = complaint.problem;
        return first.path == problem.path && first.severity == problem.severity && first.kind == problem.kind
                   ? complaint.count
                   : 0;
    };
    const auto most = std::ranges::max_element(complaints, {}, likeCount);
    if (most == complaints.end() || likeCount(*most) == 0)
        return false;
    most->count += size_t(count);
    return true;
}

} // namespace

Complaint barrenStep(const Json &scenario, const Path &step, const QString &message)
{
    Complaint complaint{.problem = {Problem::Severity::Warning, message, step},
                        .advice = Tr::tr("Select the step, turn on Pick, and click what it should find."),
                        .topic = "barren"};
    if (StepRef(scenario, step).has(key::fingerprint)) {
        complaint.advice = Tr::tr("If the page has changed, repair the step. Otherwise pick its element again.");
        complaint.remedy = {.title = Tr::tr("Repair…"), .tool = Tool::Repair};
    }
    return complaint;
}

Complaints adviseOn(const Problems &problems, const Json &scenario, const Plan &plan)
{
    constexpr qsizetype longest = 400;
    std::map<Path, QString> descriptions;
    for (const Plan::Facts &facts : plan.facts)
        descriptions.emplace(facts.path, facts.description);
    Complaints complaints;
    std::map<std::tuple<Path, Problem::Severity, std::string>, size_t> places;
    for (const Problem &problem : problems) {
        if (isMeant(problem, scenario) || addUnreported(problem, complaints))
            continue;
        const QString &description =
            descriptions[problem.kind == Problem::Kind::Drift ? parentPath(problem.path) : problem.path];
        if (problem.message == Tr::tr("%1: this step matched nothing in the whole run").arg(description)) {
            complaints.push_back(
                barrenStep(scenario, problem.path, Tr::tr("this step found nothing in the whole run")));
            continue;
        }
        // The step is named beside the message, and in plainer words.
        QString message = problem.message;
        if (message.startsWith(description + QLatin1String(": ")))
            message.remove(0, description.size() + 2);
        const QString way = Tr::tr("%1; reached by %2 from %3").arg(QString(), description, QString());
        if (const qsizetype at = problem.reason.empty() ? -1 : message.indexOf(way); at > 0)
            message = toQt(withoutCredentials(problem.address)) + QLatin1String(": ") + message.first(at);
        const std::string wording = problem.address.empty() ? message.toStdString() : wordingOf(message);
        const std::string topic = problem.reason.empty() ? wording : problem.reason;
        const auto [place, isNew] = places.try_emplace({problem.path, problem.severity, topic}, complaints.size());
        if (isNew)
            complaints.push_back({.problem = problem, .topic = topic});
        Complaint &complaint = complaints[place->second];
        complaint.add({shortened(masked(message, plan.secrets), longest), problem.path,
                       masked(toQt(withoutCredentials(problem.address)), plan.secrets).toStdString()});
        if (isNew)
            advise(complaint, scenario);
    }
    return complaints;
}

} // namespace sowl
