#include "editor/authoring/values/Identities.h"

#include "crawler/document/Text.h"
#include "crawler/extract/Functions.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/authoring/scenario/Shortened.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

#include <set>

namespace sowl {
namespace {

struct Record
{
    Item item;
    std::string iri; ///< Empty if it will be minted.
    bool isWritten = false;
    int number = 0; ///< Among the written ones, from 1.
    std::vector<std::string> values;
};

std::vector<Record> recordsOf(const CompiledScenario &scenario, const Path &step, Page &page);

/// Puts the enclosing individual's IRI for `{..}`, or its number where it is minted.
void expandEnclosing(std::vector<Record> &records, const StepTrace &trace, const CompiledScenario &scenario,
                     const Path &step, Page &page)
{
    const auto outer = individualOf(scenario.json, ownerOf(step));
    const auto extends = [](const Record &record) { return record.iri.starts_with(enclosingMark); };
    // One in a calling template is the same for the whole page.
    if (!outer || !isWithin(step, *outer) || std::ranges::none_of(records, extends))
        return;
    const std::vector<Record> enclosing = recordsOf(scenario, *outer, page);
    size_t holder = 0;
    for (size_t index = 0; index < records.size() && !enclosing.empty(); ++index) {
        const size_t row = trace.matchRows[index];
        if (ownerOf(step) == *outer)
            holder = std::min(row, enclosing.size() - 1);
        else
            while (holder + 1 < enclosing.size() && enclosing[holder + 1].item.node <= trace.contexts[row].node)
                ++holder;
        const std::string &iri = enclosing[holder].iri;
        if (extends(records[index]))
            records[index].iri.replace(
                0, enclosingMark.size(),
                iri.empty() ? Tr::tr("‹individual %1›").arg(enclosing[holder].number).toStdString() : iri);
    }
}

std::vector<Record> recordsOf(const CompiledScenario &scenario, const Path &step, Page &page)
{
    Trace trace = traceOnPage(scenario, step, page).steps;
    StepTrace &own = trace[step];
    const std::map<Item, std::string> names(own.names.begin(), own.names.end());
    sortUnique(own.unwritten);
    std::vector<Record> records;
    for (const Item &match : own.matches) {
        const auto name = names.find(match);
        records.push_back(
            {match, name == names.end() ? "" : name->second, !std::ranges::binary_search(own.unwritten, match)});
    }
    int written = 0;
    for (Record &record : records)
        record.number = record.isWritten ? ++written : 0;
    for (const Path &child : childrenOf(scenario.json, step)) {
        const StepTrace &inner = trace[child];
        for (size_t index = 0; index < inner.valueRows.size() && inner.contexts.size() == records.size(); ++index)
            records[inner.valueRows[index]].values.push_back(inner.values[index]);
    }
    expandEnclosing(records, own, scenario, step, page);
    return records;
}

/// Its values, and its text if the element is its own: two rows may differ in a cell that no step reads yet.
QString contentOf(const Record &record, bool hasOwnElement, const Document &document)
{
    QStringList parts;
    for (const std::string &value : record.values)
        parts.append(toQt(value));
    if (hasOwnElement)
        parts.prepend(toQt(textOf(document, record.item)));
    return parts.join(u'\n');
}

/// For each row of the pages, the slug of a step's first value.
using Slugs = std::vector<std::string>;

struct Rows
{
    size_t count = 0; ///< Those that leave an individual.
    std::map<Path, Slugs> slugs;

    Rows(const CompiledScenario &scenario, const Path &step, const std::vector<Path> &children,
         const std::vector<Page *> &pages)
    {
        size_t before = 0;
        for (Page *page : pages) {
            Trace trace = traceOnPage(scenario, step, *page).steps;
            count += trace[step].matches.size() - trace[step].unwritten.size();
            for (const Path &child : children) {
                const StepTrace &inner = trace[child];
                slugs[child].resize(before + std::max(inner.contexts.size(), trace[step].matches.size()));
                for (size_t index = inner.valueRows.size(); index-- > 0;)
                    slugs[child][before + inner.valueRows[index]] = slugOf(inner.values[index]);
            }
            before += trace[step].matches.size();
        }
    }

    /// The different names that these steps give together.
    std::set<std::string> namesBy(const std::vector<Path> &steps) const
    {
        std::set<std::string> names;
        for (size_t row = 0; row < slugs.at(steps.front()).size(); ++row) {
            const auto slugOfRow = [&](const Path &step) {
                return row < slugs.at(step).size() ? slugs.at(step)[row] : std::string();
            };
            if (std::ranges::any_of(steps, &std::string::empty, slugOfRow))
                continue;
            std::string name;
            for (const Path &step : steps)
                name += slugOfRow(step) + '/';
            names.insert(std::move(name));
        }
        return names;
    }

    /// Of those that tell all rows apart. A whole description does too, and makes no name.
    std::optional<std::vector<Path>> shortestOf(const std::vector<std::vector<Path>> &candidates) const
    {
        constexpr size_t longestUsualName = 90;
        std::optional<std::vector<Path>> best;
        size_t least = longestUsualName * count;
        for (const std::vector<Path> &steps : candidates) {
            const std::set<std::string> names = namesBy(steps);
            size_t length = 0;
            for (const std::string &name : names)
                length += name.size();
            if (names.size() >= count && length < least)
                std::tie(best, least) = std::pair(steps, length);
        }
        return best;
    }
};

std::vector<std::vector<Path>> eachAlone(const std::vector<Path> &steps)
{
    return transformed<std::vector<std::vector<Path>>>(steps, [](const Path &step) { return std::vector{step}; });
}

QString patternOf(const Json &scenario, const Path &step, const std::vector<Path> &children)
{
    const std::vector<std::string> classes = StepRef(scenario, step).iris(key::classes);
    const auto holes = transformed<QStringList>(children, [&](const Path &child) {
        return u'{' + toQt(StepRef(scenario, child).text(key::property)) + toQt(slugMark) + u'}';
    });
    return (classes.empty() ? "thing" : toQt(localName(classes[0])).toLower()) + u'/' + holes.join(u'/');
}

} // namespace

Identities identitiesOf(const CompiledScenario &scenario, const Path &step, Page &page)
{
    Identities identities{{{Tr::tr("Row"), Tr::tr("IRI")}}};
    for (const Problem &problem : scenario.problems) {
        if (problem.isError() && isWithin(problem.path, childPath(step, "about")))
            identities.fault = problem.message;
    }
    std::vector<Record> records = recordsOf(scenario, step, page);
    std::erase_if(records, [](const Record &record) { return !record.isWritten; });

    const bool hasOwnElement = valueAt(scenario.json, step).contains("selector");
    QStringList contents;
    std::unordered_map<std::string, std::set<QString>> holders;
    for (const Record &record : records) {
        contents.append(contentOf(record, hasOwnElement, page.document()));
        if (!record.iri.empty() && !holders[record.iri].insert(contents.last()).second)
            ++identities.repeated;
    }
    for (qsizetype index = 0; index < contents.size(); ++index) {
        const std::string &iri = records[size_t(index)].iri;
        RowResults::Cell cell{toQt(iri)};
        if (iri.empty()) {
            ++identities.unnamed;
            cell = {Tr::tr("none"), Tr::tr("This row gets no IRI from its identity, so one is made up."), true};
        } else if (const std::set<QString> &all = holders[iri]; all.size() > 1) {
            ++identities.clashing;
            const QString &other = *all.begin() == contents[index] ? *all.rbegin() : *all.begin();
            cell.remark =
                Tr::tr("A different row gets the same IRI: %1").arg(shortened(other.section(u'\n', 0, 0), 120));
        }
        const QString &content = contents[index];
        const QString text = content.section(u'\n', 0, 0);
        identities.results.rows.push_back({{hasOwnElement && !text.isEmpty() ? text : content}, cell});
    }
    return identities;
}

QStringList propertiesOfPattern(const Json &step)
{
    QStringList properties;
    forEachOf(member(step, "steps"), {}, [&](const Json &child, const Path &) {
        if (const std::string property = textOf(child, "property"); !property.empty() && !flagOf(child, "disabled"))
            properties.append(toQt(property));
    });
    properties.removeDuplicates();
    return properties;
}

std::optional<QString> uniquePattern(const CompiledScenario &scenario, const Path &step,
                                     const std::vector<Path> &candidates, const std::vector<Page *> &pages)
{
    const auto best = Rows(scenario, step, candidates, pages).shortestOf(eachAlone(candidates));
    return best ? std::optional(patternOf(scenario.json, step, *best)) : std::nullopt;
}

QString suggestedPattern(const CompiledScenario &scenario, const Path &step, Page &page)
{
    std::vector<Path> children = childrenOf(scenario.json, step);
    std::erase_if(children, [&](const Path &child) { return !StepRef(scenario.json, child).has(key::property); });
    const Rows rows(scenario, step, children, {&page});
    // A price or a count may tell today's rows apart, and changes.
    std::vector<Path> texts = children;
    std::erase_if(texts, [&](const Path &child) {
        const StepRef value(scenario.json, child);
        return value.has(key::type) && !value.givesIris();
    });
    std::vector<std::vector<Path>> pairs;
    for (const Path &text : texts) {
        for (const Path &other : children) {
            if (other != text)
                pairs.push_back({text, other});
        }
    }
    for (const auto &candidates : {eachAlone(texts), pairs, eachAlone(children)}) {
        if (const auto best = rows.shortestOf(candidates))
            return patternOf(scenario.json, step, *best);
    }
    const auto distinctCountOf = [&](const Path &child) { return rows.namesBy({child}).size(); };
    return patternOf(scenario.json, step,
                     children.empty() ? children : std::vector{std::ranges::max(children, {}, distinctCountOf)});
}

} // namespace sowl
