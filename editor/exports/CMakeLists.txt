target_sources(editor PRIVATE
    Csv.cpp
    Exports.cpp
    PageCopy.cpp
    PageTriples.cpp
    Rdfa.cpp
    RdfaStatement.cpp
)
