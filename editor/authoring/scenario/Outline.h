#pragma once

#include "crawler/scenario/StepRef.h"

// The scenario as the step tree shows it. A node is the scenario itself (the empty path), a template, a step, or the
// `else` list of a condition.
namespace sowl {

enum class NodeKind { Scenario, Template, Step, Else };

NodeKind kindOfNode(const Path &node);
/// The unknown command for a node that is no step.
const Command &commandAt(const Json &scenario, const Path &node);
/// The place of a template or step in its list.
size_t indexOfNode(const Path &node);

Path ownerOf(const Path &node);
std::vector<Path> childrenOf(const Json &scenario, const Path &node);
/// Visits `node` and all under it, parents first.
void forEachNode(const Json &scenario, const Path &node, const std::function<void(const Path &)> &visit);
/// The innermost node that exists and holds `path`, which may point at any key.
Path nodeAround(const Json &scenario, const Path &path);

/// Whether it or a step around it is disabled.
bool isSwitchedOff(const Json &scenario, Path node);
bool holdsSteps(const Json &scenario, const Path &node);
/// Where the steps of a node that holds steps are listed.
Path stepListOf(const Path &node);

/// Empty for the scenario itself.
Path templateOf(const Path &node);
std::optional<Path> findTemplate(const Json &scenario, const std::string &name);
std::vector<std::string> templateNames(const Json &scenario);
/// The template that a run begins with, else the first.
std::optional<Path> startTemplate(const Json &scenario);
/// `node`, unless that is the scenario itself: then the template to start with, if there is one.
Path nodeOrStart(const Json &scenario, const Path &node);
std::vector<Path> callsOf(const Json &scenario, const Path &called);
/// The nearest `user-event` that `node` is under; it runs on the page which that event leads to.
std::optional<Path> eventAround(const Json &scenario, const Path &node);
/// The event that leads to a template's page, if no address does.
std::optional<Path> eventThatOpens(const Json &scenario, const Path &called);
/// How many events, such as those of a log-in, the steps of `owner` begin with.
size_t leadingEventCount(const Json &scenario, const Path &owner);
/// The template that loads the page on which `node` runs: its own, unless that is only called on elements.
Path pageTemplateOf(const Json &scenario, const Path &node);

/// `node` if it is an `onto-elem`, else the nearest one around it, through calls too.
std::optional<Path> individualOf(const Json &scenario, const Path &node);
/// The steps that use each term, by its IRI.
std::map<std::string, std::vector<Path>> usesOfTerms(const Json &scenario);

} // namespace sowl
