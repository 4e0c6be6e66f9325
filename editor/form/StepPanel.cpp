#include "editor/form/StepPanel.h"

#include <QBoxLayout>
#include <QToolBar>

namespace sowl {

StepPanel::StepPanel(ScenarioDocument &document, const OntologyStore &ontologies, OpenPage &,
                     const LiveMatches &matches)
    : m_tools(new QToolBar), m_form(document, ontologies, matches)
{
    setObjectName("step");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tools);
    layout->addWidget(&m_form);
    connect(&m_form, &StepForm::noticed, this, &StepPanel::noticed);
}

void StepPanel::addTools(const QList<QAction *> &tools)
{
    m_tools->addActions(tools);
}

QList<QAction *> StepPanel::tools() const
{
    return m_tools->actions();
}

} // namespace sowl
