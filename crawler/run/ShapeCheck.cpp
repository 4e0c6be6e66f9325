#include "crawler/run/ShapeCheck.h"

#include "crawler/base/Reason.h"
#include "crawler/plan/Walk.h"
#include "crawler/shacl/DataShapes.h"
#include "crawler/shacl/Report.h"

namespace sowl {
namespace {

constexpr size_t mostPerConstraint = 50;
constexpr const char *ownPath = "/settings/shapes";

uint32_t propertyOf(const shacl::Finding &finding)
{
    const auto &path = finding.shape->path;
    return finding.property == 0 && path && path->kind == shacl::PropertyPath::Kind::Predicate ? path->predicate
                                                                                               : finding.property;
}

/// Among the steps that describe the same individual as `steps` do.
const Step *stepGiving(const std::string &property, const Steps &steps, const Plan &plan, std::set<size_t> &entered)
{
    const Step *found = nullptr;
    forEachStep(steps, [&](const Step &step) {
        const auto *record = std::get_if<OntoElem>(&step.action);
        const auto *call = std::get_if<Call>(&step.action);
        if (!found && (record ? record->rel : step.property) == property)
            found = &step;
        if (!found && call && entered.insert(call->target).second)
            found = stepGiving(property, plan.templates[call->target].steps, plan, entered);
        return !record;
    });
    return found;
}

} // namespace

ShapeCheck::ShapeCheck(const Plan &plan)
    : m_plan(plan), m_data(std::make_unique<shacl::IndexedGraph>(&plan.shapes->graph->graph))
{
}

ShapeCheck::~ShapeCheck() = default;

void ShapeCheck::add(const Triple &triple, const std::string &page)
{
    if (m_pages.empty() || m_pages.back() != page)
        m_pages.push_back(page);
    m_entries.push_back({m_data->add(triple), uint32_t(m_pages.size() - 1)});
}

void ShapeCheck::noteLeftOut(const Visit &visit, const Extraction &extraction)
{
    m_unread.insert({visit.individual, visit.request.url});
    for (const Triple &triple : extraction.triples)
        m_unread.insert(triple.subject.text);
}

/// The step that gives the property, else the one that makes the individual.
Path ShapeCheck::stepOf(uint32_t individual, const std::string &property)
{
    std::set<std::string> classes;
    for (const shacl::Id type : m_data->objects(individual, m_data->idOf(rdf("type"))))
        classes.insert((*m_data)[type].text);
    const Step *maker = nullptr;
    const Step *giver = nullptr;
    for (const Template &current : m_plan.templates) {
        forEachStep(current.steps, [&](const Step &step) {
            const auto *record = std::get_if<OntoElem>(&step.action);
            if (giver || !record
                || std::ranges::none_of(record->classes, [&](const auto &one) { return classes.contains(one); }))
                return;
            maker = maker ? maker : &step;
            std::set<size_t> entered;
            giver = property.empty() ? nullptr : stepGiving(property, step.steps, m_plan, entered);
        });
    }
    return maker ? m_plan.facts[(giver ? giver : maker)->id].path : ownPath;
}

Problem ShapeCheck::problemOf(const shacl::Finding &finding)
{
    const shacl::IndexedGraph &data = *m_data;
    const uint32_t property = propertyOf(finding);
    const auto textOf = [&](shacl::Id id) { return id == 0 ? "" : data[id].text; };
    // The page of the very triple, else the one that says most of the individual.
    std::map<uint32_t, size_t> weights;
    for (const Entry &entry :
         std::ranges::equal_range(m_entries, finding.focus, {}, [](const Entry &one) { return one.triple[0]; })) {
        const bool isMeant = entry.triple[1] == property && (finding.value == 0 || entry.triple[2] == finding.value);
        weights[entry.page] += isMeant ? m_entries.size() : 1;
    }
    if (const auto mentions = data.find({0, 0, finding.focus}); weights.empty() && !mentions.empty())
        weights[std::ranges::lower_bound(m_entries, mentions.front(), {}, &Entry::triple)->page] = 1;
    const auto page = std::ranges::max_element(weights, {}, [](const auto &entry) { return entry.second; });
    return {shacl::isViolation(finding, data) ? Problem::Severity::Error : Problem::Severity::Warning,
            shacl::messageOf(finding, data, m_plan.prefixes),
            stepOf(finding.focus, textOf(property)),
            page == weights.end() ? "" : m_pages[page->first],
            std::string(reason::shape),
            Problem::Kind::Violation,
            textOf(finding.focus) + '\n' + textOf(property) + '\n' + textOf(finding.value)};
}

Problems ShapeCheck::check()
{
    m_data->index();
    std::ranges::sort(m_entries, {}, &Entry::triple);
    const auto isUnread = [&](shacl::Id id) { return id != 0 && m_unread.contains((*m_data)[id].text); };
    std::vector<shacl::Finding> listed;
    std::map<const shacl::Constraint *, size_t> counts;
    const Result<size_t> checked = shacl::validate(*m_plan.shapes->graph, *m_data, [&](const shacl::Finding &finding) {
        if (!isUnread(finding.focus) && !isUnread(finding.value) && ++counts[finding.constraint] <= mostPerConstraint)
            listed.push_back(finding);
    });
    Problems problems;
    std::map<const shacl::Constraint *, size_t> told;
    for (const shacl::Finding &finding : listed) {
        Problem &problem = problems.emplace_back(problemOf(finding));
        if (const size_t rest = counts[finding.constraint] - ++told[finding.constraint];
            rest > 0 && told[finding.constraint] == mostPerConstraint)
            problem.message = Tr::tr("%1 (and %n more like it)", nullptr, int(rest)).arg(problem.message);
    }
    if (!checked)
        problems.push_back(
            {Problem::Severity::Error, checked.error().message, ownPath, {}, std::string(reason::shape)});
    else if (*checked == 0)
        problems.push_back(
            {Problem::Severity::Warning, Tr::tr("no shape has a target in the data, so nothing was checked"), ownPath});
    return problems;
}

} // namespace sowl
