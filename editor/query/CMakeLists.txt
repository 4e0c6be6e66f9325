target_sources(editor PRIVATE
    AnswerTable.cpp
    QueryEditor.cpp
    QueryView.cpp
    ResultTexts.cpp
    StarterQueries.cpp
)
