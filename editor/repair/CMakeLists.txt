target_sources(editor PRIVATE
    Fingerprints.cpp
    RepairDialog.cpp
    Repairs.cpp
)
