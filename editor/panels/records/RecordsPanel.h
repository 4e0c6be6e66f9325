#pragma once

#include "editor/panels/records/Corrections.h"
#include "editor/panels/records/RecordCard.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>
#include <QToolBar>

namespace sowl {

struct ChosenValue;
class PageMarks;
struct PageTrial;

/// A table for each class: of the open page, which follows each edit, or of the last Preview or Run.
class RecordsPanel : public QWidget
{
    Q_OBJECT

public:
    RecordsPanel(ScenarioDocument &document, Author &author, const LiveMatches &matches, PageMarks &marks);

    void showResult(const CrawlResult &result);
    /// The scenario is no longer the one that the result came from.
    void setResultStale(bool isStale);
    const Corrections &corrections() const { return m_corrections; }

signals:
    void noticed(const QString &message);
    void originChosen(const sowl::ChosenValue &value);
    void urlDropped(const QUrl &url, const sowl::Path &step);

protected:
    void resizeEvent(QResizeEvent *) override { fitTools(); }

private:
    enum Source { OpenPageSource, RunSource };

    void layOut();
    void takeTrial();
    void showTables();
    void showTable();
    void showCurrentRow(bool isByUser);
    void fitTools();
    void choose(const QModelIndex &cell, size_t place);
    void goToLiveCell();
    void followSelection();
    bool showsRun() const { return m_source->currentIndex() == RunSource; }
    const std::shared_ptr<const CrawlResult> &shownResult() const;

    ScenarioDocument &m_document;
    PageMarks &m_marks;
    std::shared_ptr<const PageTrial> m_trial;
    std::shared_ptr<const CrawlResult> m_before; ///< The same page's, before the last edit.
    std::shared_ptr<const CrawlResult> m_run;
    std::string m_chosenType;

    QTabBar *m_classes = withName(new QTabBar, "classes", tr("Classes"));
    QComboBox *m_source = withName(new QComboBox, "source", tr("Records of"));
    QToolBar *m_tools = withName(new QToolBar, "recordTools", tr("Corrections"));
    QLineEdit *m_filter = withName(new QLineEdit, "recordFilter", tr("Filter the records"));
    RecordsView *m_view = new RecordsView;
    RecordCard *m_card = new RecordCard;
    QLabel *m_hint = makeHint({}, m_view->viewport());
    Corrections m_corrections;
};

} // namespace sowl
