#include "editor/authoring/scenario/Edits.h"

#include "crawler/plan/Plan.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/scenario/LocalFiles.h"
#include "ontology/Iri.h"

#include <QDir>
#include <QUrl>

namespace sowl {
namespace {

Json &listAt(Json &scenario, const Path &path)
{
    Json &list = editable(scenario, path);
    if (list.is_null())
        list = Json::array();
    return list;
}

/// What `path` becomes once `removed`, which does not hold it, is gone.
Path afterRemoval(const Path &path, const Path &removed)
{
    const Path list = parentPath(removed);
    if (path == list || !isWithin(path, list))
        return path;
    const Path sibling = path.substr(0, path.find('/', list.size() + 1));
    const size_t index = indexOfNode(sibling);
    return index > indexOfNode(removed) ? childPath(list, index - 1) + path.substr(sibling.size()) : path;
}

} // namespace

void StepEditor::set(StepKey key, const Json &value) const
{
    setKey(m_root, path(), std::string(key), value);
}

void StepEditor::remove(std::initializer_list<StepKey> keys) const
{
    for (const StepKey key : keys)
        set(key, {});
}

void StepEditor::setType(const std::string &type) const
{
    if (type.empty() || type == "iri")
        remove({key::range});
    set(key::type, type.empty() ? Json() : Json(type));
    if (!type.empty())
        remove({key::lang});
}

Json newScenario()
{
    return {{"type", "scenario"},
            {"version", scenarioVersion},
            {"ontology", {{"base", Terms::defaultBase}}},
            {"call-template", newStep(commands::callTemplate(), {{key::name, "init"}})},
            {"templates", Json::array({{{"name", "init"}, {"steps", Json::array()}}})}};
}

Json newStep(const Command &command, std::initializer_list<std::pair<StepKey, Json>> keys)
{
    Json step{{"command", command.name}};
    for (const auto &[key, value] : keys) {
        assert(command.find(key));
        step[std::string(key)] = value;
    }
    return step;
}

Json newCall(const Json &scenario, const Path &called)
{
    return newStep(commands::callTemplate(), {{key::name, textOf(valueAt(scenario, called), "name")}});
}

Json &editable(Json &scenario, const Path &path)
{
    return scenario[Json::json_pointer(path)];
}

void setKey(Json &scenario, const Path &object, const std::string &key, const Json &value)
{
    if (!value.is_null())
        editable(scenario, object)[key] = value;
    else if (valueAt(scenario, object).contains(key))
        editable(scenario, object).erase(key);
}

Path insertStep(Json &scenario, const Slot &slot, Json step)
{
    const Path path = stepListOf(slot.owner);
    Json &list = listAt(scenario, path);
    const size_t index = std::min(slot.index, list.size());
    list.insert(list.begin() + std::ptrdiff_t(index), std::move(step));
    return childPath(path, index);
}

Path removeNode(Json &scenario, const Path &node)
{
    if (kindOfNode(node) == NodeKind::Else) {
        setKey(scenario, parentPath(node), "else", {});
        return node;
    }
    Json &list = editable(scenario, parentPath(node));
    const size_t index = indexOfNode(node);
    list.erase(index);
    return list.empty() ? ownerOf(node) : childPath(parentPath(node), std::min(index, list.size() - 1));
}

bool canMoveStep(const Json &scenario, const Path &step, const Slot &slot)
{
    return kindOfNode(step) == NodeKind::Step && holdsSteps(scenario, slot.owner) && !isWithin(slot.owner, step);
}

Path moveStep(Json &scenario, const Path &step, const Slot &slot)
{
    if (!canMoveStep(scenario, step, slot))
        return step;
    Json moved = valueAt(scenario, step);
    removeNode(scenario, step);
    const bool isLaterInSameList = slot.owner == ownerOf(step) && slot.index > indexOfNode(step);
    return insertStep(scenario, {afterRemoval(slot.owner, step), slot.index - isLaterInSameList}, std::move(moved));
}

Path wrapStep(Json &scenario, const Path &step, Json wrapper)
{
    wrapper["steps"] = Json::array({valueAt(scenario, step)});
    editable(scenario, step) = std::move(wrapper);
    return step;
}

Path wrapSteps(Json &scenario, const Path &owner, Json wrapper)
{
    const auto kept = ptrdiff_t(leadingEventCount(scenario, owner));
    Json &steps = listAt(scenario, stepListOf(owner));
    wrapper["steps"] = Json::array_t(steps.begin() + kept, steps.end());
    steps.erase(steps.begin() + kept, steps.end());
    return insertStep(scenario, {owner}, std::move(wrapper));
}

Path addTemplate(Json &scenario, Json added)
{
    const std::string stem = textOf(added, "name");
    std::string name = stem;
    for (int number = 2; findTemplate(scenario, name); ++number)
        name = stem + std::to_string(number);
    added["name"] = name;
    Json &templates = listAt(scenario, "/templates");
    templates.push_back(std::move(added));
    return childPath("/templates", templates.size() - 1);
}

Path renameTemplate(Json &scenario, const Path &renamed, const std::string &name)
{
    std::vector<Path> named = callsOf(scenario, renamed);
    if (textOf(member(scenario, "call-template"), "name") == textOf(valueAt(scenario, renamed), "name"))
        named.emplace_back("/call-template");
    named.push_back(renamed);
    for (const Path &path : named)
        setKey(scenario, path, "name", name);
    return renamed;
}

void suggestStart(Json &scenario, const std::string &address)
{
    const StepEditor start(scenario, "/call-template");
    const auto first = startTemplate(scenario);
    if (address.empty() || !first || start.hasAny({key::url, key::value, key::values}))
        return;
    const Json call = newCall(scenario, *first);
    editable(scenario, start.path()).update(call);
    start.set(key::url, address);
}

void fitEngines(Json &scenario, const Plan &plan)
{
    const auto templates = childrenOf(scenario, {});
    for (size_t index = 0; index < std::min(templates.size(), plan.templates.size()); ++index) {
        if (plan.templates[index].needsBrowser && textOf(valueAt(scenario, templates[index]), "engine") == "static")
            setKey(scenario, templates[index], "engine", "browser");
    }
}

void relocate(Json &scenario, const QString &from, const QString &to)
{
    const QDir before = QFileInfo(from).absoluteDir();
    const QDir after = QFileInfo(to).absoluteDir();
    std::map<Path, QString> moved;
    for (const LocalFile &file : localFilesOf(scenario, from)) {
        if (file.kind != LocalFile::Kind::Page && schemeOf(valueAt(scenario, file.path).get<std::string>()).empty()
            && (from.isEmpty() || before != after))
            moved[file.path] = after.relativeFilePath(file.fileName);
    }

    const auto moveAddress = [&](const Json &value, const Path &path) {
        const std::string address = value.is_string() ? value.get<std::string>() : "";
        if (address.empty() || !schemeOf(address).empty() || address.starts_with('/') || address.starts_with("${"))
            return;
        const QByteArray way = QUrl::toPercentEncoding(after.relativeFilePath(before.path()), "/");
        const QString joined = QString::fromUtf8(way) + u'/' + toQt(address);
        moved[path] = joined.contains(u'?') || joined.endsWith(u'/') ? joined : QDir::cleanPath(joined);
    };
    if (!from.isEmpty() && before != after) {
        forEachOf(valueAt(scenario, "/call-template/url"), "/call-template/url", moveAddress);
        for (const Path &path : childrenOf(scenario, {}))
            moveAddress(member(valueAt(scenario, path), "page"), childPath(path, "page"));
    }
    for (const auto &[path, text] : moved)
        editable(scenario, path) = text.toStdString();
    for (const LocalFile &file : localFilesOf(scenario, to)) {
        if (file.kind == LocalFile::Kind::Page)
            editable(scenario, file.path) = addressFromScenario(valueAt(scenario, file.path), to);
    }
}

} // namespace sowl
