target_sources(editor PRIVATE
    ClassDiagrams.cpp
    Diagram.cpp
    DiagramPainting.cpp
    DotLayout.cpp
    GraphCanvas.cpp
    GraphView.cpp
    NodeFinder.cpp
    PictureExport.cpp
    Placement.cpp
    ResultGraph.cpp
    ScenarioClasses.cpp
)
# One file uses it, and the rest need not have its flags.
target_link_libraries(editor INTERFACE $<LINK_ONLY:Qt6::Svg>)
