#pragma once

#include "crawler/query/sparql/QueryAnswer.h"
#include "ontology/Prefixes.h"
#include "ontology/Result.h"

#include <QObject>

#include <functional>
#include <memory>
#include <thread>

namespace sowl {

namespace sparql {
class Dataset;
}

struct SparqlQuery
{
    QString text;
    Prefixes prefixes; ///< Known without being declared.
    std::string base;
};

/// Answers SPARQL queries for a window: one at a time, on a thread of its own, and with no more rows than a table
/// shows.
class QueryEngine
{
public:
    /// An error has the query's line, if it is to blame.
    using Done = std::function<void(Result<QueryAnswer>)>;

    static constexpr size_t mostRows = 20'000;

    explicit QueryEngine(std::chrono::seconds timeLimit = std::chrono::seconds(30)) : m_timeLimit(timeLimit) {}

    /// Stops the running query.
    void setTriples(std::shared_ptr<const std::vector<Triple>> triples);
    /// Stops the running query. `done` is called once, from the event loop, unless this one is stopped too.
    void ask(const SparqlQuery &query, Done done);
    void stop();

private:
    Result<QueryAnswer> answer(const SparqlQuery &query, const std::stop_token &stop);

    std::chrono::seconds m_timeLimit;
    std::shared_ptr<const std::vector<Triple>> m_triples = std::make_shared<std::vector<Triple>>();
    std::shared_ptr<const sparql::Dataset> m_dataset; ///< Made by the first query.
    int m_queryCount = 0;
    QObject m_receiver;
    std::jthread m_thread; ///< Last, so that it ends first.
};

} // namespace sowl
