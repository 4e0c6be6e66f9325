#include "crawler/output/StoreProtocol.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

using enum StoreRequest::Kind;

constexpr const char *nQuads = "text/x-nquads;charset=UTF-8";

/// The RDF4J REST API, which Sesame and GraphDB speak too.
class Rdf4jProtocol : public StoreProtocol
{
public:
    Rdf4jProtocol(const Store &store, StoreClient &client)
        : m_store(store), m_client(client),
          m_repository(store.url + "/repositories/" + percentEncode(store.repository)), m_graph('<' + store.graph + '>')
    {
    }

    Probe probe() override
    {
        const StoreReply reply =
            m_client.send({"GET", m_repository + "/size?context=" + percentEncode(m_graph), Question});
        // Any other 404 may come from a gateway that lets only some paths through.
        if (reply.status == 404 && (reply.text.contains(u"unknown repository", Qt::CaseInsensitive) || isUnlisted()))
            return {reply, false, Error{Tr::tr("it has no repository \"%1\"").arg(toQt(m_store.repository))}};
        return {reply, reply.isSuccess()};
    }

    /// Quads, since the API documents no `context` for adding within a transaction.
    std::unique_ptr<RdfWriter> createWriter(std::string &buffer) const override
    {
        auto writer = createNQuadsWriter({}, buffer);
        writer->enterGraph(m_store.graph);
        return writer;
    }

    Attempt replace(QIODevice &triples) override
    {
        StoreReply reply = m_client.send({"POST", m_repository + "/transactions"});
        // Early Sesame has no transactions that span requests.
        if (reply.status == 404 || reply.status == 405 || reply.status == 501)
            return Attempt::byPut(m_client.send(
                {"PUT", m_repository + "/statements?context=" + percentEncode(m_graph), Work, nQuads, &triples}));
        if (!reply.isSuccess())
            return {reply};
        const QString path = toQt(reply.location.substr(0, reply.location.find_first_of("?#")));
        const std::string id = path.section(u'/', -1, -1, QString::SectionSkipEmpty).toStdString();
        if (id.empty())
            return {{.cause = Tr::tr("it began no transaction, so it is no RDF4J server")}};

        // Behind a gateway, the server names an inner address, which we may not reach and the password must not.
        const std::string transaction = m_repository + "/transactions/" + id;
        const std::string action = transaction + "?action=";
        Attempt attempt{
            m_client.send({"PUT", action + "UPDATE&update=" + percentEncode("CLEAR SILENT GRAPH " + m_graph)})};
        if (attempt.reply.isSuccess())
            attempt.reply = m_client.send({"PUT", action + "ADD", Work, nQuads, &triples});
        if (attempt.reply.isSuccess())
            attempt = Attempt::byCommit(m_client.send({"PUT", action + "COMMIT"}));
        // If this fails too, the server drops the transaction by itself in time.
        if (!attempt.reply.isSuccess())
            m_client.send({"DELETE", transaction, CleanUp});
        return attempt;
    }

private:
    bool isUnlisted()
    {
        const StoreReply list = m_client.send({"GET", m_store.url + "/repositories", Question});
        return list.isSuccess() && list.contentType.find("sparql-results") != std::string::npos
               && !list.text.contains(u'"' + toQt(m_store.repository) + u'"')
               && !list.text.contains(u'>' + toQt(m_store.repository) + u'<');
    }

    const Store &m_store;
    StoreClient &m_client;
    const std::string m_repository;
    const std::string m_graph;
};

} // namespace

std::unique_ptr<StoreProtocol> createRdf4jProtocol(const Store &store, StoreClient &client)
{
    return std::make_unique<Rdf4jProtocol>(store, client);
}

} // namespace sowl
