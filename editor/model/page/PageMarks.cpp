#include "editor/model/page/PageMarks.h"

#include "browser/PageView.h"
#include "editor/authoring/learner/Field.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/FieldColours.h"
#include "editor/model/page/LiveMatches.h"

namespace sowl {
namespace {

Json markOf(const Json &scenario, const Path &step, bool isSelected)
{
    const QColor colour = colourOfStep(scenario, step);
    return {{"step", step},
            {"label", plainTitleOf(scenario, namesakeOf(scenario, step)).section(" › ", 0, 0).toStdString()},
            {"colour", colour.isValid() ? Json(colour.name().toStdString()) : Json()},
            {"selected", isSelected}};
}

void addArea(Json &areas, const PageTree &tree, const Spot &spot)
{
    if (spot.isEmpty())
        return;
    const auto [first, last] = tree.liveEndsOf(spot.item());
    areas.push_back(first);
    areas.push_back(last);
}

} // namespace

PageMarks::PageMarks(const ScenarioDocument &document, OpenPage &page, const LiveMatches &matches)
    : m_document(document), m_page(page), m_matches(matches), m_shown(matches.trial())
{
    connect(&matches, &LiveMatches::changed, this, &PageMarks::show);
}

void PageMarks::showProposal(std::shared_ptr<const PageTrial> proposal, const Path &emphasised)
{
    m_proposal = std::move(proposal);
    m_emphasised = emphasised;
    show();
}

void PageMarks::show()
{
    const std::shared_ptr<const PageTrial> &trial = m_proposal ? m_proposal : m_matches.trial();
    const bool isNew = std::exchange(m_shown, trial) != trial;
    if (trial->tree) {
        const Json &scenario = trial->result->scenario;
        Json marks = Json::array();
        for (const auto &[path, found] : trial->steps) {
            if (!trial->trace.contains(path) || awaitsElement(valueAt(scenario, path)))
                continue;
            marks.push_back(markOf(scenario, path, path == (m_proposal ? m_emphasised : m_document.selection())));
            if (isNew)
                marks.back()["areas"] = found.areas;
        }
        m_page.view().scripted().call("showMarks", {trial->tree->generation(), std::move(marks), showsProposal()});
    }
    if (isNew)
        emit trialChanged();
}

void PageMarks::frame(const RecordTable &table, size_t row, size_t column, bool scrolls)
{
    assert(table.result == m_shown->result.get());
    const PageTree &tree = *m_shown->tree;
    Json record = Json::array();
    addArea(record, tree, table.recordOf(row).value_or(Spot()));
    Json marks = Json::array();
    const auto origins = table.originsOf(row);
    for (size_t index = 0; index < origins.size(); ++index) {
        marks.push_back(markOf(table.result->scenario, table.columns[index].step, index == column));
        Json &areas = marks.back()["areas"] = Json::array();
        Json parts = Json::array();
        for (const Origin *origin : origins[index]) {
            if (origin->element.isEmpty())
                continue;
            addArea(areas, tree, origin->element);
            const StepRef step(table.result->scenario, table.result->plan->facts[origin->step].path);
            const bool isCut = step.has(key::regexp) && !step.hasAny({key::attribute, key::split, key::line});
            const Texts cut =
                isCut ? cutBy({{textOf(tree.document(), origin->element.item())}}, step.text(key::regexp)).front()
                      : Texts();
            parts.push_back(cut.empty() ? "" : cut.front());
        }
        marks.back()["parts"] = std::move(parts);
    }
    m_page.view().scripted().call("frameRecord", {tree.generation(), std::move(record), std::move(marks), scrolls});
}

void PageMarks::unframe()
{
    m_page.view().scripted().call("frameRecord", {0, Json::array(), Json::array(), false});
}

} // namespace sowl
