#pragma once

#include "editor/form/StepForm.h"

class QToolBar;

namespace sowl {

class OpenPage;

/// The selected step's form, under the tools that fill it in.
class StepPanel : public QWidget
{
    Q_OBJECT

public:
    StepPanel(ScenarioDocument &document, const OntologyStore &ontologies, OpenPage &page, const LiveMatches &matches);

    StepForm &form() { return m_form; }
    /// Each shows itself only for the steps that it helps with.
    void addTools(const QList<QAction *> &tools);
    QList<QAction *> tools() const;

signals:
    void noticed(const QString &message);

private:
    QToolBar *m_tools;
    StepForm m_form;
};

} // namespace sowl
