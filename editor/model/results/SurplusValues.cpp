#include "editor/model/results/SurplusValues.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/model/records/CrawlResult.h"

#include <unordered_set>

namespace sowl {
namespace {

/// Remembers the first value that each individual gets for one property, and which steps give another.
class ValueTally
{
public:
    /// `shown` is what a message calls the value; empty if it has no name.
    void add(const std::string &individual, const std::string &value, const std::string &shown, const Path &step,
             const std::string &address = {})
    {
        const auto [first, isNew] = m_firsts.try_emplace(individual, value, shown);
        if (isNew || first->second.first == value)
            return;
        Surplus &surplus = m_surpluses[step];
        if (surplus.individuals.empty())
            surplus = {{}, first->second.second, shown, address};
        surplus.individuals.insert(individual);
    }

    void report(const QString &property, Problems &into) const
    {
        constexpr qsizetype longestSample = 40;
        for (const auto &[step, surplus] : m_surpluses) {
            const int count = int(surplus.individuals.size());
            const QString message =
                surplus.first.empty() || surplus.second.empty()
                    ? Tr::tr("%1 takes one value, but has several on %n record(s)", nullptr, count).arg(property)
                    : Tr::tr("%1 takes one value, but has several on %n record(s), such as “%2” and “%3”", nullptr,
                             count)
                          .arg(property, shortened(toQt(surplus.first), longestSample),
                               shortened(toQt(surplus.second), longestSample));
            into.push_back({Problem::Severity::Warning, message, step, surplus.address});
        }
    }

private:
    struct Surplus
    {
        std::unordered_set<std::string> individuals;
        std::string first;
        std::string second;
        std::string address;
    };

    std::unordered_map<std::string, std::pair<std::string, std::string>> m_firsts;
    std::map<Path, Surplus> m_surpluses;
};

/// The individuals that `onto-elem` steps made on the page, by their elements.
class PageRecords
{
public:
    struct Record
    {
        std::string identity; ///< Equal for rows that `about` makes one.
        std::string name;
    };

    void add(const Path &step, const StepTrace &trace)
    {
        m_isEmpty = false;
        const std::set<Item> unwritten(trace.unwritten.begin(), trace.unwritten.end());
        for (const Item &match : trace.matches) {
            if (!unwritten.contains(match))
                m_records[match.node] = {step + ' ' + std::to_string(match.node)};
        }
        for (const auto &[match, name] : trace.names)
            m_records[match.node] = {name, name};
    }

    /// The last one that begins at or before the node. With no step on this page, it is the caller's.
    std::optional<std::string> identityAt(NodeId node) const
    {
        const auto after = m_records.upper_bound(node);
        if (after == m_records.begin())
            return m_isEmpty ? std::optional<std::string>("") : std::nullopt;
        const auto &[start, record] = *std::prev(after);
        // Such a name is completed by that of the enclosing individual.
        return record.identity.starts_with("{..}") ? record.identity + std::to_string(start) : record.identity;
    }

    const std::map<NodeId, Record> &all() const { return m_records; }

private:
    std::map<NodeId, Record> m_records;
    bool m_isEmpty = true;
};

void tallyStep(const Path &step, const StepTrace &trace, const PageRecords &subjects, ValueTally &tally)
{
    for (size_t index = 0; index < std::min(trace.values.size(), trace.valueRows.size()); ++index) {
        const size_t row = trace.valueRows[index];
        if (const auto subject =
                row < trace.contexts.size() ? subjects.identityAt(trace.contexts[row].node) : std::nullopt)
            tally.add(*subject, trace.values[index], trace.values[index], step);
    }
}

void tallyNested(const Path &step, const StepTrace &trace, const PageRecords &subjects, const Terms &terms,
                 ValueTally &tally)
{
    PageRecords objects;
    objects.add(step, trace);
    for (const auto &[node, object] : objects.all()) {
        if (const auto subject = subjects.identityAt(node))
            tally.add(*subject, object.identity, terms.compact(object.name), step);
    }
}

} // namespace

Problems surplusOnPage(const std::map<Path, PropertyUse> &uses, const LiveMatches &matches, const TermFacts &facts)
{
    std::map<std::string, ValueTally> tallies;
    for (const auto &[step, use] : uses) {
        const StepTrace *trace = matches.traceOf(step);
        if (!trace || use.subjects.empty() || !facts.isFunctional(use.property))
            continue;
        PageRecords subjects;
        for (const Path &subject : use.subjects) {
            if (const StepTrace *made = matches.traceOf(subject))
                subjects.add(subject, *made);
        }
        if (use.makesIndividuals)
            tallyNested(step, *trace, subjects, facts.terms(), tallies[use.property]);
        else
            tallyStep(step, *trace, subjects, tallies[use.property]);
    }
    Problems problems;
    for (const auto &[property, tally] : tallies)
        tally.report(facts.spelled({property}), problems);
    return problems;
}

Problems surplusInRun(const CrawlResult &result, const TermFacts &facts)
{
    std::map<std::string, std::optional<ValueTally>> tallies;
    for (size_t index = 0; index < std::min(result.triples.size(), result.origins.size()); ++index) {
        const Triple &triple = result.triples[index];
        const Origin &origin = result.origins[index];
        const auto [tally, isNew] = tallies.try_emplace(triple.predicate);
        if (isNew && facts.isFunctional(triple.predicate))
            tally->second.emplace();
        if (!tally->second || !origin.page)
            continue;
        const Term &object = triple.object;
        tally->second->add(triple.subject.text, object.text + '@' + object.language + object.datatype,
                           object.isIri() ? facts.terms().compact(object.text) : object.text,
                           result.plan->facts[origin.step].path, origin.page->address);
    }
    Problems problems;
    for (const auto &[property, tally] : tallies) {
        if (tally)
            tally->report(facts.spelled({property}), problems);
    }
    return problems;
}

} // namespace sowl
