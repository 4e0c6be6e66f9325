target_sources(editor PRIVATE
    Addresses.cpp
    Edits.cpp
    Outline.cpp
    ScenarioDocument.cpp
    ScenarioFiles.cpp
)
