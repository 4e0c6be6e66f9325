target_sources(editor PRIVATE
    Recorder.cpp
)
