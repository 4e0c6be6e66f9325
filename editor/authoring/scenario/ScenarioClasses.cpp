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
        const StepRef step(m_scenario, node);
        const Command &command = commandAt(m_scenario, node);
        if (command.makesIndividuals()) {
            owner = addIndividuals(node, owner);
        } else if (command == commands::callTemplate()) {
            if (const auto called = findTemplate(m_scenario, step.text(key::name)))
                call(*called, owner);
        } else if (owner && step.has(key::property)) {
            const std::string language = step.text(key::lang);
            for (const std::string &property : step.iris(key::property)) {
                const ScenarioClass::Value value{property, language.empty() ? step.text(key::type) : '@' + language};
                if (!contains(m_kinds[*owner].values, value))
                    m_kinds[*owner].values.push_back(value);
            }
        }
        for (const Path &child : childrenOf(m_scenario, node))
            walk(child, owner);
    }

    size_t addIndividuals(const Path &node, Owner enclosing)
    {
        const std::vector<std::string> classes = StepRef(m_scenario, node).iris(key::classes);
        const auto same = std::ranges::find_if(m_kinds, [&](const ScenarioClass &kind) {
            return classes.empty() ? kind.step == node : std::ranges::is_permutation(kind.classes, classes);
        });
        const auto index = size_t(same - m_kinds.begin());
        if (same == m_kinds.end())
            m_kinds.push_back({node, classes});
        if (!enclosing)
            return index;
        for (const std::string &property : StepRef(m_scenario, node).iris(key::rel))
            m_kinds[*enclosing].links.emplace(property, index);
        for (const std::string &property : StepRef(m_scenario, node).iris(key::rev))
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
