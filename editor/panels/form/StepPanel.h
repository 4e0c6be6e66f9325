#pragma once

#include "editor/panels/common/Controls.h"
#include "editor/panels/form/StepForm.h"

#include <QSplitter>
#include <QToolBar>

namespace sowl {

class OpenPage;
class ValueTools;

/// The selected step's form, under the tools that fill it in and beside its results.
class StepPanel : public QWidget
{
    Q_OBJECT

public:
    StepPanel(ScenarioDocument &document, const OntologyStore &ontologies, OpenPage &page, const LiveMatches &matches);

    StepForm &form() { return m_form; }
    const ValueTools &valueTools() const { return *m_values; }
    /// Each shows itself only for the steps that it helps with.
    void addTools(const QList<QAction *> &tools);
    QList<QAction *> tools() const { return m_tools->actions(); }

signals:
    void noticed(const QString &message);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitTools() { m_tools->setVisible(std::ranges::any_of(m_tools->actions(), &QAction::isVisible)); }

    QToolBar *m_tools = withName(new QToolBar, "stepTools", tr("Tools for the step"));
    QSplitter *m_parts = new QSplitter;
    StepForm m_form;
    ValueTools *m_values;
};

} // namespace sowl
