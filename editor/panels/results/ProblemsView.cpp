#include "editor/panels/results/ProblemsView.h"

#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/OpenPage.h"
#include "editor/model/results/ChosenValue.h"
#include "editor/model/results/ProblemList.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/results/BaseDialog.h"

namespace sowl {

ProblemsView::ProblemsView(ScenarioDocument &document, const ProblemList &list, const OpenPage &page)
    : m_document(document), m_list(list), m_page(page),
      m_hint(makeHint(tr("No problems found. The checks cannot tell whether a value is the right one, so look through "
                         "the records too."),
                      viewport()))
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    connect(&list, &ProblemList::changed, this, &ProblemsView::showList);
    connect(&list, &ProblemList::changed, this, &ProblemsView::useAwaitedTool, Qt::QueuedConnection);
    for (const auto signal : {&ScenarioDocument::changed, &ScenarioDocument::selectionChanged})
        connect(&document, signal, this, [this] { m_awaitedTool = nullptr; });
    connect(this, &ProblemTree::caseChosen, this, &ProblemsView::showCase);
    connect(this, &ProblemTree::remedyChosen, this, &ProblemsView::applyRemedy);
}

void ProblemsView::showList()
{
    const Complaints &complaints = m_list.complaints();
    showComplaints(complaints);
    m_hint->setVisible(complaints.empty());
    emit countChanged(int(std::ranges::count(complaints, false, &Complaint::isOutdated)));
}

void ProblemsView::showCase(const Complaint::Case &chosen)
{
    if (const ChosenValue value{chosen.triple ? m_list.resultOf(chosen) : nullptr, chosen.triple.value_or(0),
                                chosen.meansRecord};
        value.result && value.hasElement())
        emit originChosen(value);
    else
        emit problemChosen(chosen.path, chosen.address);
}

void ProblemsView::applyRemedy(const Complaint &complaint, const Remedy &remedy)
{
    // A remedy names a place in the scenario as it was.
    if (!m_list.fitsScenario())
        return;
    const Path &path = complaint.problem.path;
    if (remedy.apply) {
        m_document.edit(remedy.title, [&](Json &scenario) {
            remedy.apply(scenario);
            return nodeAround(scenario, path);
        });
    } else if (remedy.tool == Remedy::Tool::Base) {
        askForBase();
    } else if (remedy.tool == Remedy::Tool::Preview) {
        m_tools.at(remedy.tool)->trigger();
    } else {
        emit problemChosen(path, complaint.problem.address);
        m_awaitedTool = m_tools.at(remedy.tool);
        useAwaitedTool();
    }
}

void ProblemsView::useAwaitedTool()
{
    const bool isLoading = !m_page.address().empty() && !m_page.rendered();
    if (!m_awaitedTool || isLoading || !m_list.isUpToDate())
        return;
    if (QAction *tool = std::exchange(m_awaitedTool, nullptr); tool->isEnabled())
        tool->trigger();
    else
        emit noticed(tr("The open page gives this remedy nothing to work on. Open a page that has the problem."));
}

void ProblemsView::askForBase()
{
    BaseDialog dialog(window());
    if (dialog.exec() == QDialog::Accepted)
        m_document.amend(tr("Set the Base"),
                         [&](Json &scenario) { editable(scenario, "/ontology/base") = dialog.base(); });
}

} // namespace sowl
