#include "crawler/query/QueryEngine.h"

#include "crawler/query/sparql/Answer.h"
#include "crawler/query/sparql/Parse.h"

namespace sowl {

void QueryEngine::setTriples(std::shared_ptr<const std::vector<Triple>> triples)
{
    stop();
    m_triples = std::move(triples);
    m_dataset.reset();
}

void QueryEngine::ask(const SparqlQuery &query, Done done)
{
    stop();
    m_thread = std::jthread([this, query, done = std::move(done), asked = m_queryCount](const std::stop_token &stop) {
        auto deliver = [this, done, asked, result = answer(query, stop)]() mutable {
            if (asked == m_queryCount)
                done(std::move(result));
        };
        QMetaObject::invokeMethod(&m_receiver, std::move(deliver), Qt::QueuedConnection);
    });
}

void QueryEngine::stop()
{
    m_thread = {};
    ++m_queryCount;
}

Result<QueryAnswer> QueryEngine::answer(const SparqlQuery &query, const std::stop_token &stop)
{
    const Result<sparql::Query> parsed = sparql::parseQuery(query.text, query.prefixes, query.base);
    if (!parsed)
        return parsed.error();
    if (!m_dataset)
        m_dataset = std::make_shared<sparql::Dataset>(*m_triples);
    const sparql::Limits limits{.time = m_timeLimit, .bytes = 1 << 30, .rows = mostRows, .characters = 16'000'000};
    return sparql::answerQuery(*parsed, *m_dataset, limits, [&] { return stop.stop_requested(); });
}

} // namespace sowl
