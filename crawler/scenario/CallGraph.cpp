#include "crawler/scenario/CompileContext.h"
#include "crawler/scenario/StepRef.h"

#include <set>

namespace sowl {
namespace {

struct Edge
{
    size_t target;
    bool enclosed; ///< An onto-elem of the calling template stands around the call.
    bool local;
    bool enabled;
    bool atOnce; ///< It is local or inline.
};

/// A key that says something of an individual, outside any onto-elem of its template.
struct Need
{
    Path path;
    std::string term;
    Problem::Severity severity; ///< Without its `rel`, an individual is still written.
};

struct Node
{
    std::vector<Edge> edges;
    std::vector<Need> needs;
    bool hasInlineCall = false;
    bool paginates = false;
    bool remembers = false;
};

/// Reads the scenario itself and not the plan, so that a faulty or disabled call still gives its template an owner.
class CallGraph
{
public:
    explicit CallGraph(CompileContext &context) : m_templates(context.plan.templates)
    {
        forEachOf(member(context.scenario, "templates"), "/templates", [this](const Json &entry, const Path &path) {
            walk(entry, path, nodes.emplace_back(), false, true);
        });
    }

    size_t indexOf(const std::string &name) const
    {
        return size_t(std::ranges::find(m_templates, name, &Template::name) - m_templates.begin());
    }

    /// The templates that `starts` lead to along the edges that pass `follow`, with `starts` themselves.
    std::set<size_t> reach(std::vector<size_t> starts, bool Edge::*follow = nullptr) const
    {
        std::set<size_t> reached;
        while (!starts.empty()) {
            const size_t index = starts.back();
            starts.pop_back();
            if (index >= nodes.size() || !reached.insert(index).second)
                continue;
            for (const Edge &edge : nodes[index].edges) {
                if (!follow || edge.*follow)
                    starts.push_back(edge.target);
            }
        }
        return reached;
    }

    /// The templates that `callers` call for an individual of their own.
    std::vector<size_t> calledForIndividuals(const std::set<size_t> &callers) const
    {
        std::vector<size_t> targets;
        for (const size_t caller : callers) {
            for (const Edge &edge : nodes[caller].edges) {
                if (edge.enclosed)
                    targets.push_back(edge.target);
            }
        }
        return targets;
    }

    bool loadsPages(size_t index) const
    {
        const auto loadsIt = [&](const Edge &edge) { return edge.target == index && !edge.local && edge.enabled; };
        return std::ranges::any_of(nodes, [&](const Node &node) { return std::ranges::any_of(node.edges, loadsIt); });
    }

    std::vector<Node> nodes;

private:
    void walk(const Json &source, const Path &path, Node &node, bool enclosed, bool enabled)
    {
        const StepRef step(source);
        const Command &command = step.command();
        enabled = enabled && !step.flag(key::disabled);
        const auto severity = command.makesIndividuals() ? Problem::Severity::Warning : Problem::Severity::Error;
        for (const StepKey key : {key::property, key::rel, key::rev}) {
            if (enabled && !enclosed && command.find(key) && step.has(key))
                node.needs.push_back({childPath(path, key), step.text(key), severity});
        }
        node.paginates |= enabled && command == commands::paginate();
        node.remembers |= enabled && command == commands::valueOf() && step.has(key::remember);
        if (command == commands::callTemplate()) {
            node.edges.push_back({indexOf(step.text(key::name)), enclosed, step.isLocalCall(), enabled,
                                  enabled && (step.isLocalCall() || step.flag(key::isInline))});
            node.hasInlineCall |= enabled && !step.isLocalCall() && step.flag(key::isInline);
        }
        for (const StepKey key : {key::steps, key::otherwise}) {
            forEachOf(step[key], childPath(path, key), [&](const Json &child, const Path &at) {
                walk(child, at, node, enclosed || command.makesIndividuals(), enabled);
            });
        }
    }

    const std::vector<Template> &m_templates;
};

/// Gives `loader` the engine that the steps of a template on its pages need.
void fitEngine(CompileContext &context, Template &loader, const Path &running)
{
    for (const auto &[path, isCertain] : context.browserNeeds) {
        if (!isWithin(path, running))
            continue;
        loader.needsBrowser |= isCertain;
        if (loader.engine != Engine::Static) {
            loader.engine = Engine::Browser;
            loader.actsOnPage = true;
        } else if (isCertain) {
            context.error(
                path,
                Tr::tr("this needs the browser, and the engine of the template %1 is static").arg(quote(loader.name)));
        }
    }
}

} // namespace

void traceCalls(CompileContext &context)
{
    const CallGraph graph(context);
    const size_t start = graph.indexOf(textOf(member(context.scenario, "call-template"), "name"));
    const std::set<size_t> called = graph.reach({start});
    const std::set<size_t> owned =
        context.options.startsWithIndividual ? called : graph.reach(graph.calledForIndividuals(called));
    for (size_t index = 0; index < graph.nodes.size(); ++index) {
        Template &current = context.plan.templates[index];
        current.descendsIntoItself =
            graph.reach(graph.calledForIndividuals(graph.reach({index}, &Edge::enabled)), &Edge::enabled)
                .contains(index);
        for (const size_t local : graph.reach({index}, &Edge::local)) {
            current.hasInlineCalls |= graph.nodes[local].hasInlineCall;
            current.paginates |= graph.nodes[local].paginates;
            current.remembers |= graph.nodes[local].remembers;
            if (index == start || graph.loadsPages(index))
                fitEngine(context, current, childPath("/templates", local));
        }
        current.mayRemember = std::ranges::any_of(graph.reach({index}, &Edge::atOnce),
                                                  [&](size_t other) { return graph.nodes[other].remembers; });

        if (!called.contains(index)) {
            context.warn(childPath("/templates", index),
                         Tr::tr("the template %1 is never called").arg(quote(current.name)));
        } else if (!owned.contains(index)) {
            for (const Need &need : graph.nodes[index].needs)
                context.problems.push_back(
                    {need.severity,
                     Tr::tr("%1 has no individual to belong to: no onto-elem encloses this step").arg(quote(need.term)),
                     need.path});
        }
    }
}

} // namespace sowl
