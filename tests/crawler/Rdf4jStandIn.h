#pragma once

#include "tests/support/TestServer.h"

#include <QStringList>

#include <mutex>
#include <optional>

namespace sowl {

/// An RDF4J server with the repository `staff`, after "The RDF4J REST API", protocol version 10. It refuses and notes
/// whatever that document does not allow. Of SPARQL it knows only CLEAR, and of RDF only N-Quads.
class Rdf4jStandIn
{
public:
    /// The triples of each graph, as sorted lines without the graph and the dot.
    using Graphs = QMap<QString, QStringList>;

    /// Answers in place of the server, before or after the server has done its work.
    struct Fault
    {
        QByteArray step; ///< SIZE, BEGIN, UPDATE, ADD, COMMIT or ROLLBACK.
        TestServer::Reply reply;
        int times = 1;
        bool comesAfterWork = false;
    };

    explicit Rdf4jStandIn(Graphs graphs = {});

    // To be set before the first request.
    QByteArray account;        ///< `user:password`, which Basic must then give.
    QByteArray announcedPlace; ///< Where it says that its transactions are, if that is elsewhere.
    std::optional<Fault> fault;

    QString url() const { return m_server.url("/rdf4j-server"); }
    Graphs graphs() const;
    QList<TestServer::Request> requests() const { return m_server.requests(); }
    /// The steps asked for so far, and then any breach of the protocol and any open transaction.
    QString history() const;

private:
    using Request = TestServer::Request;
    using Reply = TestServer::Reply;
    using Parameters = QMap<QByteArray, QString>;

    void route(const QByteArray &path);
    Reply answer(const Request &request);
    Reply work(const QByteArray &step, const QByteArray &path, const Parameters &parameters, const Request &request);
    Reply add(Graphs &graphs, const Request &request);
    Reply refuse(const QString &breach, int status = 400);

    mutable std::mutex m_mutex;
    Graphs m_graphs;
    QMap<QByteArray, Graphs> m_transactions; ///< By their paths.
    int m_begun = 0;
    QStringList m_steps;
    QStringList m_breaches;
    TestServer m_server; ///< Last, so that its threads end first.
};

} // namespace sowl
