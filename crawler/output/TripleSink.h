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
        Store, ///< Or anything else that only a whole result goes into.
    };

    virtual ~TripleSink() = default;

    virtual Failure write(const Triple &triple) = 0;
    virtual Failure commit() = 0;
    /// The triples that follow are in this named graph; with no name, in the default graph.
    virtual void enterGraph(const std::string & /*name*/) {}
    virtual Kind kind() const { return Kind::Unsaved; }
    /// For a `Store`, the words that say that it stays as it was.
    virtual QString heldBack() const { return Tr::tr("the store is NOT updated"); }
    /// Leaves an earlier result as it is. If that is a file, writes another beside it, and gives that one's name.
    virtual Result<QString> commitBeside() { return QString(); }
};

} // namespace sowl
