target_sources(editor PRIVATE
    Catalogue.cpp
    Lov.cpp
    VocabulariesDialog.cpp
)
