target_sources(editor PRIVATE
    Addresses.cpp
    Backups.cpp
    Edits.cpp
    Outline.cpp
    ScenarioDocument.cpp
    ScenarioFiles.cpp
)
