#include "editor/authoring/scenario/Renaming.h"

#include "crawler/fingerprint/Phrases.h"
#include "crawler/plan/Plan.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

QRegularExpression holeOf(const std::string &property)
{
    return QRegularExpression(R"((?<=\{))" + QRegularExpression::escape(toQt(property)) + "(?=("
                              + QRegularExpression::escape(toQt(slugMark)) + R"()?\}))");
}

constexpr auto resourcesPath = "/ontology/resources";

std::optional<size_t> placeOfDeclaration(const Json &scenario, const std::string &term)
{
    const Terms terms(scenario);
    const Json &resources = valueAt(scenario, resourcesPath);
    for (size_t place = 0; resources.is_array() && !term.empty() && place < resources.size(); ++place) {
        if (terms.iriOf(textOf(resources[place], "uri")) == terms.iriOf(term))
            return place;
    }
    return {};
}

} // namespace

bool patternNames(const std::string &pattern, const std::string &property)
{
    return toQt(pattern).contains(holeOf(property));
}

void followPropertiesInPatterns(const Json &first, const Json &before, Json &scenario)
{
    forEachNode(first, {}, [&](const Path &node) {
        const StepRef owner(scenario, node);
        const std::vector<Path> steps = childrenOf(first, node);
        if (!owner.has(key::about) || owner[key::about] != StepRef(before, node)[key::about]
            || steps != childrenOf(scenario, node))
            return;
        const auto propertyOf = [](const Json &root, const Path &step) {
            return StepRef(root, step).text(key::property);
        };
        for (const Path &step : steps) {
            const std::string former = propertyOf(first, step);
            const auto hasIt = [&](const Path &other) {
                return other != step && propertyOf(scenario, other) == former;
            };
            if (propertyOf(before, step) == propertyOf(scenario, step)
                || !StepRef(scenario, step).command().givesValues()
                || (!former.empty() && std::ranges::any_of(steps, hasIt)))
                continue;
            forEachOf(StepRef(first, node)[key::about], childPath(node, key::about),
                      [&](const Json &entry, const Path &path) {
                          if (entry.is_string() && patternNames(entry.get<std::string>(), former))
                              editable(scenario, path) = toQt(entry.get<std::string>())
                                                             .split(holeOf(former))
                                                             .join(toQt(propertyOf(scenario, step)))
                                                             .toStdString();
                      });
        }
    });
}

std::vector<Path> stepsOfProperty(const Json &scenario, const Path &step)
{
    const Json &property = StepRef(scenario, step)[key::property];
    std::vector<Path> steps;
    forEachNode(scenario, templateOf(step), [&](const Path &node) {
        if (node == step
            || (!property.is_null() && StepRef(scenario, node)[key::property] == property
                && individualOf(scenario, node) == individualOf(scenario, step)))
            steps.push_back(node);
    });
    return steps;
}

Json removeIfUnused(Json &scenario, const std::string &term)
{
    const std::optional<size_t> place = placeOfDeclaration(scenario, term);
    if (!place || usesOfTerms(scenario).contains(Terms(scenario).iriOf(term)))
        return {};
    Json &resources = editable(scenario, resourcesPath);
    Json entry = resources[*place];
    resources.erase(*place);
    return entry;
}

Path renameProperty(Json &scenario, const Path &step, const std::string &name)
{
    const StepKey key = StepRef(scenario, step).has(key::rel) ? key::rel : key::property;
    const std::string former = StepRef(scenario, step).text(key);
    const bool isTerm = contains(name, ':') && !contains(name, ' ');
    const std::string term = isTerm || !contains(name, ' ') ? name : termNameOf(name, false);
    for (const Path &one : stepsOfProperty(scenario, step))
        StepEditor(scenario, one).set(key, term);
    Json entry = removeIfUnused(scenario, former);
    if (isTerm || placeOfDeclaration(scenario, term))
        return step;
    if (entry.is_null())
        entry["kind"] = key == key::rel || StepRef(scenario, step).givesIris() ? "object-property" : "data-property";
    entry["uri"] = term;
    entry["label"] = name;
    editable(scenario, resourcesPath).push_back(std::move(entry));
    return step;
}

} // namespace sowl
