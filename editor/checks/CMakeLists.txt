target_sources(editor PRIVATE
    Ranges.cpp
    ScenarioChecks.cpp
    SurplusValues.cpp
    TermFacts.cpp
)
