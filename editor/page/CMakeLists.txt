target_sources(editor PRIVATE
    DocumentView.cpp
    LiveMatches.cpp
    OpenPage.cpp
    PageFollower.cpp
    PagePanel.cpp
    RequestNotice.cpp
    Tracing.cpp
)
