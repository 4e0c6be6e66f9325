#pragma once

#include "ontology/Result.h"
#include "ontology/Term.h"

namespace sowl {

/// Where a run's triples go, one thread at a time. Without `commit`, an earlier result stays as it was.
class TripleSink
{
public:
    virtual ~TripleSink() = default;

    [[nodiscard]] virtual Failure write(const Triple &triple) = 0;
    [[nodiscard]] virtual Failure commit() = 0;
};

} // namespace sowl
