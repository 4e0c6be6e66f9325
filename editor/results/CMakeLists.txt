target_sources(editor PRIVATE
    CrawlJob.cpp
    Destination.cpp
    IndividualsModel.cpp
    ProblemsView.cpp
    ResultViews.cpp
    Runner.cpp
    ScriptTrust.cpp
)
