#pragma once

#include "editor/authoring/scenario/Outline.h"

// Changes to a scenario. Each gives the node to select afterwards.
namespace sowl {

struct Plan;

/// A step that may be changed.
class StepEditor : public StepRef
{
public:
    explicit StepEditor(Json &root, Path path = {}) : StepRef(root, std::move(path)), m_root(root) {}

    /// Null removes the key.
    void set(StepKey key, const Json &value) const;
    void remove(std::initializer_list<StepKey> keys) const;
    /// A value has either a type or a language. The empty type is that of text.
    void setType(const std::string &type) const;

private:
    Json &m_root;
};

/// A gap among the steps of `owner`.
struct Slot
{
    Path owner;
    size_t index = SIZE_MAX;
};

Json newScenario();
Json newStep(const Command &command, std::initializer_list<std::pair<StepKey, Json>> keys = {});
/// A `call-template` of that template.
Json newCall(const Json &scenario, const Path &called);
/// Makes what is missing on the way. A reference into an object lasts only until a key is added to it.
Json &editable(Json &scenario, const Path &path);
/// Null removes the key.
void setKey(Json &scenario, const Path &object, const std::string &key, const Json &value);

Path insertStep(Json &scenario, const Slot &slot, Json step);
Path removeNode(Json &scenario, const Path &node);
bool canMoveStep(const Json &scenario, const Path &step, const Slot &slot);
Path moveStep(Json &scenario, const Path &step, const Slot &slot);
Path wrapStep(Json &scenario, const Path &step, Json wrapper);
/// Puts the steps of `owner` into `wrapper`, but for the events that they begin with.
Path wrapSteps(Json &scenario, const Path &owner, Json wrapper);

/// Numbers the name if it is taken.
Path addTemplate(Json &scenario, Json added);
/// The calls follow.
Path renameTemplate(Json &scenario, const Path &renamed, const std::string &name);
/// Makes `address` the start, if the scenario has none.
void suggestStart(Json &scenario, const std::string &address);
/// Gives the browser to static templates whose steps cannot do without.
void fitEngines(Json &scenario, const Plan &plan);
/// Keeps relative addresses pointing at the same files when the scenario moves; `from` is empty if it was unsaved.
void relocate(Json &scenario, const QString &from, const QString &to);

} // namespace sowl
