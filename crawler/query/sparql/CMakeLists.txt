add_library(sparql STATIC
    Accumulator.cpp
    Answer.cpp
    Casts.cpp
    Dataset.cpp
    Evaluator.cpp
    ExpressionParser.cpp
    Functions.cpp
    Numeric.cpp
    Operators.cpp
    Parse.cpp
    Paths.cpp
    PatternEvaluator.cpp
    PatternParser.cpp
    Regex.cpp
    Rows.cpp
    SelectionEvaluator.cpp
    SparqlTokens.cpp
    Temporal.cpp
    TextFunctions.cpp
    TokenReader.cpp
)
target_link_libraries(sparql PUBLIC ontology PRIVATE PkgConfig::Sparql)
target_precompile_headers(sparql PRIVATE ${CORE_HEADERS} <chrono> <gmpxx.h>)
