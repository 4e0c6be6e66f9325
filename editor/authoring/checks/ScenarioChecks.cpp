#include "editor/authoring/checks/ScenarioChecks.h"

#include "editor/authoring/checks/Ranges.h"
#include "editor/authoring/scenario/Catalogue.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

using Iris = Definition::Iris;
using Kind = std::optional<TermKind>; ///< Nothing where any will do.

Remedy replacing(const Path &path, const std::string &term)
{
    return {Tr::tr("Use %1").arg(toQt(term)), [path, term](Json &scenario) { editable(scenario, path) = term; }};
}

QString wrongKindMessage(const Definition &term, TermKind wanted)
{
    if (wanted == TermKind::Property)
        return term.is(TermKind::Class) ? Tr::tr("%1 is a class, but is used as a property")
                                        : Tr::tr("%1 is an individual, but is used as a property");
    return term.is(TermKind::Property) ? Tr::tr("%1 is a property, but is used as a class")
                                       : Tr::tr("%1 is an individual, but is used as a class");
}

/// The number of letters to add, drop, change or swap, whatever their case.
size_t slipsBetween(std::string_view typed, std::string_view name)
{
    const std::string a = toLower(typed);
    const std::string b = toLower(name);
    std::array<std::vector<size_t>, 3> rows;
    rows.fill(std::vector<size_t>(b.size() + 1));
    for (size_t i = 0; i <= a.size(); ++i) {
        std::rotate(rows.begin(), rows.begin() + 1, rows.end());
        auto &[twoBack, last, row] = rows;
        for (size_t j = 0; j <= b.size(); ++j) {
            row[j] = i == 0 || j == 0 ? i + j
                                      : std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoBack[j - 2] + 1);
        }
    }
    return rows.back().back();
}

class Checker
{
public:
    Checker(const Json &scenario, const TermFacts &facts) : m_scenario(scenario), m_facts(facts) {}

    Complaints run()
    {
        checkDeclarations();
        for (const Path &path : childrenOf(m_scenario, {}))
            m_templates.emplace(textOf(valueAt(m_scenario, path), "name"), path);
        for (const Path &path : childrenOf(m_scenario, {}))
            enter(path, {});
        // Only now are all of an individual's classes known, since any step may add one.
        for (const auto &[path, subjects] : m_subjects)
            checkStep(path, subjects);
        return std::move(m_complaints);
    }

private:
    struct Individual
    {
        Iris classes;
        bool mayHaveMore = false;
    };

    void enter(const Path &called, const Path &subject)
    {
        if (m_entered.emplace(called, subject).second)
            walk(member(valueAt(m_scenario, called), "steps"), childPath(called, "steps"), subject);
    }

    void walk(const Json &steps, const Path &list, const Path &subject)
    {
        forEachOf(steps, list, [&](const Json &step, const Path &path) {
            if (!step.is_object() || flagOf(step, "disabled"))
                return;
            std::set<Path> &subjects = m_subjects[path];
            if (!subject.empty())
                subjects.insert(subject);
            const Command &command = commandOf(step);
            if (command.makesIndividuals())
                addClasses(m_individuals[path], member(step, "typeof"));
            noteTypeStatement(step, subject);
            if (const auto called = m_templates.find(textOf(step, "name"));
                command == commands::callTemplate() && called != m_templates.end())
                enter(called->second, subject);
            for (const char *key : {"steps", "else"})
                walk(member(step, key), childPath(path, key), command.makesIndividuals() ? path : subject);
        });
    }

    void addClasses(Individual &individual, const Json &spelled) const
    {
        forEachOf(spelled, {}, [&](const Json &term, const Path &) {
            const std::string iri = iriOf(term);
            individual.mayHaveMore |= iri.empty();
            if (!iri.empty())
                individual.classes.insert(iri);
        });
    }

    void noteTypeStatement(const Json &step, const Path &subject)
    {
        if (iriOf(member(step, "property")) != rdf("type") && iriOf(member(step, "rel")) != rdf("type"))
            return;
        if (step.contains("selector") || step.contains("value") || !step.contains("text"))
            m_individuals[subject].mayHaveMore = true;
        else
            addClasses(m_individuals[subject], member(step, "text"));
    }

    /// Empty if they are not known.
    Iris classesOf(const Path &ontoElem) const
    {
        const Individual &individual = m_individuals.at(ontoElem);
        return individual.mayHaveMore ? Iris() : individual.classes;
    }

    std::string iriOf(const Json &term) const
    {
        return term.is_string() ? m_facts.terms().iriOf(term.get<std::string>()) : std::string();
    }

    void complain(std::optional<Complaint> complaint)
    {
        if (complaint && m_said.emplace(complaint->problem.path, complaint->problem.message).second)
            m_complaints.push_back(std::move(*complaint));
    }

    void warn(const Path &path, const QString &message, Remedy remedy = {})
    {
        complain(Complaint{{Problem::Severity::Warning, message, path},
                           std::move(remedy),
                           Tr::tr("Find the right term in the Ontology panel, and drop it on the step.")});
    }

    /// The term that `iri` is probably a slip for: its namesake in another vocabulary, or a close one in its own.
    std::string nearestTo(const std::string &iri, Kind kind) const
    {
        const std::string_view name = localName(iri);
        std::string nearest;
        // Counted double, so that a namesake can come between a change of case and one slip.
        size_t least = 2 * std::clamp<size_t>((name.size() + 1) / 3, 1, 4) + 1;
        for (const TermKind each : {TermKind::Class, TermKind::Property, TermKind::Individual}) {
            if (kind.value_or(each) != each)
                continue;
            for (const Definition *term : m_facts.currentTerms(each)) {
                const std::string_view other = localName(term->iri);
                const bool isBeside = namespaceOf(term->iri) == namespaceOf(iri);
                const size_t gap = std::max(name.size(), other.size()) - std::min(name.size(), other.size());
                size_t cost = SIZE_MAX;
                if (isBeside && 2 * gap < least)
                    cost = 2 * slipsBetween(name, other);
                else if (!isBeside && other == name)
                    cost = 1;
                if (cost < least) {
                    least = cost;
                    nearest = term->iri;
                }
            }
        }
        return nearest;
    }

    void checkUndefined(const std::string &iri, Kind kind, const Path &path)
    {
        const bool isLoaded = m_facts.isLoaded(namespaceOf(iri));
        const bool isOwn = namespaceOf(iri) == m_facts.terms().base();
        // Under the base are also the individuals that the crawl makes.
        if (!(isOwn ? kind.has_value() : isLoaded) || m_facts.ownTerms().contains(iri) || m_facts.isMentioned(iri))
            return;
        const QString name = m_facts.spelled({iri});
        const std::string nearest = nearestTo(iri, kind);
        // A run declares bare names itself, so one who declares none is not asked to.
        if (!isLoaded && m_facts.ownTerms().empty() && nearest.empty())
            return;
        if (nearest.empty())
            return warn(path,
                        (isLoaded ? Tr::tr("%1 is not in its vocabulary") : Tr::tr("%1 is not among your own terms"))
                            .arg(name));
        const std::string better = m_facts.terms().compact(nearest);
        warn(path,
             (isLoaded ? Tr::tr("%1 is not in its vocabulary; did you mean %2?")
                       : Tr::tr("%1 is not among your own terms; did you mean %2?"))
                 .arg(name, toQt(better)),
             iriOf(valueAt(m_scenario, path)) == iri ? replacing(path, better) : Remedy());
    }

    void checkDeprecated(const Definition &term, const Path &path)
    {
        const QString name = m_facts.spelled({term.iri});
        const Iris better = m_facts.replacementsOf(term);
        if (better.empty())
            return warn(path, Tr::tr("%1 is deprecated").arg(name));
        const bool isReplaceable = better.size() == 1 && iriOf(valueAt(m_scenario, path)) == term.iri;
        warn(path, Tr::tr("%1 is deprecated; use %2").arg(name, m_facts.spelled(better)),
             isReplaceable ? replacing(path, m_facts.terms().compact(*better.begin())) : Remedy());
    }

    /// Whether the term is known and of that kind, so that more can be asked of it.
    bool checkTerm(const std::string &iri, Kind kind, const Path &path)
    {
        const Definition *term = iri.empty() ? nullptr : m_facts.find(iri);
        if (!term) {
            if (!iri.empty())
                checkUndefined(iri, kind, path);
            return false;
        }
        const auto kinds = {TermKind::Class, TermKind::Property, TermKind::Individual};
        if (kind && !term->is(*kind) && std::ranges::any_of(kinds, [&](TermKind other) { return term->is(other); })) {
            const std::string twin = nearestTo(iri, kind);
            const bool isCaseOnly = equalIgnoringCase(twin, iri) && iriOf(valueAt(m_scenario, path)) == iri;
            warn(path, wrongKindMessage(*term, *kind).arg(m_facts.spelled({iri})),
                 isCaseOnly ? replacing(path, m_facts.terms().compact(twin)) : Remedy());
            return false;
        }
        if (term->isDeprecated)
            checkDeprecated(*term, path);
        return true;
    }

    void checkTerms(const Json &holder, const Path &path, const char *key, Kind kind)
    {
        forEachOf(member(holder, key), childPath(path, key),
                  [&](const Json &term, const Path &at) { checkTerm(iriOf(term), kind, at); });
    }

    void checkDeclarations()
    {
        forEachOf(valueAt(m_scenario, "/ontology/resources"), "/ontology/resources",
                  [this](const Json &resource, const Path &path) {
                      const bool isProperty = textOf(resource, "kind").ends_with("property");
                      checkTerms(resource, path, "parent", isProperty ? TermKind::Property : TermKind::Class);
                      for (const char *key : {"domain", "range", "typeof"})
                          checkTerms(resource, path, key, TermKind::Class);
                  });
        const Json &metadata = valueAt(m_scenario, "/ontology/metadata");
        for (const auto &entry : metadata.items()) {
            if (metadata.is_object())
                checkTerm(iriOf(entry.key()), TermKind::Property, childPath("/ontology/metadata", entry.key()));
        }
    }

    void checkDomain(const std::string &property, const Iris &classes, const Path &path)
    {
        const Iris domain = m_facts.domainOf(property).alternatives;
        if (m_facts.clashes(classes, domain, property))
            warn(path, Tr::tr("%1 is meant for %2, not for %3")
                           .arg(m_facts.spelled({property}), m_facts.spelled(domain), m_facts.spelled(classes)));
    }

    /// Empty unless the key holds a known property.
    std::string checkedProperty(const Json &step, const Path &path, const char *key)
    {
        const std::string iri = iriOf(member(step, key));
        return checkTerm(iri, TermKind::Property, childPath(path, key)) ? iri : std::string();
    }

    void checkRelations(const Json &step, const Path &path, const std::set<Path> &subjects)
    {
        checkTerms(step, path, "typeof", TermKind::Class);
        if (const std::string rel = checkedProperty(step, path, "rel"); !rel.empty()) {
            for (const Path &subject : subjects)
                checkDomain(rel, classesOf(subject), path);
            complain(checkObject(m_facts, rel, classesOf(path), path));
        }
        if (const std::string rev = checkedProperty(step, path, "rev"); !rev.empty()) {
            checkDomain(rev, classesOf(path), path);
            for (const Path &subject : subjects)
                complain(checkObject(m_facts, rev, classesOf(subject), path));
        }
    }

    void checkConstant(const std::string &property, const Json &constant, const Path &at, const Path &step)
    {
        // Without a prefix or a scheme, it is a link that the page resolves.
        if (!constant.is_string() || !contains(constant.get<std::string>(), ':'))
            return;
        const std::string iri = iriOf(constant);
        if (!checkTerm(iri, property == rdf("type") ? Kind(TermKind::Class) : Kind(), at) || property.empty())
            return;
        const Definition &term = *m_facts.find(iri);
        Iris classes = term.types;
        classes.erase(owl("NamedIndividual"));
        if (term.is(TermKind::Individual))
            complain(checkObject(m_facts, property, classes, step));
    }

    void checkStep(const Path &path, const std::set<Path> &subjects)
    {
        const Json &step = valueAt(m_scenario, path);
        if (commandOf(step).makesIndividuals())
            return checkRelations(step, path, subjects);
        const std::string property = checkedProperty(step, path, "property");
        if (StepRef(step).givesIris()) {
            checkConstant(property, member(step, "text"), childPath(path, "text"), path);
            for (const auto &entry : member(step, "map").items())
                checkConstant(property, entry.value(), childPath(childPath(path, "map"), entry.key()), path);
        } else if (contains(textOf(step, "type"), ':')) {
            checkTerms(step, path, "type", {});
        }
        if (property.empty())
            return;
        for (const Path &subject : subjects)
            checkDomain(property, classesOf(subject), path);
        complain(checkValues(m_facts, property, m_scenario, path));
    }

    const Json &m_scenario;
    const TermFacts &m_facts;
    std::map<std::string, Path> m_templates;
    std::set<std::pair<Path, Path>> m_entered;
    std::map<Path, std::set<Path>> m_subjects; ///< By each enabled step.
    std::map<Path, Individual> m_individuals;
    std::set<std::pair<Path, QString>> m_said;
    Complaints m_complaints;
};

} // namespace

Complaints checkScenario(const Json &scenario, const TermFacts &facts)
{
    return Checker(scenario, facts).run();
}

Remedy remedyForPrefix(const Problem &fault)
{
    const std::string prefix = fault.value;
    const CatalogueEntry *entry = catalogueEntryOfPrefix(prefix);
    if (fault.kind != Problem::Kind::UnknownPrefix || !entry)
        return {};
    return {Tr::tr("Add the Prefix %1 for %2").arg(toQt(prefix), toQt(entry->space)), [prefix, entry](Json &changed) {
                if (!Terms(changed).expand(prefix + ":name"))
                    editable(changed, "/ontology/imports").push_back({{"prefix", prefix}, {"uri", entry->space}});
            }};
}

} // namespace sowl
