target_sources(editor PRIVATE
    AmountsInText.cpp
    Author.cpp
    ClickPicking.cpp
    DataPicking.cpp
    Dialogue.cpp
    Drop.cpp
    ElementDrops.cpp
    LinkPicking.cpp
    RecordPicking.cpp
    Sources.cpp
    Teaching.cpp
    TermDrops.cpp
    ValueFitting.cpp
    ValuePicking.cpp
)
