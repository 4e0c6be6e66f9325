target_sources(ontology PRIVATE
    Context.cpp
    ContextCache.cpp
    ContextProcessor.cpp
    Expander.cpp
    JsonLd.cpp
    Keyword.cpp
    Maps.cpp
    Numbers.cpp
    PageData.cpp
    Quads.cpp
    Reading.cpp
    SchemaOrg.cpp
    TermDefiner.cpp
    Value.cpp
)
