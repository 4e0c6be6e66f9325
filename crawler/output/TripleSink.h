#pragma once

#include "ontology/Result.h"
#include "ontology/Term.h"

namespace sowl {

/// Where a run's triples go, one thread at a time. Without `commit`, an earlier result stays as it was.
class TripleSink
{
public:
    /// What a commit would do.
    enum class Kind {
        Unsaved, ///< The triples are only shown or queried.
        NewFile, ///< It replaces nothing, as on a pipe.
        File,
        Store,
    };

    virtual ~TripleSink() = default;

    virtual Failure write(const Triple &triple) = 0;
    virtual Failure commit() = 0;
    /// The triples that follow are in this named graph; with no name, in the default graph.
    virtual void enterGraph(const std::string & /*name*/) {}
    virtual Kind kind() const { return Kind::Unsaved; }
    /// For a `File`: leaves it as it is, writes another beside it, and gives that one's name.
    virtual Result<QString> commitBeside() { return QString(); }
};

} // namespace sowl
