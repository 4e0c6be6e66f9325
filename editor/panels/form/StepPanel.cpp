#include "editor/panels/form/StepPanel.h"

#include "editor/panels/values/ValueTools.h"

namespace sowl {

StepPanel::StepPanel(ScenarioDocument &document, const OntologyStore &ontologies, OpenPage &page,
                     const LiveMatches &matches)
    : m_form(document, ontologies, matches)
{
    // Remembered layouts know the dock by this name.
    setObjectName("form");
    m_tools->setIconSize({16, 16});
    m_tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_tools->layout()->setContentsMargins({});
    filled(tight(new QVBoxLayout(this), 0), {m_tools, {m_parts, 1}});

    m_values = new ValueTools({document, ontologies, page, matches}, this);
    m_parts->addWidget(&m_form);
    m_parts->addWidget(m_values->rows());
    m_parts->setChildrenCollapsible(false);
    m_parts->setSizes({550, 450});
    addTools(m_values->actions());
    connect(m_values, &ValueTools::noticed, this, &StepPanel::noticed);
    connect(&m_form, &StepForm::noticed, this, &StepPanel::noticed);
}

void StepPanel::addTools(const QList<QAction *> &tools)
{
    m_tools->addActions(tools);
    QWidget *previous = nullptr;
    for (QAction *tool : m_tools->actions()) {
        QWidget *button = m_tools->widgetForAction(tool);
        button->setFocusPolicy(Qt::TabFocus);
        if (previous)
            setTabOrder(previous, button);
        previous = button;
        connect(tool, &QAction::visibleChanged, this, &StepPanel::fitTools, Qt::UniqueConnection);
    }
    fitTools();
}

void StepPanel::resizeEvent(QResizeEvent *)
{
    m_parts->setOrientation(2 * width() > 3 * height() ? Qt::Horizontal : Qt::Vertical);
}

} // namespace sowl
