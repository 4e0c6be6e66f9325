#include "crawler/output/StoreProtocol.h"

#include <QDir>
#include <QTemporaryFile>

namespace sowl {
namespace {

constexpr size_t bufferBytes = 1 << 16;
/// Few, so that a mistyped address is reported soon.
constexpr int mostProbes = 3;

/// Keeps the triples in a file without a name, which vanishes with the process, and sends them at the end.
class StoreSink : public TripleSink
{
public:
    StoreSink(Store store, const HttpOptions &options, StoreObserver observer)
        : m_store(std::move(store)), m_observer(std::move(observer)),
          m_client(m_store.credentials, options, m_observer.stop),
          m_protocol(m_store.protocol == Store::Protocol::Rdf4j
                         ? createRdf4jProtocol(m_store, m_client)
                         : createGraphStoreProtocol(m_store, m_client, m_observer)),
          m_writer(m_protocol->createWriter(m_buffer))
    {
    }

    Failure open()
    {
        if (!m_spool.open())
            return cannotSpool();
        StoreProtocol::Probe probe = m_protocol->probe();
        for (int count = 1; count < mostProbes && !probe.isExpected && m_client.pausesAfter(probe.reply, count);
             ++count)
            probe = m_protocol->probe();
        const StoreReply &reply = probe.reply;
        if (probe.refusal)
            return cannotWrite(probe.refusal->message);
        if (!reply.wasSent || reply.refusesUser())
            return cannotWrite(reply.cause);
        if (!probe.isExpected)
            m_observer.onWarning(
                Tr::tr("%1 does not answer as a store should (%2), so writing to it may fail at the end")
                    .arg(m_store.name(), reply.cause));
        return {};
    }

    Failure write(const Triple &triple) override
    {
        if (const Failure failure = m_writer->write(triple))
            return cannotWrite(failure->message);
        return m_buffer.size() < bufferBytes ? Failure() : flush();
    }

    Failure commit() override
    {
        m_writer->finish();
        if (Failure failure = flush())
            return failure;
        Graph graph = Graph::Untouched;
        StoreProtocol::Attempt attempt;
        for (int count = 0; count == 0 || m_client.pausesAfter(attempt.reply, count); ++count) {
            attempt = m_protocol->replace(m_spool);
            graph = std::max(graph, attempt.graph);
        }
        m_protocol->cleanUp();
        if (attempt.reply.isSuccess())
            return {};
        return cannotWrite(describe(graph).arg(attempt.reply.cause, toQt(m_store.graph)));
    }

    Kind kind() const override { return Kind::Store; }

private:
    using Graph = StoreProtocol::Attempt::Graph;

    static QString describe(Graph graph)
    {
        if (graph == Graph::Untouched)
            return Tr::tr("%1; the graph <%2> is as it was");
        if (graph == Graph::OldOrNew)
            return Tr::tr("%1; the graph <%2> is whole, but may be the old one or the new");
        return Tr::tr("%1; check the graph <%2>, since the store may have begun to change it");
    }

    Error cannotWrite(const QString &cause) const
    {
        return {Tr::tr("cannot write to the store %1: %2").arg(m_store.name(), cause)};
    }

    Error cannotSpool() const
    {
        return {Tr::tr("cannot keep the triples for the store in %1: %2").arg(QDir::tempPath(), m_spool.errorString())};
    }

    Failure flush()
    {
        if (m_spool.write(m_buffer.data(), qint64(m_buffer.size())) != qint64(m_buffer.size()) || !m_spool.flush())
            return cannotSpool();
        m_buffer.clear();
        return {};
    }

    const Store m_store;
    const StoreObserver m_observer;
    StoreClient m_client;
    std::unique_ptr<StoreProtocol> m_protocol;
    QTemporaryFile m_spool;
    std::string m_buffer;
    std::unique_ptr<RdfWriter> m_writer;
};

} // namespace

Result<std::unique_ptr<TripleSink>> openStore(const Store &store, const HttpOptions &options,
                                              const StoreObserver &observer)
{
    // Without a name, some stores would replace their default graph, or all that they hold.
    if (Failure failure = store.whyNoGraph())
        return *failure;
    auto sink = std::make_unique<StoreSink>(store, options, observer);
    if (Failure failure = sink->open())
        return *failure;
    return std::unique_ptr<TripleSink>(std::move(sink));
}

} // namespace sowl
