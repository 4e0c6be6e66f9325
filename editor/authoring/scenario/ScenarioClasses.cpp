#include "editor/authoring/scenario/ScenarioClasses.h"

#include "editor/authoring/scenario/Outline.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

class ClassWalk
{
public:
    using Owner = std::optional<size_t>;

    explicit ClassWalk(const Json &scenario) : m_scenario(scenario) {}

    std::vector<ScenarioClass> run()
    {
        std::vector<Path> starts = childrenOf(m_scenario, {});
        if (const auto start = startTemplate(m_scenario))
            starts.insert(starts.begin(), *start);
        for (const Path &start : starts) {
            // Calls wait their turn, so that a long chain of them needs no deep stack.
            for (call(start, {}); m_done < m_calls.size(); ++m_done) {
                const auto [called, owner] = m_calls[m_done];
                walk(called, owner);
            }
        }
        return std::move(m_kinds);
    }

private:
    void call(const Path &called, Owner owner)
    {
        if (m_seen.emplace(called, owner).second)
            m_calls.emplace_back(called, owner);
    }

    void walk(const Path &node, Owner owner)
    {
        const Json &step = valueAt(m_scenario, node);
        const std::string command = commandAt(m_scenario, node);
        if (command == "onto-elem") {
            owner = addIndividuals(node, owner);
        } else if (command == "call-template") {
            if (const auto called = findTemplate(m_scenario, textOf(step, "name")))
                call(*called, owner);
        } else if (owner && step.contains("property")) {
            const std::string language = textOf(step, "lang");
            for (const std::string &property : irisAt(m_scenario, node, "property")) {
                const ScenarioClass::Value value{property, language.empty() ? textOf(step, "type") : '@' + language};
                if (!contains(m_kinds[*owner].values, value))
                    m_kinds[*owner].values.push_back(value);
            }
        }
        for (const Path &child : childrenOf(m_scenario, node))
            walk(child, owner);
    }

    size_t addIndividuals(const Path &node, Owner enclosing)
    {
        const std::vector<std::string> classes = irisAt(m_scenario, node, "typeof");
        const auto same = std::ranges::find_if(m_kinds, [&](const ScenarioClass &kind) {
            return classes.empty() ? kind.step == node : std::ranges::is_permutation(kind.classes, classes);
        });
        const auto index = size_t(same - m_kinds.begin());
        if (same == m_kinds.end())
            m_kinds.push_back({node, classes});
        if (!enclosing)
            return index;
        for (const std::string &property : irisAt(m_scenario, node, "rel"))
            m_kinds[*enclosing].links.emplace(property, index);
        for (const std::string &property : irisAt(m_scenario, node, "rev"))
            m_kinds[index].links.emplace(property, *enclosing);
        return index;
    }

    const Json &m_scenario;
    std::vector<ScenarioClass> m_kinds;
    std::set<std::pair<Path, Owner>> m_seen;
    std::vector<std::pair<Path, Owner>> m_calls;
    size_t m_done = 0;
};

} // namespace

std::vector<ScenarioClass> classesOfScenario(const Json &scenario)
{
    return ClassWalk(scenario).run();
}

} // namespace sowl
