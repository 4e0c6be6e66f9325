target_sources(editor PRIVATE
    Assistant.cpp
    DataFields.cpp
    FieldFinding.cpp
    Lists.cpp
    Mapping.cpp
    SuggestDialog.cpp
    TermMatching.cpp
)
