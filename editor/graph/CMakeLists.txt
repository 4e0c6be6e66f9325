target_sources(editor PRIVATE
    GraphView.cpp
)
