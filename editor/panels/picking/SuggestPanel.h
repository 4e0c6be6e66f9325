#pragma once

#include "editor/model/page/OpenPage.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/picking/SuggestedFields.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace sowl {

class Author;
class OntologyStore;
class PageMarks;
class ScenarioDocument;

/// Proposes steps for the open page, and lets the user change them before they are added. Meanwhile the page and the
/// Records table show what they would give.
class SuggestPanel : public QWidget
{
    Q_OBJECT

public:
    SuggestPanel(ScenarioDocument &document, Author &author, OpenPage &page, const OntologyStore &ontologies,
                 PageMarks &marks);

    void start();
    /// Without adding anything.
    void dismiss();

signals:
    void openChanged(bool isOpen);
    void noticed(const QString &message);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void begin(const Json &scenario, const PageTree &tree, const Path &templatePath);
    void endJob();
    void showView(const SuggestionView &view);
    void showActivity();
    void takeClass();
    void add();

    ScenarioDocument &m_document;
    Author &m_author;
    OpenPage &m_page;
    const OntologyStore &m_ontologies;
    PageMarks &m_marks;
    bool m_isOpen = false;
    bool m_isAdding = false;
    int m_starts = 0; ///< Only the last one counts.
    Json m_before;
    QString m_engineRemark;
    SuggestionView m_view;
    SuggestJob *m_job = nullptr;
    std::unique_ptr<OpenPage::Hold> m_hold;

    QComboBox *m_records = withName(new QComboBox, "readings");
    QLineEdit *m_type = withName(new QLineEdit, "class");
    SuggestedFields *m_fields = new SuggestedFields;
    QLabel *m_remark = makeParagraph("remark");
    QWidget *m_activity = withName(new QWidget, "activity");
    QLabel *m_doing = makeNoteLabel("doing");
    QPushButton *m_stop = withName(new QPushButton(tr("Stop")), "stopSuggesting");
    QPushButton *m_add = withName(new QPushButton(tr("Add the Steps")), "addSteps");
};

} // namespace sowl
