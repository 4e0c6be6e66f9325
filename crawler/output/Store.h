#pragma once

#include "crawler/access/HttpOptions.h"
#include "crawler/output/TripleSink.h"

#include <atomic>
#include <functional>

namespace sowl {

/// A named graph in a triple store, as the user describes it.
struct Store
{
    enum class Protocol { Rdf4j, GraphStore };

    Protocol protocol = Protocol::GraphStore;
    std::string url;
    std::string repository; ///< For RDF4J.
    std::string graph;
    std::optional<Credentials> credentials;

    /// Says what is wrong with it, or gives it trimmed and with the address's user moved to `credentials`.
    Result<Store> checked() const;
    Failure whyNoGraph() const;
    Store withGraphOr(const std::string &usualGraph) const;
    /// The address for messages: without its query, which may hold a key.
    QString name() const { return toQt(url).section(u'?', 0, 0); }
};

struct StoreObserver
{
    std::function<void(const QString &)> onWarning = [](const QString &) {};
    const std::atomic<bool> *stop = nullptr; ///< Ends a wait for the store.
};

/// Asks the `checked` store whether it knows the user, and writes nothing to it before `commit`. Of the options, only
/// the time-out, the attempts, the user agent and the authorities count: the rest is meant for the site.
Result<std::unique_ptr<TripleSink>> openStore(const Store &store, const HttpOptions &options,
                                              const StoreObserver &observer = {});

} // namespace sowl
