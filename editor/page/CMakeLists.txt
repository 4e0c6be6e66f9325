target_sources(editor PRIVATE
    LiveMatches.cpp
    OpenPage.cpp
    PageFollower.cpp
    PagePanel.cpp
    Tracing.cpp
)
