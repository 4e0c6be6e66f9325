#include "ontology/RdfReader.h"
#include "tests/fuzz/Fuzz.h"

/// Ours are the choice of a syntax, the readers of RDF/XML and OWL/XML, and the checks around Serd.
void sowl::fuzz(std::string_view input)
{
    const auto document = readRdf({input.data(), qsizetype(input.size())}, "http://vocab.example/");
    require(document || !document.error().message.isEmpty(), "an error has a message");
}
