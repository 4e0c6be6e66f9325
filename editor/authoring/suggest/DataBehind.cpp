#include "editor/authoring/suggest/DataBehind.h"

#include "crawler/base/Url.h"
#include "crawler/document/AssignedJson.h"
#include "crawler/document/JsonTree.h"
#include "crawler/extract/RequestBodies.h"
#include "editor/authoring/selectors/ApiPagers.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/suggest/DataFields.h"
#include "editor/authoring/suggest/DataSteps.h"
#include "editor/authoring/suggest/FirstPages.h"
#include "ontology/FromChars.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr size_t mostListsOfSource = 8;

/// JSON, and how a scenario gets it.
struct DataSource
{
    DataRequest data;
    Json script; ///< The selector of the script that holds it, or null.
};

Json selectorOfScript(const Document &document, NodeId script, std::string_view json)
{
    if (const auto id = document.attribute(script, "id"))
        return "script[id=" + cssString(*id) + ']';
    // What stands before the value names it.
    const std::string_view text = document.data(script + 1);
    const QString before = toQt(text.substr(0, std::min(text.find(json), text.find("JSON.parse("))));
    static const QRegularExpression name(QStringLiteral(R"(([\w$.]++)\s*=\s*\z)"));
    if (const QRegularExpressionMatch match = name.match(before); match.hasMatch())
        return typedSelector("xpath", "//script[contains(., '" + match.captured(1).toStdString() + "')]");
    return "script[type=" + cssString(document.attribute(script, "type").value_or("")) + ']';
}

void addScripts(const Page &page, std::vector<DataSource> &sources)
{
    const Document &document = page.document();
    for (const NodeId script : document.elementsNamed("script")) {
        const std::string text(document.firstChild(script) == noNode ? "" : document.data(script + 1));
        for (std::string &json : isJson(text) ? std::vector{text} : assignedValuesIn(text)) {
            Json selector = selectorOfScript(document, script, json);
            sources.push_back({{{page.url()}, std::move(json)}, std::move(selector)});
        }
    }
}

/// The first records of its lists, the longest list first.
Nodes listsIn(const Document &document, size_t leastRecords)
{
    Nodes lists;
    for (NodeId node = 1; node < document.size(); ++node) {
        if (!document.is(node, "array") || document.elementCount(node) < leastRecords
            || !isJsonContainer(document, node + 1))
            continue;
        lists.push_back(node + 1);
        node = document.end(node) - 1;
    }
    std::ranges::stable_sort(lists, std::greater(), [&](NodeId first) { return document.end(first - 1) - first; });
    lists.resize(std::min(lists.size(), mostListsOfSource));
    return lists;
}

/// The parameters in which `later` may count on from `first`.
Texts countersOf(const Request &first, const Request &later)
{
    static const QRegularExpression counted(
        QStringLiteral(R"(\A(.*?)(/[^/]*?)(\d++)([^/]*)(.*)\n\1\2(?!\3\4\5\z)\d++\4\5\z)"));
    const auto pathOf = [](const Request &one) { return std::string(withoutQuery(one.url)); };
    if (pathOf(later) == pathOf(first))
        return parametersOf(later);
    const QRegularExpressionMatch match = counted.match(toQt(pathOf(first) + '\n' + pathOf(later)));
    if (!match.hasMatch())
        return {};
    // A bare number is named by the segment before it.
    const QString before =
        match.captured(2) == u'/' ? u'/' + match.captured(1).section(u'/', -1) + u'/' : match.captured(2).mid(1);
    return {(before + "{}" + match.captured(4)).toStdString()};
}

/// The likeliest first. Null stands for a list that is whole.
std::vector<Json> pagersOf(const SelectorFinder &records, const Request &request, const std::vector<DataRequest> &all)
{
    Page &page = records.page();
    std::vector<Json> pagers;
    if (const NodeId link = findDataNextLink(records); link != noNode)
        pagers.push_back({{"selector", selectorOfAddress(page, *addressAt(page, link))}});
    if (Json named = pagerOfService(records, request); !named.is_null())
        pagers.push_back(std::move(named));
    // What the page's own pager has counted up.
    for (const DataRequest &later : all) {
        for (const std::string &name : countersOf(request, later.request)) {
            const auto from = fromChars<uint32_t>(parameterOf(request, name).value_or("0"));
            const auto to = fromChars<uint32_t>(parameterOf(later.request, name).value_or(""));
            if (from && to && *to > *from && *to - *from <= records.contexts().size())
                pagers.push_back({{"param", name}, {"step", *to - *from}});
        }
    }
    const Json total = statedTotalOf(records);
    for (Json &pager : pagers)
        pager.update(total.is_null() ? Json::object() : Json{{"total", total}});
    const Items stated = total.is_null() ? Items() : compileSelector(total["selector"])->select(page, {});
    if (stated.empty()
        || fromChars<size_t>(scalarOf(page.document(), stated.front().node)) == records.contexts().size())
        pagers.emplace_back();
    return pagers;
}

void startWith(Json &scenario, const Request &request)
{
    const StepEditor start(scenario, "/call-template");
    start.remove({key::value, key::values, key::form, key::json});
    start.set(key::url, request.url);
    if (request.formType == jsonType)
        start.set(key::json, Json::parse(*request.form));
    if (!request.form || !request.formType.empty())
        return;
    Json fields = Json::object();
    for (const std::string &name : parametersOf({.form = request.form}))
        fields[name] = parameterOf(request, name).value_or("");
    start.set(key::form, fields);
}

class Search
{
public:
    Search(const Json &scenario, Path templatePath, Path records, const FirstPages &shown, CrawlOptions options)
        : m_scenario(scenario), m_template(std::move(templatePath)), m_records(std::move(records)), m_shown(shown),
          m_trace(traceOnPage(compileForEditing(scenario), m_template, *shown.first).steps),
          m_options(std::move(options))
    {
    }

    /// The scenario that reads the source, if that gives the same records.
    std::optional<Json> scenarioFor(const DataSource &source)
    {
        Result<Page> json = Page::parse(source.data.json, jsonType, source.data.request.url, "utf-8");
        const size_t count = m_trace[m_records].matches.size() - m_trace[m_records].unwritten.size();
        for (const NodeId first : json ? listsIn(json->document(), std::max<size_t>(count, 1)) : Nodes()) {
            Result<Json> records = stepsOnData(m_scenario, m_records, m_trace, {*json, first});
            if (!records) {
                obstacle = obstacle.isEmpty() ? records.error().message : obstacle;
                continue;
            }
            const SelectorFinder finder(*json, compileSelector((*records)["selector"])->select(*json, {}));
            if (!source.script.is_null())
                (*records)["selector"] = chainOf(source.script, (*records)["selector"]);
            for (const Json &pager : source.script.is_null() ? pagersOf(finder, source.data.request, m_shown.requests)
                                                             : std::vector<Json>(1)) {
                if (Json changed = changedScenario(source, *records, pager); givesTheSame(changed, source.data.request))
                    return changed;
            }
        }
        return {};
    }

    QString obstacle; ///< Why a source that looked right is not used.

private:
    Json changedScenario(const DataSource &source, Json step, const Json &pager) const
    {
        if (!pager.is_null()) {
            step = newStep(commands::paginate(), {{key::steps, Json::array({step})}});
            step.update(pager);
        }
        Json scenario = m_scenario;
        setKey(scenario, m_template, "steps", Json::array({step}));
        setKey(scenario, m_template, "engine", "static");
        if (source.script.is_null()) {
            setKey(scenario, m_template, "page", {});
            startWith(scenario, source.data.request);
        }
        return scenario;
    }

    bool givesTheSame(const Json &scenario, const Request &request)
    {
        const Result<FirstPages> read =
            readFirstPages(*compileForEditing(scenario).plan, indexOfNode(m_template), request, m_options);
        if (!read) {
            obstacle = Tr::tr("it cannot be downloaded without the page: %1").arg(read.error().message);
            return false;
        }
        const std::set all(read->records.begin(), read->records.end());
        const bool hasAll =
            std::ranges::all_of(m_shown.records, [&](const std::string &record) { return all.contains(record); });
        // Where the page goes on, so must the data.
        const bool hasRest = !m_shown.goesOn || read->goesOn || read->records.size() > m_shown.records.size();
        obstacle = Tr::tr("it does not give the same records as the first two pages");
        return hasAll && hasRest;
    }

    const Json &m_scenario;
    const Path m_template;
    const Path m_records;
    const FirstPages &m_shown;
    Trace m_trace;
    const CrawlOptions m_options;
};

} // namespace

std::optional<Path> onlyRecordsOf(const Json &scenario, const Path &templatePath)
{
    if (templatePath.empty())
        return {};
    for (std::vector<Path> steps = childrenOf(scenario, templatePath); steps.size() == 1;
         steps = childrenOf(scenario, steps.front())) {
        const StepRef step(scenario, steps.front());
        if (step.command().makesIndividuals())
            return step.has(key::selector) && step.has(key::steps) ? std::optional(steps.front()) : std::nullopt;
        if (step.command() != commands::paginate() && step.command() != commands::narrow())
            break;
    }
    return {};
}

Dropped readDataBehind(Drop &drop, const Path &templatePath, const CrawlOptions &options)
{
    const std::optional<Path> records = onlyRecordsOf(drop.scenario, templatePath);
    if (!records || !drop.tree)
        return drop.refuse(Tr::tr("Open the page of a template that reads records in the browser."));
    const std::string &address = drop.tree->page().url();
    const std::string url(withoutFragment(address));
    Json rendering = drop.scenario;
    setKey(rendering, templatePath, "engine", "browser");
    const CompiledScenario compiled = compileForEditing(rendering);
    const Result<FirstPages> shown = readFirstPages(*compiled.plan, indexOfNode(templatePath),
                                                    {.url = url, .fragment = address.substr(url.size())}, options);
    if (!shown || shown->records.empty())
        return drop.refuse(shown ? Tr::tr("The steps find no records on this page.") : shown.error().message);

    CrawlOptions downloading = options;
    downloading.browser = nullptr;
    std::vector<DataSource> sources;
    addScripts(*shown->first, sources);
    // A request takes the place of the page's address, so that must be the only one.
    if (templatePath == startTemplate(drop.scenario) && callsOf(drop.scenario, templatePath).empty()
        && extractStart(*compiled.plan).visits.size() == 1) {
        for (const DataRequest &request : shown->requests)
            sources.push_back({request});
    }
    Search search(drop.scenario, templatePath, *records, *shown, downloading);
    for (const DataSource &source : sources) {
        std::optional<Json> changed = options.isStopped() ? std::nullopt : search.scenarioFor(source);
        if (!changed)
            continue;
        const QString place =
            source.script.is_null() ? toQt(withoutQuery(source.data.request.url)) : Tr::tr("a script in the page");
        const QString question = Tr::tr("%1 gives the same values for %n individual(s), and needs no browser.", nullptr,
                                        int(shown->records.size()))
                                     .arg(place);
        if (drop.dialogue.choose(question, {Tr::tr("Read that instead"), Tr::tr("Keep the browser")}) != 0)
            return {};
        if (source.script.is_null() && !drop.step(*records).has(key::about))
            drop.dialogue.tell(
                Tr::tr("Minted IRIs change with the address; give the records an identity to keep them."));
        drop.scenario = std::move(*changed);
        drop.tree.reset();
        return templatePath;
    }
    return drop.refuse(search.obstacle.isEmpty()
                           ? Tr::tr("No request or script of this page holds its records as JSON.")
                           : Tr::tr("The page has JSON, but %1.").arg(search.obstacle));
}

} // namespace sowl
