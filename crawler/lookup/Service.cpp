#include "crawler/lookup/Service.h"

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"
#include "crawler/base/Stop.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

/// OpenRefine asks for no more of a service that states no size.
constexpr size_t usualBatch = 10;
constexpr size_t largestBatch = 100;
constexpr int mostCandidates = 5;
constexpr long tooLarge = 413;
constexpr std::string_view idMark = "{{id}}";

Result<Json> objectIn(const DownloadPtr &download)
{
    if (!download || download->failure)
        return download ? *download->failure : runWasStopped();
    Json answer = Json::parse(download->body, nullptr, false);
    return answer.is_object() ? Result<Json>(std::move(answer)) : Error{Tr::tr("its answer is no object of JSON")};
}

} // namespace

Result<ReconciliationService> ReconciliationService::open(const std::string &address, Fetch fetch)
{
    const Result<Json> manifest = objectIn(fetch({.url = address}));
    if (!manifest)
        return manifest.error();
    ReconciliationService service;
    service.m_address = address;
    service.m_fetch = std::move(fetch);
    service.name = textOf(*manifest, "name");
    service.m_identifierSpace = textOf(*manifest, "identifierSpace");
    service.m_view = textOf(member(*manifest, "view"), "url");
    if (service.m_identifierSpace.empty() && service.m_view.empty())
        return Error{Tr::tr("it is no reconciliation service, since it names no \"identifierSpace\"")};
    const Json &size = member(*manifest, "batchSize");
    service.m_batchSize = size.is_number_unsigned() ? std::clamp<size_t>(size, 1, largestBatch) : usualBatch;
    forEachOf(member(*manifest, "defaultTypes"), {}, [&](const Json &type, const Path &) {
        service.types.push_back({textOf(type, "id"), textOf(type, "name")});
    });
    return service;
}

Result<std::string> ReconciliationService::iriOf(const std::string &id) const
{
    if (id.empty())
        return Error{Tr::tr("it gives a candidate without an \"id\"")};
    if (isFullIri(id))
        return id;
    // Many services name a page about their identifiers in place of a namespace.
    if (!m_identifierSpace.empty() && std::string_view("/#:=_").find(m_identifierSpace.back()) != std::string::npos)
        return m_identifierSpace + escapeIri(id);
    if (const size_t mark = m_view.find(idMark); mark != std::string::npos)
        return std::string(m_view).replace(mark, idMark.size(), percentEncode(id));
    return Error{Tr::tr("its manifest does not tell the IRI of %1").arg(quote(id))};
}

Result<std::vector<LinkCandidates>> ReconciliationService::ask(std::span<const std::string> texts,
                                                               const std::string &type)
{
    texts = texts.first(std::min(texts.size(), m_batchSize));
    Json queries = Json::object();
    for (size_t index = 0; index < texts.size(); ++index) {
        Json &query = queries['q' + std::to_string(index)] = {{"query", texts[index]}, {"limit", mostCandidates}};
        if (!type.empty())
            query["type"] = type;
    }
    const DownloadPtr download =
        m_fetch({.url = m_address,
                 .form = "queries=" + percentEncode(queries.dump(-1, ' ', false, Json::error_handler_t::replace))});
    if (download && download->status == tooLarge && texts.size() > 1) {
        m_batchSize = texts.size() / 2;
        return ask(texts, type);
    }
    const Result<Json> answer = objectIn(download);
    if (!answer)
        return answer.error();
    std::vector<LinkCandidates> all;
    for (const auto &[key, query] : queries.items()) {
        const Json &results = member(member(*answer, key), "result");
        if (!results.is_array())
            return Error{Tr::tr("its answer has no result for %1").arg(quote(textOf(query, "query")))};
        LinkCandidates &candidates = all.emplace_back();
        for (const Json &result : results) {
            const Json &id = member(result, "id");
            const Result<std::string> iri = iriOf(id.is_number_integer() ? id.dump() : textOf(result, "id"));
            if (!iri)
                return iri.error();
            const Json &score = member(result, "score");
            candidates.push_back({*iri, textOf(result, "name"), textOf(result, "description"),
                                  score.is_number() ? score.get<double>() : 0, flagOf(result, "match")});
        }
    }
    return all;
}

} // namespace sowl
