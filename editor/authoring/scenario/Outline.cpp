#include "editor/authoring/scenario/Outline.h"

#include "crawler/scenario/Terms.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

std::string_view lastPartOf(const Path &path)
{
    return std::string_view(path).substr(path.rfind('/') + 1);
}

std::optional<Path> findIndividual(const Json &scenario, Path node, std::vector<Path> &searched)
{
    for (; kindOfNode(node) == NodeKind::Step || kindOfNode(node) == NodeKind::Else; node = ownerOf(node)) {
        if (commandAt(scenario, node).makesIndividuals())
            return node;
    }
    if (node.empty() || contains(searched, node))
        return {};
    searched.push_back(node);
    for (const Path &call : callsOf(scenario, node)) {
        if (auto individual = findIndividual(scenario, call, searched))
            return individual;
    }
    return {};
}

} // namespace

NodeKind kindOfNode(const Path &node)
{
    if (node.empty())
        return NodeKind::Scenario;
    if (lastPartOf(node) == "else")
        return NodeKind::Else;
    return parentPath(node) == "/templates" ? NodeKind::Template : NodeKind::Step;
}

const Command &commandAt(const Json &scenario, const Path &node)
{
    return kindOfNode(node) == NodeKind::Step ? commandOf(valueAt(scenario, node)) : commandNamed({});
}

size_t indexOfNode(const Path &node)
{
    return toQt(lastPartOf(node)).toULongLong();
}

Path ownerOf(const Path &node)
{
    const Path list = parentPath(node);
    return kindOfNode(node) == NodeKind::Else || kindOfNode(list) == NodeKind::Else ? list : parentPath(list);
}

std::vector<Path> childrenOf(const Json &scenario, const Path &node)
{
    std::vector<Path> children;
    const Path path = node.empty() ? "/templates" : stepListOf(node);
    const Json &list = valueAt(scenario, path);
    for (size_t index = 0; list.is_array() && index < list.size(); ++index)
        children.push_back(childPath(path, index));
    if (commandAt(scenario, node).find(key::otherwise))
        children.push_back(childPath(node, "else"));
    return children;
}

void forEachNode(const Json &scenario, const Path &node, const std::function<void(const Path &)> &visit)
{
    visit(node);
    for (const Path &child : childrenOf(scenario, node))
        forEachNode(scenario, child, visit);
}

Path nodeAround(const Json &scenario, const Path &path)
{
    Path node;
    while (true) {
        const auto children = childrenOf(scenario, node);
        const auto child = std::ranges::find_if(children, [&](const Path &one) { return isWithin(path, one); });
        if (child == children.end())
            return node;
        node = *child;
    }
}

bool isSwitchedOff(const Json &scenario, Path node)
{
    while (!node.empty() && !StepRef(scenario, node).flag(key::disabled))
        node = ownerOf(node);
    return !node.empty();
}

bool holdsSteps(const Json &scenario, const Path &node)
{
    return kindOfNode(node) == NodeKind::Step ? commandAt(scenario, node).holdsSteps() : !node.empty();
}

Path stepListOf(const Path &node)
{
    return kindOfNode(node) == NodeKind::Else ? node : childPath(node, "steps");
}

Path templateOf(const Path &node)
{
    return node.substr(0, node.find('/', std::string_view("/templates/").size()));
}

std::optional<Path> findTemplate(const Json &scenario, const std::string &name)
{
    for (const Path &path : childrenOf(scenario, {})) {
        if (textOf(valueAt(scenario, path), "name") == name)
            return path;
    }
    return {};
}

std::vector<std::string> templateNames(const Json &scenario)
{
    std::vector<std::string> names;
    for (const Path &path : childrenOf(scenario, {}))
        names.push_back(textOf(valueAt(scenario, path), "name"));
    return names;
}

std::optional<Path> startTemplate(const Json &scenario)
{
    if (auto named = findTemplate(scenario, textOf(member(scenario, "call-template"), "name")))
        return named;
    const auto templates = childrenOf(scenario, {});
    return templates.empty() ? std::nullopt : std::optional(templates.front());
}

Path nodeOrStart(const Json &scenario, const Path &node)
{
    return node.empty() ? startTemplate(scenario).value_or(node) : node;
}

std::vector<Path> callsOf(const Json &scenario, const Path &called)
{
    const std::string name = textOf(valueAt(scenario, called), "name");
    std::vector<Path> calls;
    forEachNode(scenario, {}, [&](const Path &node) {
        if (commandAt(scenario, node) == commands::callTemplate() && textOf(valueAt(scenario, node), "name") == name)
            calls.push_back(node);
    });
    return calls;
}

std::optional<Path> eventAround(const Json &scenario, const Path &node)
{
    for (Path owner = node.empty() ? node : ownerOf(node); !owner.empty(); owner = ownerOf(owner)) {
        if (commandAt(scenario, owner) == commands::userEvent())
            return owner;
    }
    return {};
}

std::optional<Path> eventThatOpens(const Json &scenario, const Path &called)
{
    const auto calls = called.empty() ? std::vector<Path>() : callsOf(scenario, called);
    const bool isLocal = !calls.empty() && StepRef(scenario, calls.front()).isLocalCall();
    return isLocal ? eventAround(scenario, calls.front()) : std::nullopt;
}

size_t leadingEventCount(const Json &scenario, const Path &owner)
{
    const auto steps = childrenOf(scenario, owner);
    const auto isEvent = [&](const Path &step) { return commandAt(scenario, step) == commands::userEvent(); };
    return size_t(std::ranges::find_if_not(steps, isEvent) - steps.begin());
}

Path pageTemplateOf(const Json &scenario, const Path &node)
{
    std::vector<Path> line{templateOf(node)};
    while (!line.back().empty() && line.back() != startTemplate(scenario)) {
        auto calls = callsOf(scenario, line.back());
        std::erase_if(calls, [&](const Path &call) { return contains(line, templateOf(call)); });
        const auto isLocal = [&](const Path &call) {
            return StepRef(scenario, call).isLocalCall() && !eventAround(scenario, call);
        };
        if (calls.empty() || !std::ranges::all_of(calls, isLocal))
            break;
        line.push_back(templateOf(calls.front()));
    }
    return line.back();
}

std::optional<Path> individualOf(const Json &scenario, const Path &node)
{
    std::vector<Path> searched;
    return findIndividual(scenario, node, searched);
}

std::map<std::string, std::vector<Path>> usesOfTerms(const Json &scenario)
{
    const Terms terms(scenario);
    std::map<std::string, std::vector<Path>> uses;
    forEachNode(scenario, {}, [&](const Path &node) {
        const StepRef step(scenario, node);
        const auto add = [&](const Json &spelled) {
            for (const std::string &iri : terms.irisOf(spelled))
                uses[iri].push_back(node);
        };
        for (const StepKey key : {key::classes, key::rel, key::rev, key::property})
            add(step[key]);
        if (step.givesIris()) {
            add(step[key::text]);
            std::for_each(step[key::map].begin(), step[key::map].end(), add);
        }
    });
    return uses;
}

} // namespace sowl
