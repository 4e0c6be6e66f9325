#pragma once

#include "crawler/output/StoreClient.h"
#include "ontology/RdfWriter.h"

namespace sowl {

/// One way to replace a graph of a store.
class StoreProtocol
{
public:
    /// What a store's answer to a harmless question says of the address. A refused user is the sink's to notice.
    struct Probe
    {
        StoreReply reply;
        bool isExpected = false;
        Failure refusal;
    };

    struct Attempt
    {
        /// What a failure has done to the graph.
        enum class Graph { Untouched, OldOrNew, Unknown };

        StoreReply reply; ///< The one that decided.
        Graph graph = Graph::Untouched;

        /// No protocol promises that a failed PUT changes nothing.
        static Attempt byPut(const StoreReply &reply)
        {
            return {reply, reply.wasTurnedAway() ? Graph::Untouched : Graph::Unknown};
        }
        static Attempt byCommit(const StoreReply &reply)
        {
            return {reply, reply.leavesDoubt() ? Graph::OldOrNew : Graph::Untouched};
        }
    };

    virtual ~StoreProtocol() = default;

    virtual Probe probe() = 0;
    /// Spells what `replace` sends.
    virtual std::unique_ptr<RdfWriter> createWriter(std::string &buffer) const = 0;
    /// May be repeated after a failure.
    virtual Attempt replace(QIODevice &triples) = 0;
    /// Called after the last attempt.
    virtual void cleanUp() {}
};

std::unique_ptr<StoreProtocol> createRdf4jProtocol(const Store &store, StoreClient &client);
std::unique_ptr<StoreProtocol> createGraphStoreProtocol(const Store &store, StoreClient &client,
                                                        const StoreObserver &observer);

} // namespace sowl
