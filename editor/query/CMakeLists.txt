target_sources(editor PRIVATE
    QueryView.cpp
)
