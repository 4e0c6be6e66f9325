#include "app/Commands.h"
#include "crawler/base/Url.h"
#include "crawler/extract/Extraction.h"
#include "crawler/fingerprint/Fingerprint.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/repair/Repairs.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/authoring/scenario/PageReader.h"
#include "editor/authoring/scenario/StepTexts.h"

#include <QFileInfo>
#include <QUrl>

#include <deque>

namespace sowl {
namespace {

/// A record's page may be gone, so the next ones are tried too.
constexpr size_t mostTriesOfTemplate = 3;

/// Repairs each template on one of its pages, and goes on to those that the mended steps lead to.
class ScenarioRepair
{
public:
    ScenarioRepair(Json &scenario, const Settings &settings, Console &console)
        : m_scenario(scenario), m_settings(settings), m_console(console)
    {
    }

    int run(const Plan &plan, const Visit &first)
    {
        HttpOptions http = m_settings.job.crawl.http;
        http.headers = plan.headers;
        http.encoding = plan.encoding;
        PageReader reader(http, first.request.url, catchSignals());
        for (m_visits = {first}; !m_visits.empty(); m_visits.pop_front()) {
            const Visit &visit = m_visits.front();
            if (m_done.contains(visit.templateIndex) || ++m_tries[visit.templateIndex] > mostTriesOfTemplate)
                continue;
            const std::string address = masked(toQt(withoutCredentials(visit.request.url)), plan.secrets).toStdString();
            if (plan.templates[visit.templateIndex].engine == Engine::Browser)
                m_tries[visit.templateIndex] = mostTriesOfTemplate;
            else if (const auto page = reader.read(visit.request))
                repairOn(visit, **page);
            else
                m_console.report({Problem::Severity::Warning, page.error().message, {}, address});
        }
        for (const auto &[index, tries] : m_tries) {
            const QString name = titleOfNode(m_scenario, childPath("/templates", index));
            if (plan.templates[index].engine == Engine::Browser)
                m_console.warn(Tr::tr("the template %1 needs a browser, so repair it in the editor").arg(name));
            else if (!m_done.contains(index))
                m_console.warn(Tr::tr("the template %1 is not checked, since none of its pages came").arg(name));
        }
        if (m_done.empty())
            return Failed;
        m_console.say(Tr::tr("%n step(s) mended.", nullptr, m_mended));
        return m_isWhole && m_done.size() == m_tries.size() ? Complete : Incomplete;
    }

private:
    void repairOn(const Visit &visit, Page &page)
    {
        m_done.insert(visit.templateIndex);
        for (const Repair &repair : proposeRepairs(m_scenario, childPath("/templates", visit.templateIndex), page)) {
            const QString title = titleOfNode(m_scenario, repair.step);
            if (repair.mended.is_null()) {
                m_console.warn(Tr::tr("%1: %2, and nothing there is like what it found").arg(title, repair.cause));
                m_isWhole = false;
                continue;
            }
            m_console.say(title + ": " + repair.cause);
            const QString before = describeSource(valueAt(m_scenario, repair.step));
            if (before != describeSource(repair.mended)) {
                m_console.say("  - " + before);
                m_console.say("  + " + describeSource(repair.mended));
            } else {
                m_console.say("  = " + before);
            }
            m_console.say("  "
                          + Tr::tr("%n match(es), such as %1", nullptr, int(repair.count))
                                .arg(quote(repair.samples.empty() ? std::string() : repair.samples.front())));
            repair.applyTo(m_scenario);
            ++m_mended;
        }
        if (m_settings.has("url"))
            return;
        const Compilation mended = compile(m_scenario, m_settings.scenario);
        std::ranges::move(extract(*mended.plan, visit, page).visits, std::back_inserter(m_visits));
    }

    Json &m_scenario;
    const Settings &m_settings;
    Console &m_console;
    std::deque<Visit> m_visits;
    std::map<size_t, size_t> m_tries; ///< By the index of the template.
    std::set<size_t> m_done;
    int m_mended = 0;
    bool m_isWhole = true;
};

bool hasFingerprints(const Plan &plan)
{
    return std::ranges::any_of(plan.facts, [](const Plan::Facts &facts) { return bool(facts.fingerprint); });
}

} // namespace

Result<int> runRepair(Settings settings, Console &console)
{
    if (settings.words.size() != 1 || settings.output.isEmpty())
        return Error{Tr::tr("name one scenario, and the file to write with -o FILE")};
    const QString file = settings.scenario.scenarioFile = settings.words.front();
    const Result<Scenario> before = readScenario(file);
    if (!before) {
        console.failIn(file, before.error());
        return WrongInput;
    }
    console.setScenario(file, before->lines);
    const Compilation compiled = compile(before->root, settings.scenario);
    if (!console.accepts(compiled))
        return WrongInput;
    if (!hasFingerprints(*compiled.plan))
        return Error{Tr::tr("no step has a fingerprint, so it is not known what they found before")};
    std::vector<Visit> starts = extractStart(*compiled.plan).visits;
    if (starts.empty())
        return Error{Tr::tr("the scenario has no start address; name a page with --url")};
    if (settings.has("template")) {
        const std::optional<Path> named = findTemplate(before->root, settings.templateName);
        if (!named)
            return Error{Tr::tr("the scenario has no template %1").arg(quote(settings.templateName))};
        starts.front().templateIndex = indexOfNode(*named);
    }
    const bool isInPlace = QFileInfo(file) == QFileInfo(settings.output);
    settings.inputs.addScenario(before->root, settings.scenario);
    settings.inputs.addPlan(*compiled.plan);
    const QString title = Tr::tr("the output %1").arg(settings.output);
    if (Failure failure = isInPlace ? Failure() : settings.inputs.addOutput(settings.output, title))
        return *failure;

    Json scenario = before->root;
    const int status = ScenarioRepair(scenario, settings, console).run(*compiled.plan, starts.front());
    if (catchSignals())
        return exitStatusOf(Outcome::Stopped);
    if (status == Failed || (isInPlace && scenario == before->root))
        return status;
    relocate(scenario, QFileInfo(file).absoluteFilePath(), QFileInfo(settings.output).absoluteFilePath());
    hashFingerprints(scenario);
    const Failure failure = saveScenario(scenario, settings.output);
    if (failure)
        console.failIn(settings.output, *failure);
    return failure ? Failed : status;
}

} // namespace sowl
