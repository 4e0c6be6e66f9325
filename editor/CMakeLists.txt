# The editor's time is spent in Qt and the crawler, and this builds a third faster.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_subdirectory(authoring)

add_library(editor STATIC
    model/document/Backups.cpp
    model/document/ScenarioDocument.cpp
    model/document/TemplatePage.cpp
    model/ontology/Contexts.cpp
    model/ontology/Imports.cpp
    model/ontology/Lov.cpp
    model/ontology/OntologyCache.cpp
    model/ontology/OntologyLoader.cpp
    model/ontology/OntologyStore.cpp
    model/ontology/TermIndex.cpp
    model/ontology/WebRequest.cpp
    model/page/DocumentView.cpp
    model/page/LiveMatches.cpp
    model/page/OpenPage.cpp
    model/results/ChosenValue.cpp
    model/results/CrawlJob.cpp
    model/results/Destination.cpp
    model/results/PreviewCache.cpp
    model/results/ResultTexts.cpp
    model/results/RunChoice.cpp
    model/results/SurplusValues.cpp
    model/results/Tabulation.cpp
    model/results/UsualPrefixes.cpp
    panels/common/ExtractorTexts.cpp
    panels/common/FileChoice.cpp
    panels/common/Hint.cpp
    panels/common/PlainText.cpp
    panels/common/ScenarioFiles.cpp
    panels/exports/Csv.cpp
    panels/exports/Exports.cpp
    panels/exports/PageCopy.cpp
    panels/exports/PageTriples.cpp
    panels/exports/Rdfa.cpp
    panels/exports/RdfaStatement.cpp
    panels/form/Completions.cpp
    panels/form/Fields.cpp
    panels/form/InputOrder.cpp
    panels/form/Inputs.cpp
    panels/form/KeyTexts.cpp
    panels/form/ObjectForm.cpp
    panels/form/StepForm.cpp
    panels/form/StepPanel.cpp
    panels/graph/ClassDiagrams.cpp
    panels/graph/Diagram.cpp
    panels/graph/DiagramPainting.cpp
    panels/graph/DotLayout.cpp
    panels/graph/GraphCanvas.cpp
    panels/graph/GraphView.cpp
    panels/graph/NodeFinder.cpp
    panels/graph/PictureExport.cpp
    panels/graph/Placement.cpp
    panels/graph/ResultGraph.cpp
    panels/harvest/DataBar.cpp
    panels/harvest/DataDialog.cpp
    panels/harvest/EntryDialog.cpp
    panels/harvest/ExtractorsDialog.cpp
    panels/harvest/PageData.cpp
    panels/ontology/NewTermDialog.cpp
    panels/ontology/OntologyActions.cpp
    panels/ontology/OntologyPanel.cpp
    panels/ontology/TermModel.cpp
    panels/ontology/VocabulariesDialog.cpp
    panels/page/PageFollower.cpp
    panels/page/PagePanel.cpp
    panels/page/RequestNotice.cpp
    panels/picking/Assistant.cpp
    panels/picking/Author.cpp
    panels/picking/MenuDialogue.cpp
    panels/picking/Recorder.cpp
    panels/picking/RepairDialog.cpp
    panels/picking/SuggestDialog.cpp
    panels/query/AnswerTable.cpp
    panels/query/QueryEditor.cpp
    panels/query/QueryView.cpp
    panels/query/StarterQueries.cpp
    panels/results/IndividualsModel.cpp
    panels/results/ProblemsView.cpp
    panels/results/ResultViews.cpp
    panels/results/RunDialog.cpp
    panels/results/Runner.cpp
    panels/results/ScriptTrust.cpp
    panels/steps/StepActions.cpp
    panels/steps/StepModel.cpp
    panels/steps/StepTree.cpp
    panels/values/IdentityDialog.cpp
    panels/values/MapModel.cpp
    panels/values/MapWindow.cpp
    panels/values/PatternDialog.cpp
    panels/values/RowTable.cpp
    panels/values/ValueTools.cpp
)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_link_libraries(editor PUBLIC authoring browser Qt6::Widgets Qt6::Network)
# One file uses it, and the rest need not have its flags.
target_link_libraries(editor INTERFACE $<LINK_ONLY:Qt6::Svg>)
target_precompile_headers(editor PRIVATE ${CORE_HEADERS} <set> <nlohmann/json.hpp> <QAbstractItemView> <QAction>
    <QApplication> <QBoxLayout> <QDialog> <QDropEvent> <QLabel> <QLineEdit> <QMenu> <QTimer> <QUrl>)
