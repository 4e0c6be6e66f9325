// Sorts a result's individuals into tables, and finds their columns.
#include "crawler/plan/Walk.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/records/CrawlResult.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

constexpr size_t deepestNesting = 3;
constexpr size_t mostNestedColumns = 60;
/// Nested individuals are sampled for their properties, since one row may list the whole site.
constexpr size_t mostNestedOfCell = 20;

/// A property, with those of the individuals that it leads to.
struct Branch
{
    std::string property;
    Path step;
    std::vector<Branch> nested;
    bool isValue = false;

    Branch &along(const std::string &next, const std::function<Path()> &stepOfNext)
    {
        const auto found = std::ranges::find(nested, next, &Branch::property);
        return found != nested.end() ? *found : nested.emplace_back(Branch{next, stepOfNext()});
    }
};

bool isLabel(const Branch &branch)
{
    return branch.nested.empty() && isOneOf(localName(branch.property), {"name", "label", "prefLabel", "title"});
}

class Builder
{
public:
    explicit Builder(const CrawlResult &result) : m_result(result), m_table(result.table)
    {
        if (!result.plan)
            return;
        m_typedSteps.resize(result.plan->facts.size());
        for (const Template &one : result.plan->templates) {
            forEachStep(one.steps, [this](const Step &step) {
                m_typedSteps[step.id] = !isOneOf(step.typing.datatype, {"", xsd("string")});
            });
        }
    }

    std::vector<RecordTable> build() const
    {
        std::vector<RecordTable> tables = sortedRows();
        for (RecordTable &table : tables) {
            Branch root;
            addSteps(root, table.step, 0);
            for (const uint32_t row : table.rows)
                addValues(root, row, {});
            addColumns(table, root, {});
            count(table);
            std::unordered_map<NodeId, uint32_t> sharers;
            for (size_t row = 0; row < table.rows.size(); ++row) {
                const NodeId node = table.recordOf(row).value_or(Spot()).node;
                table.keys.push_back(RecordTable::Key(node) << 32 | sharers[node]++);
            }
        }
        return tables;
    }

private:
    Path stepOf(uint32_t triple) const
    {
        return triple < m_result.origins.size()
                   ? nodeAround(m_result.scenario, m_result.plan->facts[m_result.origins[triple].step].path)
                   : Path();
    }

    /// The `onto-elem` of the triple's subject.
    Path makerOf(uint32_t triple) const
    {
        const Path step = stepOf(triple);
        const bool isLink =
            commandAt(m_result.scenario, step).makesIndividuals()
            && contains(StepRef(m_result.scenario, step).iris(key::rel), m_result.triples[triple].predicate);
        return step.empty() ? step : individualOf(m_result.scenario, isLink ? ownerOf(step) : step).value_or(Path());
    }

    std::vector<RecordTable> sortedRows() const
    {
        std::vector<RecordTable> tables;
        std::map<std::string, size_t> places; // By class, or by the step of the first triple.
        for (uint32_t row = 0; row < m_table.rowCount(); ++row) {
            const uint32_t first = m_table.row(row).front();
            const Triple &triple = m_result.triples[first];
            const bool isTyped = rdf.nameOf(triple.predicate) == "type";
            const uint32_t id = first < m_result.origins.size() ? m_result.origins[first].step : UINT32_MAX;
            const auto [place, isNew] = places.try_emplace(isTyped ? triple.object.text : std::to_string(id));
            if (isNew) {
                RecordTable table{&m_result, isTyped ? triple.object.text : "", makerOf(first)};
                // The individual that a page is called for got its class on another.
                if (const auto classes = StepRef(m_result.scenario, table.step).iris(key::classes);
                    !isTyped && !table.step.empty() && !classes.empty())
                    table.type = classes.front();
                place->second =
                    size_t(std::ranges::find_if(tables,
                                                [&](const RecordTable &other) {
                                                    return other.type == table.type
                                                           && (!table.type.empty() || other.step == table.step);
                                                })
                           - tables.begin());
                table.typedSteps = m_typedSteps;
                if (place->second == tables.size())
                    tables.push_back(std::move(table));
            }
            tables[place->second].rows.push_back(row);
        }
        return tables;
    }

    /// A step that finds nothing has a column too, in which its value can be pointed out.
    void addSteps(Branch &branch, const Path &maker, size_t depth) const
    {
        const Json &scenario = m_result.scenario;
        if (maker.empty() || depth > deepestNesting)
            return;
        forEachNode(scenario, {}, [&](const Path &node) {
            const StepRef step(scenario, node);
            const auto properties = step.iris(step.command().makesIndividuals() ? key::rel : key::property);
            if (kindOfNode(node) != NodeKind::Step || properties.empty() || isSwitchedOff(scenario, node)
                || individualOf(scenario, ownerOf(node)) != maker
                || (m_result.onlyTemplate && pageTemplateOf(scenario, node) != m_result.onlyTemplate))
                return;
            Branch &added = branch.along(properties.front(), [&] { return node; });
            added.isValue = step.command().givesValues() && (added.step == node || added.isValue);
            if (step.command().makesIndividuals())
                addSteps(added, node, depth + 1);
        });
    }

    void addValues(Branch &branch, uint32_t row, std::vector<uint32_t> above) const
    {
        size_t column = SIZE_MAX;
        size_t taken = 0;
        Branch *current = nullptr;
        for (const uint32_t triple : m_table.row(row)) {
            const std::string &property = m_result.triples[triple].predicate;
            const bool isFirst = std::exchange(column, m_table.columnOf(triple)) != m_table.columnOf(triple);
            // The table's own class needs no column, and further ones do.
            if (rdf.nameOf(property) == "type" && (isFirst || !above.empty()))
                continue;
            if (isFirst || !current) {
                current = &branch.along(property, [&] { return stepOf(triple); });
                taken = 0;
            }
            // A value that is a link stays one, also where other steps describe what it leads to.
            const uint32_t nested = current->isValue ? Tabulation::noRow : m_table.rowOfObject(triple);
            if (nested == Tabulation::noRow || nested == row || contains(above, nested)
                || above.size() == deepestNesting || ++taken > mostNestedOfCell >> 2 * above.size())
                continue;
            above.push_back(row);
            addValues(*current, nested, above);
            above.pop_back();
        }
    }

    RecordTable::Column extended(RecordTable::Column column, const Branch &branch) const
    {
        const auto &all = m_table.properties();
        column.properties.push_back(branch.property);
        column.way.push_back(size_t(std::ranges::find(all, branch.property) - all.begin()));
        column.step = branch.step;
        return column;
    }

    void addColumns(RecordTable &table, const Branch &branch, const RecordTable::Column &above) const
    {
        const bool isNested = !above.way.empty();
        const auto label = isNested ? std::ranges::find_if(branch.nested, isLabel) : branch.nested.end();
        if (label != branch.nested.end()) {
            table.columns.push_back(extended(above, *label));
            table.columns.back().showsLabel = true;
        } else if (isNested
                   && (branch.nested.empty() || StepRef(m_result.scenario, branch.step).has(key::about)
                       || !commandAt(m_result.scenario, branch.step).makesIndividuals())) {
            table.columns.push_back(above);
        }
        for (auto nested = branch.nested.begin(); nested != branch.nested.end(); ++nested) {
            if (nested != label && (!isNested || table.columns.size() < mostNestedColumns))
                addColumns(table, *nested, extended(above, *nested));
        }
    }

    static void count(RecordTable &table)
    {
        for (size_t index = 0; index < table.columns.size(); ++index) {
            RecordTable::Column &column = table.columns[index];
            for (size_t row = 0; row < table.rows.size(); ++row) {
                const RecordTable::Triples triples =
                    table.cell(row, index, column.way.size() > 1 ? mostNestedOfCell : SIZE_MAX);
                column.filled += !triples.empty();
                column.misfits +=
                    size_t(std::ranges::count_if(triples, [&](uint32_t one) { return table.isMisfit(one); }));
            }
        }
    }

    const CrawlResult &m_result;
    const Tabulation &m_table;
    std::vector<bool> m_typedSteps;
};

} // namespace

std::vector<RecordTable> recordTablesOf(const CrawlResult &result)
{
    return Builder(result).build();
}

} // namespace sowl
