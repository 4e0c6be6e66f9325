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

Path renameProperty(Json &scenario, const Path &step, const std::string &name)
{
    const StepKey key = StepRef(scenario, step).has(key::rel) ? key::rel : key::property;
    const std::string former = StepRef(scenario, step).text(key);
    const bool isTerm = contains(name, ':') && !contains(name, ' ');
    const std::string term = isTerm || !contains(name, ' ') ? name : termNameOf(name, false);
    for (const Path &sibling : childrenOf(scenario, ownerOf(step))) {
        if (sibling == step || (!former.empty() && StepRef(scenario, sibling).text(key) == former))
            StepEditor(scenario, sibling).set(key, term);
    }

    const Terms terms(scenario);
    const Json &resources = valueAt(scenario, "/ontology/resources");
    const auto placeOf = [&](const std::string &own) {
        const auto declares = [&](const Json &entry) { return terms.iriOf(textOf(entry, "uri")) == terms.iriOf(own); };
        return size_t(std::distance(resources.begin(), std::find_if(resources.begin(), resources.end(), declares)));
    };
    const size_t place = placeOf(former);
    const bool isFreed = place < resources.size() && !usesOfTerms(scenario).contains(terms.iriOf(former));
    const bool isNew = !isTerm && placeOf(term) == resources.size();
    if (isNew) {
        Json entry = isFreed ? resources[place]
                             : Json{{"kind", key == key::rel || StepRef(scenario, step).givesIris() ? "object-property"
                                                                                                    : "data-property"}};
        entry["uri"] = term;
        entry["label"] = name;
        editable(scenario, "/ontology/resources").push_back(std::move(entry));
    }
    if (isFreed)
        editable(scenario, "/ontology/resources").erase(place);
    return step;
}

} // namespace sowl
