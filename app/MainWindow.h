#pragma once

#include "browser/PageView.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/model/page/OpenPage.h"
#include "editor/model/page/PageMarks.h"
#include "editor/model/results/ProblemList.h"
#include "editor/panels/common/ScenarioFiles.h"
#include "editor/panels/exports/Exports.h"
#include "editor/panels/form/StepPanel.h"
#include "editor/panels/graph/GraphView.h"
#include "editor/panels/harvest/DataBar.h"
#include "editor/panels/ontology/OntologyActions.h"
#include "editor/panels/ontology/OntologyPanel.h"
#include "editor/panels/page/PageFollower.h"
#include "editor/panels/page/PagePanel.h"
#include "editor/panels/page/RenderingBar.h"
#include "editor/panels/picking/Assistant.h"
#include "editor/panels/picking/Author.h"
#include "editor/panels/picking/GuideBar.h"
#include "editor/panels/picking/Recorder.h"
#include "editor/panels/picking/SuggestPanel.h"
#include "editor/panels/query/QueryView.h"
#include "editor/panels/records/RecordsPanel.h"
#include "editor/panels/results/ProblemsView.h"
#include "editor/panels/results/Runner.h"
#include "editor/panels/results/StaleResults.h"
#include "editor/panels/results/TriplesView.h"
#include "editor/panels/steps/StepActions.h"
#include "editor/panels/steps/StepTree.h"
#include "editor/panels/values/Linker.h"

#include <QMainWindow>

namespace sowl {

/// Wires the editor's parts together, and lays them out.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();

    /// A scenario, a page or an ontology, by its name.
    void open(const QUrl &url);

    ScenarioDocument &document() { return m_document; }
    ScenarioFiles &files() { return m_files; }
    OpenPage &page() { return m_page; }
    const ProblemList &problems() const { return m_problemList; }
    const Author &author() const { return m_author; }
    const LiveMatches &matches() const { return m_matches; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    static void bringUp(const QWidget &panel);
    QDockWidget *addDock(const QString &title, QWidget *panel, Qt::DockWidgetArea area);
    void addDocks();
    void showSuggestion(bool isOpen);
    void connectParts();
    void showResult(const CrawlResult &result);
    void showTitle();
    void toggleEditing();

    // In WindowMenus.cpp.
    void addFileMenu();
    void addEditMenu();
    void addScenarioMenu();
    void addViewMenu();
    void addHelpMenu();
    void addMenus();
    void addToolBarAndStatus();

    // Members end in reverse order, so each part may refer to those above it.
    ScenarioDocument m_document;
    ScenarioFiles m_files{m_document, this};
    OntologyStore m_ontologies{m_document};
    OntologyActions m_ontologyActions{m_document, m_ontologies, this};
    PagePanel m_pagePanel{m_document, m_files};
    OpenPage m_page{m_pagePanel.view(), m_document};
    RenderingBar m_renderingBar{m_page};
    DataBar m_dataBar{m_document, m_page};
    LiveMatches m_matches{m_document, m_page};
    PageMarks m_marks{m_document, m_page, m_matches};
    PageFollower m_follower{m_document, m_page, m_matches};
    Author m_author{m_document, m_page, m_ontologies, this};
    Assistant m_assistant{m_document, m_page, m_author, m_matches, this};
    SuggestPanel m_suggestion{m_document, m_author, m_page, m_ontologies, m_marks};
    GuideBar m_guide{m_document, m_author, m_matches};
    Recorder m_recorder{m_document, m_pagePanel.view()};
    ProblemList m_problemList{m_document, m_matches, m_ontologies};
    Runner m_runner{m_document, m_problemList, m_pagePanel.view(), this};
    StepTree m_steps{m_document, m_matches};
    StepActions m_stepActions{m_document, m_steps};
    StepPanel m_stepPanel{m_document, m_ontologies, m_page, m_matches};
    Linker m_linker{{m_document, m_ontologies, m_page, m_matches}, [this] { return m_runner.httpOptions(); }, this};
    OntologyPanel m_ontologyPanel{m_document, m_ontologies, m_ontologyActions};
    RecordsPanel m_records{m_document, m_author, m_matches, m_marks};
    StaleResults m_staleResults{m_document, m_runner.preview};
    TriplesView m_triples;
    GraphView m_graph{m_document, m_ontologies};
    QueryView m_query{m_document};
    Exports m_exports{m_document, m_page, this};
    ProblemsView m_problems{m_document, m_problemList, m_page};
    QList<QDockWidget *> m_docks;
    QByteArray m_firstLayout;
    QByteArray m_layoutBeforeSuggestion;
};

} // namespace sowl
