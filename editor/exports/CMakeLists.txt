target_sources(editor PRIVATE
    Exports.cpp
)
