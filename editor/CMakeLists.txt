add_library(editor STATIC
    Hint.cpp
    PlainText.cpp
    document/Addresses.cpp
    document/Edits.cpp
    document/Outline.cpp
    document/ScenarioDocument.cpp
    document/ScenarioFiles.cpp
    drops/Author.cpp
    drops/ClickPicking.cpp
    drops/Dialogue.cpp
    drops/ElementDrops.cpp
    drops/Likeness.cpp
    drops/LinkPicking.cpp
    drops/Nodes.cpp
    drops/RecordPicking.cpp
    drops/SelectorFinder.cpp
    drops/Sources.cpp
    drops/TermDrops.cpp
    drops/ValueFitting.cpp
    drops/ValuePicking.cpp
    form/Completions.cpp
    form/Fields.cpp
    form/Inputs.cpp
    form/KeyTexts.cpp
    form/ObjectForm.cpp
    form/StepForm.cpp
    ontology/NewTermDialog.cpp
    ontology/OntologyActions.cpp
    ontology/OntologyLoader.cpp
    ontology/OntologyPanel.cpp
    ontology/OntologyStore.cpp
    ontology/TermModel.cpp
    page/LiveMatches.cpp
    page/OpenPage.cpp
    page/PageFollower.cpp
    page/PagePanel.cpp
    page/Tracing.cpp
    record/Recorder.cpp
    results/CrawlJob.cpp
    results/Destination.cpp
    results/IndividualsModel.cpp
    results/ProblemsView.cpp
    results/ResultViews.cpp
    results/Runner.cpp
    results/ScriptTrust.cpp
    steps/StepActions.cpp
    steps/StepModel.cpp
    steps/StepTexts.cpp
    steps/StepTree.cpp
)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_link_libraries(editor PUBLIC browser Qt6::Widgets Qt6::Network)
target_precompile_headers(editor PRIVATE ${CORE_HEADERS} <set> <nlohmann/json.hpp> <QAbstractItemView> <QAction>
    <QApplication> <QDialog> <QDropEvent> <QUrl>)
