target_sources(editor PRIVATE
    Author.cpp
    ClickPicking.cpp
    Dialogue.cpp
    ElementDrops.cpp
    Likeness.cpp
    LinkPicking.cpp
    Nodes.cpp
    RecordPicking.cpp
    SelectorFinder.cpp
    Sources.cpp
    TermDrops.cpp
    ValueFitting.cpp
    ValuePicking.cpp
)
