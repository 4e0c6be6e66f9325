#include "editor/panels/exports/PageTriples.h"

#include "browser/chromium/Chromium.h"
#include "crawler/base/Stop.h"
#include "crawler/extract/Extraction.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/OpenPage.h"
#include "editor/model/results/ChosenValue.h"

#include <set>

namespace sowl {
namespace {

using SeenPages = std::vector<const SeenPage *>;

void forEachFinding(const CrawlResult &result, const std::function<void(const Triple &, const Origin &)> &visit)
{
    for (size_t index = 0; index < result.origins.size(); ++index)
        visit(result.triples[index], result.origins[index]);
    for (const auto &[triple, origin] : result.repeats)
        visit(triple, origin);
}

SeenPages visitsOf(const OpenPage &page, const CrawlResult &result)
{
    SeenPages visits;
    std::set<const SeenPage *> known;
    // A harvest adds templates for other documents, such as the RDF at this same address.
    const size_t ownTemplates = member(result.scenario, "templates").size();
    forEachFinding(result, [&](const Triple &, const Origin &origin) {
        if (known.insert(origin.page.get()).second && origin.page->templateIndex < ownTemplates
            && isAtAddressOf(*origin.page, page))
            visits.push_back(origin.page.get());
    });
    return visits;
}

/// What the run found, if every template that it ran here saw this very tree.
std::optional<PageTriples> recalled(const PageTree &tree, bool isRendered, const SeenPages &visits,
                                    const CrawlResult &result)
{
    const Digest digest = digestOfTree(tree.document());
    std::set<size_t> templates;
    for (const SeenPage *visit : visits) {
        if (visit->tree == digest)
            templates.insert(visit->templateIndex);
    }
    const auto isMissed = [&](const SeenPage *visit) {
        return visit->way == SeenPage::Way::Address && !templates.contains(visit->templateIndex);
    };
    if (templates.empty() || result.lacksOrigins || std::ranges::any_of(visits, isMissed))
        return {};
    const std::set<const SeenPage *> here(visits.begin(), visits.end());
    PageTriples found{.tree = tree, .isRendered = isRendered, .prefixes = result.prefixes};
    forEachFinding(result, [&](const Triple &triple, const Origin &origin) {
        if (origin.page->tree == digest && here.contains(origin.page.get())) {
            found.triples.push_back(triple);
            found.origins.push_back(origin);
        }
    });
    return found;
}

/// Tells whether steps hold what a rehearsal cannot do: scripts, events among the reading, and unknown variables.
struct RunNeeds
{
    const Json &scenario;
    bool lacksVariables = false;
    bool runsScripts = false;
    std::set<Path> followed;

    bool ofTemplate(const Path &path)
    {
        const auto steps = childrenOf(scenario, path);
        return std::any_of(steps.begin() + ptrdiff_t(leadingEventCount(scenario, path)), steps.end(),
                           [this](const Path &step) { return of(valueAt(scenario, step)); });
    }

    bool of(const Json &part)
    {
        if (!part.is_structured())
            return lacksVariables && part.is_string() && part.get<std::string>().find("${") != std::string::npos;
        if (flagOf(part, "disabled"))
            return false;
        if ((part.contains("exec") && !runsScripts) || commandOf(part) == commands::userEvent())
            return true;
        if (!StepRef(part).isLocalCall())
            return std::any_of(part.begin(), part.end(), [this](const Json &inner) { return of(inner); });
        const auto called = findTemplate(scenario, textOf(part, "name"));
        return called && followed.insert(*called).second && of(valueAt(scenario, *called));
    }
};

Error needsRun(const QString &cause)
{
    return {cause + u' '
            + Tr::tr("Press Preview or Run so that the crawl reads this page as it is now, and export it then.")};
}

/// Scripts run in a blank page of the crawler's browser.
Result<Extraction> extractWithScripts(const Plan &plan, const SeenPage &visit, const Page &original)
{
    Page page(original.document(), original.url(), original.encoding());
    Chromium browser;
    const std::unique_ptr<Tab> tab = browser.openSandbox({.runsScenarioScripts = true, .stop = &neverStopped});
    Extraction extraction = extractAgain(plan, visit, page, {.sandbox = [&]() -> Tab & { return *tab; }});
    return page.failure() ? Result<Extraction>(*page.failure()) : std::move(extraction);
}

Result<PageTriples> rehearsed(const Plan &plan, const SeenPages &visits, const OpenPage &page, bool isRendered,
                              bool runsScripts)
{
    const std::optional<PageTree> tree = isRendered ? page.rendered() : page.downloaded();
    if (!tree)
        return Error{Tr::tr("The crawler cannot get this page: %1").arg(page.downloadFailure())};
    PageTriples found{.tree = *tree, .isRendered = isRendered, .prefixes = plan.prefixes};
    for (const SeenPage *visit : visits) {
        Result<Extraction> extraction =
            runsScripts ? extractWithScripts(plan, *visit, tree->page()) : extractAgain(plan, *visit, tree->page());
        if (const Failure failure = extraction ? tree->page().failure() : extraction.error())
            return *failure;
        std::ranges::move(extraction->triples, std::back_inserter(found.triples));
        std::ranges::move(extraction->origins, std::back_inserter(found.origins));
    }
    return found;
}

/// The one that was made on the open page, else the selected one.
Path templateFor(const ScenarioDocument &document, const OpenPage &page)
{
    const Json &scenario = document.scenario();
    const Path selected = pageTemplateOf(scenario, document.selectionOrStart());
    std::vector<Path> candidates = childrenOf(scenario, {});
    candidates.insert(candidates.begin(), selected);
    const auto own = std::ranges::find_if(
        candidates, [&](const Path &path) { return document.pageOfTemplate(path) == page.address(); });
    return own == candidates.end() ? selected : pageTemplateOf(scenario, *own);
}

/// As a crawl chooses, where the engine is `auto`.
bool needsRendering(const Plan &plan, size_t templateIndex, const OpenPage &page)
{
    const Engine engine = plan.templates[templateIndex].engine;
    if (engine != Engine::Auto || !page.downloaded())
        return engine == Engine::Browser;
    const auto valuesOn = [&](const PageTree &tree) {
        Findings findings;
        extract(plan, {templateIndex, {tree.page().url()}}, tree.page(), {.findings = &findings});
        std::ranges::sort(findings.values);
        return findings.values;
    };
    return !std::ranges::includes(valuesOn(*page.downloaded()), valuesOn(*page.rendered()));
}

Result<PageTriples> withoutRun(const ScenarioDocument &document, const OpenPage &page)
{
    Json scenario = document.scenario();
    suggestStart(scenario, page.address());
    const CompiledScenario compiled = compileForEditing(scenario, document.fileName());
    const Path path = templateFor(document, page);
    if (hasErrors(compiled.problems) || path.empty())
        return Error{Tr::tr("The scenario has errors; see Problems.")};
    if (RunNeeds{.scenario = scenario, .lacksVariables = !compiled.lackingVariables.empty()}.ofTemplate(path))
        return needsRun(Tr::tr("The steps on this page use scripts, events or variables."));
    const auto sendsForm = [&](const Path &call) { return StepRef(scenario, call).posts(); };
    if (std::ranges::any_of(callsOf(scenario, path), sendsForm) || eventThatOpens(scenario, path)
        || (path == startTemplate(scenario) && sendsForm("/call-template")))
        return needsRun(Tr::tr("The scenario reaches this page by a form or a click."));

    const Plan &plan = *compiled.plan;
    const SeenPage alone{.templateIndex = indexOfNode(path)};
    const bool isRendered = needsRendering(plan, alone.templateIndex, page);
    Result<PageTriples> found = rehearsed(plan, {&alone}, page, isRendered, false);
    const bool isStart = path == startTemplate(scenario) && document.pageOfTemplate(path) == page.address();
    if (found && !isStart && individualOf(scenario, path)) {
        const SeenPage called{.templateIndex = alone.templateIndex, .individual = plan.base + "caller"};
        if (extractAgain(plan, called, found->tree.page()).triples != found->triples)
            return needsRun(Tr::tr("This page describes an individual that is made on the page which links to it."));
    }
    return found;
}

} // namespace

Result<PageTriples> triplesOfOpenPage(const ScenarioDocument &document, const OpenPage &page, const CrawlResult &result)
{
    if (!page.rendered())
        return Error{Tr::tr("No page is open.")};
    SeenPages visits = result.scenario == document.scenario() ? visitsOf(page, result) : SeenPages();
    if (auto found = recalled(*page.rendered(), true, visits, result))
        return std::move(*found);
    std::erase_if(visits, [](const SeenPage *visit) { return visit->way != SeenPage::Way::Address; });
    if (visits.empty())
        return withoutRun(document, page);

    const bool isRendered = std::ranges::any_of(visits, &SeenPage::isRendered);
    if (auto found =
            page.downloaded() && !isRendered ? recalled(*page.downloaded(), false, visits, result) : std::nullopt)
        return std::move(*found);
    // The page has changed, but the run tells which templates read it, and for whom.
    for (const SeenPage *visit : visits) {
        const bool needsOnlyValues = !result.plan->templates[visit->templateIndex].actsOnPage;
        RunNeeds needs{.scenario = result.scenario, .runsScripts = needsOnlyValues};
        if (needs.ofTemplate(childPath("/templates", visit->templateIndex)))
            return needsRun(
                Tr::tr("The steps on this page use scripts or events, and the page has changed since they ran."));
    }
    // The user has let these scripts run.
    return rehearsed(*result.plan, visits, page, isRendered, result.plan->hasScripts);
}

} // namespace sowl
