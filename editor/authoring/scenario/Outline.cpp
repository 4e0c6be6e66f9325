#include "editor/authoring/scenario/Outline.h"

#include "crawler/scenario/Shapes.h"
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
        if (commandAt(scenario, node) == "onto-elem")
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

void addIris(std::vector<std::string> &iris, const Terms &terms, const Json &spelled)
{
    forEachOf(spelled, {}, [&](const Json &term, const Path &) {
        if (const auto iri = terms.expand(term.is_string() ? term.get<std::string>() : ""))
            iris.push_back(*iri);
    });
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

std::string commandAt(const Json &scenario, const Path &node)
{
    return kindOfNode(node) == NodeKind::Step ? textOf(valueAt(scenario, node), "command") : std::string();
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
    if (commandAt(scenario, node) == "condition")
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

bool holdsSteps(const Json &scenario, const Path &node)
{
    if (kindOfNode(node) != NodeKind::Step)
        return !node.empty();
    const Shape *shape = shapeOfCommand(valueAt(scenario, node));
    return shape && shape->find("steps");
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

std::vector<Path> callsOf(const Json &scenario, const Path &called)
{
    const std::string name = textOf(valueAt(scenario, called), "name");
    std::vector<Path> calls;
    forEachNode(scenario, {}, [&](const Path &node) {
        if (commandAt(scenario, node) == "call-template" && textOf(valueAt(scenario, node), "name") == name)
            calls.push_back(node);
    });
    return calls;
}

bool isLocalCall(const Json &step)
{
    const auto keys = {"selector", "attribute", "value", "values", "url"};
    return textOf(step, "command") == "call-template"
           && std::ranges::none_of(keys, [&](const char *key) { return step.contains(key); });
}

std::optional<Path> eventAround(const Json &scenario, const Path &node)
{
    for (Path owner = node.empty() ? node : ownerOf(node); !owner.empty(); owner = ownerOf(owner)) {
        if (commandAt(scenario, owner) == "user-event")
            return owner;
    }
    return {};
}

std::optional<Path> eventThatOpens(const Json &scenario, const Path &called)
{
    const auto calls = called.empty() ? std::vector<Path>() : callsOf(scenario, called);
    const bool isLocal = !calls.empty() && isLocalCall(valueAt(scenario, calls.front()));
    return isLocal ? eventAround(scenario, calls.front()) : std::nullopt;
}

size_t leadingEventCount(const Json &scenario, const Path &owner)
{
    const auto steps = childrenOf(scenario, owner);
    const auto isEvent = [&](const Path &step) { return commandAt(scenario, step) == "user-event"; };
    return size_t(std::ranges::find_if_not(steps, isEvent) - steps.begin());
}

Path pageTemplateOf(const Json &scenario, const Path &node)
{
    std::vector<Path> line{templateOf(node)};
    while (!line.back().empty() && line.back() != startTemplate(scenario)) {
        auto calls = callsOf(scenario, line.back());
        std::erase_if(calls, [&](const Path &call) { return contains(line, templateOf(call)); });
        const auto isLocal = [&](const Path &call) {
            return isLocalCall(valueAt(scenario, call)) && !eventAround(scenario, call);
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

std::vector<std::string> irisAt(const Json &scenario, const Path &node, std::string_view key)
{
    std::vector<std::string> iris;
    addIris(iris, Terms(scenario), member(valueAt(scenario, node), key));
    return iris;
}

std::map<std::string, std::vector<Path>> usesOfTerms(const Json &scenario)
{
    const Terms terms(scenario);
    std::map<std::string, std::vector<Path>> uses;
    forEachNode(scenario, {}, [&](const Path &node) {
        const Json &step = valueAt(scenario, node);
        std::vector<std::string> iris;
        for (const char *key : {"typeof", "rel", "rev", "property"})
            addIris(iris, terms, member(step, key));
        if (textOf(step, "type") == "iri") {
            addIris(iris, terms, member(step, "text"));
            for (const Json &mapped : member(step, "map"))
                addIris(iris, terms, mapped);
        }
        for (const std::string &iri : iris)
            uses[iri].push_back(node);
    });
    return uses;
}

} // namespace sowl
