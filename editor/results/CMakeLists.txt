target_sources(editor PRIVATE
    ChosenValue.cpp
    CrawlJob.cpp
    Destination.cpp
    IndividualsModel.cpp
    ProblemsView.cpp
    ResultViews.cpp
    Runner.cpp
    ScriptTrust.cpp
    Tabulation.cpp
)
