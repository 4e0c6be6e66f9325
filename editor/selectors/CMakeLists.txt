target_sources(editor PRIVATE
    DataNodes.cpp
    DataPaths.cpp
    FoldedText.cpp
    Handles.cpp
    Likeness.cpp
    Nodes.cpp
    Pagers.cpp
    Proposals.cpp
    Records.cpp
    Routes.cpp
    SelectorFinder.cpp
)
