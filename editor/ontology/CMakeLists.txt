target_sources(editor PRIVATE
    NewTermDialog.cpp
    OntologyActions.cpp
    OntologyLoader.cpp
    OntologyPanel.cpp
    OntologyStore.cpp
    TermModel.cpp
)
