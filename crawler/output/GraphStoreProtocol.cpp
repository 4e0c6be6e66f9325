#include "crawler/output/StoreProtocol.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QBuffer>
#include <QRegularExpression>

namespace sowl {
namespace {

using enum StoreRequest::Kind;

/// Writes lines that are both N-Triples and Turtle. Virtuoso guesses the format from the content, and would read a
/// graph with `<html>` in a value as RDFa, so values hold no plain `<`.
class TaglessWriter : public RdfWriter
{
public:
    explicit TaglessWriter(std::string &buffer) : m_out(buffer) {}

    Failure write(const Triple &triple) override
    {
        m_line.clear();
        Failure failure = m_lines->write(triple);
        const size_t opening = m_line.find('"');
        const size_t closing = m_line.rfind('"');
        for (size_t at = 0; at < m_line.size(); ++at) {
            if (m_line[at] == '<' && at > opening && at < closing)
                m_out += "\\u003C";
            else
                m_out += m_line[at];
        }
        return failure;
    }

    void finish() override {}

private:
    std::string &m_out;
    std::string m_line;
    std::unique_ptr<RdfWriter> m_lines = createNTriplesWriter({}, m_line);
};

/// The SPARQL 1.1 Graph Store HTTP Protocol.
class GraphStoreProtocol : public StoreProtocol
{
public:
    GraphStoreProtocol(const Store &store, StoreClient &client) : m_store(store), m_client(client) {}

    Probe probe() override
    {
        const StoreReply reply = m_client.send({"HEAD", urlOf(m_store.graph), Question});
        // The graph need not exist yet, and not all stores know HEAD.
        return {reply, reply.isSuccess() || contains(std::array<long, 4>{404, 405, 406, 501}, reply.status)};
    }

    std::unique_ptr<RdfWriter> createWriter(std::string &buffer) const override
    {
        return std::make_unique<TaglessWriter>(buffer);
    }

    Attempt replace(QIODevice &triples) override { return Attempt::byPut(put(m_store.graph, triples)); }

protected:
    std::string urlOf(const std::string &graph) const
    {
        return m_store.url + (contains(m_store.url, '?') ? "&graph=" : "?graph=") + percentEncode(graph);
    }

    StoreReply put(const std::string &graph, QIODevice &triples)
    {
        return m_client.send({"PUT", urlOf(graph), Work, "text/turtle", &triples});
    }

    const Store &m_store;
    StoreClient &m_client;
};

/// Virtuoso's PUT empties the graph, commits, and then loads in batches: readers see a part, and a value that it
/// dislikes leaves nothing. So the triples go to a graph of our own first, and are copied in one transaction.
class VirtuosoProtocol : public GraphStoreProtocol
{
public:
    VirtuosoProtocol(const Store &store, StoreClient &client, const StoreObserver &observer, std::string endpoint)
        : GraphStoreProtocol(store, client), m_observer(observer), m_endpoint(std::move(endpoint)),
          m_incoming("urn:crowler:incoming:" + store.graph)
    {
    }

    std::unique_ptr<RdfWriter> createWriter(std::string &buffer) const override
    {
        // It guesses from the first 64 KB, and one long value may fill those.
        buffer += "@prefix rdf: <" + rdf("") + "> .\n";
        return GraphStoreProtocol::createWriter(buffer);
    }

    Attempt replace(QIODevice &triples) override
    {
        if (!m_isLoaded) {
            StoreReply reply = m_client.send({"GET", m_endpoint + "?query=" + percentEncode("ASK {}"), Question});
            if (reply.mayPass || reply.status == 0)
                return {reply};
            if (!reply.isSuccess() || reply.contentType.find("sparql-results") == std::string::npos) {
                m_observer.onWarning(Tr::tr("%1 answers no queries, so Virtuoso cannot replace the graph in one step")
                                         .arg(toQt(m_endpoint)));
                return GraphStoreProtocol::replace(triples);
            }
            reply = put(m_incoming, triples);
            m_hasSent |= reply.wasSent && !reply.refusesUser();
            m_mayBeLoading = reply.mayBeAtWork();
            if (!reply.isSuccess())
                return {reply};
            m_isLoaded = true;
        }
        const StoreReply reply = copy();
        m_mayBeCopying |= reply.mayBeAtWork();
        return Attempt::byCommit(reply);
    }

    void cleanUp() override
    {
        // Virtuoso goes on working when the connection is lost, and a copy must not lose its source.
        if (m_hasSent && (m_mayBeCopying || !removeIncoming() || m_mayBeLoading))
            m_observer.onWarning(
                Tr::tr("the graph <%1> may stay in the store until the next run").arg(toQt(m_incoming)));
    }

private:
    bool removeIncoming()
    {
        const StoreReply reply = m_client.send({"DELETE", urlOf(m_incoming), m_client.isStopped() ? CleanUp : Work});
        return reply.isSuccess() || reply.status == 404;
    }

    StoreReply copy()
    {
        // Without the first words, it would commit row by row.
        const std::string update = "DEFINE sql:log-enable 1 COPY <" + m_incoming + "> TO <" + m_store.graph + '>';
        QBuffer form;
        form.setData(QByteArray::fromStdString("update=" + percentEncode(update)));
        form.open(QIODevice::ReadOnly);
        return m_client.send({"POST", m_endpoint, Work, "application/x-www-form-urlencoded", &form});
    }

    const StoreObserver &m_observer;
    const std::string m_endpoint;
    const std::string m_incoming;
    bool m_hasSent = false;
    bool m_isLoaded = false;
    bool m_mayBeLoading = false;
    bool m_mayBeCopying = false;
};

} // namespace

std::unique_ptr<StoreProtocol> createGraphStoreProtocol(const Store &store, StoreClient &client,
                                                        const StoreObserver &observer)
{
    // The path tells Virtuoso even behind a gateway, which hides the `Server` header.
    static const QRegularExpression virtuoso(QStringLiteral("/sparql-graph-crud(-auth)?/?$"));
    if (QString endpoint = store.name(); endpoint.contains(virtuoso))
        return std::make_unique<VirtuosoProtocol>(store, client, observer,
                                                  endpoint.replace(virtuoso, "/sparql\\1").toStdString());
    return std::make_unique<GraphStoreProtocol>(store, client);
}

} // namespace sowl
