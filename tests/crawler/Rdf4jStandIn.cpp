#include "tests/crawler/Rdf4jStandIn.h"

#include "ontology/RdfReader.h"

#include <QRegularExpression>

namespace sowl {
namespace {

const QByteArray repository = "/rdf4j-server/repositories/staff";

/// The parameters that each step must have, and may have. It has no others that a crawler needs.
const QMap<QByteArray, QByteArrayList> parametersOfSteps{
    {"SIZE", {"context"}},  {"BEGIN", {}},    {"UPDATE", {"action", "update"}}, {"ADD", {"action"}},
    {"COMMIT", {"action"}}, {"ROLLBACK", {}}, {"REPLACE", {"context"}}};

QByteArray stepOf(const QByteArray &method, const QByteArray &path, const QString &action)
{
    if (path.startsWith(repository + "/transactions/"))
        return method == "PUT" ? action.toUtf8() : QByteArray(method == "DELETE" ? "ROLLBACK" : "");
    const QMap<QByteArray, QByteArray> steps{
        {"GET /size", "SIZE"}, {"POST /transactions", "BEGIN"}, {"PUT /statements", "REPLACE"}};
    return steps.value(method + ' ' + path.mid(repository.size()));
}

QString matchOf(const QString &pattern, const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).captured(1);
}

} // namespace

Rdf4jStandIn::Rdf4jStandIn(Graphs graphs) : m_graphs(std::move(graphs))
{
    for (const char *resource : {"", "/size", "/statements", "/transactions"})
        route(repository + resource);
    m_server.route("/rdf4j-server/repositories", [](const Request &) {
        return Reply{.body = R"({"head": {"vars": ["id"]},
                                 "results": {"bindings": [{"id": {"type": "literal", "value": "staff"}}]}})",
                     .headers = {{"Content-Type", "application/sparql-results+json"}}};
    });
}

void Rdf4jStandIn::route(const QByteArray &path)
{
    m_server.route(path, [this](const Request &request) { return answer(request); });
}

Rdf4jStandIn::Graphs Rdf4jStandIn::graphs() const
{
    const std::scoped_lock lock(m_mutex);
    return m_graphs;
}

QString Rdf4jStandIn::history() const
{
    const std::scoped_lock lock(m_mutex);
    return (m_steps + m_breaches + QStringList(m_transactions.size(), "(open)")).join(u' ');
}

Rdf4jStandIn::Reply Rdf4jStandIn::refuse(const QString &breach, int status)
{
    m_breaches.append(u'(' + breach + u')');
    return {.body = breach.toUtf8(), .status = status};
}

Rdf4jStandIn::Reply Rdf4jStandIn::answer(const Request &request)
{
    const std::scoped_lock lock(m_mutex);
    if (!account.isEmpty() && request.headers["authorization"] != "Basic " + account.toBase64())
        return {.status = 401, .headers = {{"WWW-Authenticate", "Basic realm=\"RDF4J\""}}};
    if (matchOf(R"(([-\w.~/?&=%:+]+))", request.target).isEmpty())
        return refuse("an address is not encoded");
    const QByteArrayList parts = request.target.split('?');
    Parameters parameters;
    for (QByteArray pair : parts.size() > 1 ? parts[1].split('&') : QByteArrayList()) {
        const QByteArrayList halves = pair.replace('+', ' ').split('=');
        parameters[halves[0]] = QByteArray::fromPercentEncoding(halves.value(1));
    }
    const QByteArray step = stepOf(request.method, parts[0], parameters.value("action"));
    if (!parametersOfSteps.contains(step) || parameters.keys() != parametersOfSteps[step])
        return refuse(request.method + ' ' + request.target);
    m_steps.append(step);
    if (!fault || fault->step != step || fault->times-- <= 0)
        return work(step, parts[0], parameters, request);
    if (fault->comesAfterWork)
        work(step, parts[0], parameters, request);
    return fault->reply;
}

Rdf4jStandIn::Reply Rdf4jStandIn::work(const QByteArray &step, const QByteArray &path, const Parameters &parameters,
                                       const Request &request)
{
    const QString context = matchOf("<([^<> ]+)>", parameters.value("context"));
    if (parameters.contains("context") && context.isEmpty())
        return refuse("a context is not in N-Triples");
    if (!request.body.isEmpty() && step != "ADD" && step != "REPLACE")
        return refuse("a body with " + step);
    if (step == "SIZE")
        return {.body = QByteArray::number(m_graphs.value(context).size()),
                .headers = {{"Content-Type", "text/plain"}}};
    if (step == "REPLACE") {
        m_graphs.remove(context);
        return add(m_graphs, request);
    }
    if (step == "BEGIN") {
        const QByteArray id = "/64a5937f-" + QByteArray::number(++m_begun);
        const QByteArray transaction = path + id;
        m_transactions[transaction] = m_graphs;
        route(transaction);
        return {.status = 201, .headers = {{"Location", announcedPlace.isEmpty() ? transaction : announcedPlace + id}}};
    }
    if (!m_transactions.contains(path))
        return {.body = "The transaction has ended", .status = 500};
    if (step == "ADD")
        return add(m_transactions[path], request);
    if (step == "UPDATE") {
        const QString graph = matchOf("CLEAR (?:SILENT )?GRAPH <([^<> ]+)>", parameters["update"]);
        m_transactions[path].remove(graph);
        return graph.isEmpty() ? refuse(parameters["update"]) : Reply{.status = 204};
    }
    const Graphs outcome = m_transactions.take(path);
    if (step == "COMMIT")
        m_graphs = outcome;
    return {.status = step == "COMMIT" ? 200 : 204};
}

Rdf4jStandIn::Reply Rdf4jStandIn::add(Graphs &graphs, const Request &request)
{
    if (request.headers["content-type"].split(';').first() != "text/x-nquads")
        return refuse("the type " + request.headers["content-type"], 415);
    if (!request.body.isEmpty() && !readRdf(request.body, "http://base.example/"))
        return refuse("malformed data");
    static const QRegularExpression quad(R"(^(\S+ \S+ .+?)(?: <([^<> ]+)>)? \.$)");
    for (const QString &line : QString::fromUtf8(request.body).split(u'\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = quad.match(line);
        graphs[match.captured(2)].append(match.captured(1));
    }
    for (QStringList &triples : graphs)
        triples.sort();
    return {};
}

} // namespace sowl
