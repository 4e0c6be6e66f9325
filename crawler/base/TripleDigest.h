#pragma once

#include "crawler/base/Digest.h"
#include "ontology/Ascii.h"
#include "ontology/Term.h"

namespace sowl {

/// Equal for triples that RDF holds to be the same.
inline Digest digestOfTriple(const Triple &triple)
{
    const Term &object = triple.object;
    Hasher hasher;
    hasher << triple.subject.text << triple.predicate << uint64_t(object.kind) << object.text << object.datatype;
    return (object.language.empty() ? hasher << "" : hasher << toLower(object.language)).digest();
}

} // namespace sowl
