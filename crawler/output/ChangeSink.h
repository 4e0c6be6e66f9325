#pragma once

#include "ontology/Result.h"
#include "ontology/Term.h"

#include <memory>

namespace sowl {

/// Where the difference between two results goes. Without `commit`, an earlier one stays as it was.
class ChangeSink
{
public:
    enum class Change { Removal, Addition };

    virtual ~ChangeSink() = default;

    /// The two results are named by UUIDs. The first result has no `earlier`.
    virtual void begin(const std::string &result, const std::string &earlier) = 0;
    virtual Failure write(Change change, const Triple &triple) = 0;
    virtual Failure commit() = 0;
};

/// Writes changes as one transaction of an RDF Patch. With a `graph`, each change names it.
Result<std::unique_ptr<ChangeSink>> openPatch(const QString &fileName, const std::string &graph);

} // namespace sowl
