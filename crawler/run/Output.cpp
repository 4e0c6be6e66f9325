#include "crawler/run/Output.h"

#include "crawler/base/Time.h"
#include "crawler/base/TripleDigest.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Secrets.h"
#include "ontology/Iri.h"

namespace sowl {

TermsInUse::TermsInUse(const Plan &plan) : m_base(plan.base)
{
    for (const Triple &triple : plan.declarations)
        m_described.insert(triple.subject.text);
}

void TermsInUse::note(const Triple &triple)
{
    if (triple.predicate.starts_with(m_base))
        (triple.object.isLiteral() ? m_dataProperties : m_objectProperties).insert(triple.predicate);
    else if (triple.object.isIri() && triple.object.text.starts_with(m_base) && rdf.nameOf(triple.predicate) == "type")
        m_classes.insert(triple.object.text);
}

void TermsInUse::merge(const TermsInUse &other)
{
    for (const auto terms : {&TermsInUse::m_classes, &TermsInUse::m_dataProperties, &TermsInUse::m_objectProperties})
        (this->*terms).insert((other.*terms).begin(), (other.*terms).end());
}

std::vector<Triple> TermsInUse::declarations() const
{
    std::vector<Triple> triples;
    for (const auto &[terms, type] : {std::pair(&m_classes, "Class"),
                                      {&m_dataProperties, "DatatypeProperty"},
                                      {&m_objectProperties, "ObjectProperty"}}) {
        for (const std::string &term : *terms) {
            if (!m_described.contains(term))
                triples.push_back({Term::iri(term), rdf("type"), Term::iri(owl(type))});
        }
    }
    return triples;
}

Output::Output(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer)
    : m_plan(plan), m_options(options), m_sink(sink), m_observer(observer), m_termsInUse(plan)
{
    if (!plan.shapes)
        return;
    m_shapeCheck.emplace(plan);
    for (const Triple &triple : options.declarations ? plan.declarations : std::vector<Triple>())
        m_shapeCheck->add(triple, {});
}

std::vector<Digest> Output::digestsOf(const Extraction &extraction)
{
    std::vector<Digest> digests(extraction.triples.size());
    std::ranges::transform(extraction.triples, digests.begin(), digestOfTriple);
    return digests;
}

void Output::write(const Visited &visited, const std::vector<Digest> &digests)
{
    const Extraction &extraction = visited.extraction;
    const bool namesGraphs = m_options.provenance || m_options.namesSources;
    Digest graph;
    for (size_t index = 0, prefetched = 0; index < digests.size(); ++index) {
        if (namesGraphs && (index == 0 || extraction.pageOf[index] != extraction.pageOf[index - 1]))
            graph = enterGraphOf(extraction.pages[extraction.pageOf[index]], visited.retrieved);
        for (constexpr size_t ahead = 12; prefetched < std::min(index + ahead, digests.size());)
            m_written.prefetch(digests[prefetched++]);
        const Triple &triple = extraction.triples[index];
        const bool isNew = write(triple, namesGraphs ? digestOf(graph, digests[index]) : digests[index]);
        if (isNew && m_shapeCheck)
            m_shapeCheck->add(triple,
                              extraction.pageOf.empty() ? visited.url : extraction.pages[extraction.pageOf[index]]);
        // Triples that are kept from an earlier run have no origins.
        if (m_observer.onOrigin)
            m_observer.onOrigin(triple, extraction.origins.empty() ? Origin() : extraction.origins[index], !isNew);
    }
}

/// Describes the graph, the first time, in the default graph.
Digest Output::enterGraphOf(const std::string &url, int64_t retrieved)
{
    static constexpr Namespace prov{"http://www.w3.org/ns/prov#"};
    // A result of version 1 does not name its page.
    if (url.empty()) {
        m_sink.enterGraph({});
        return {};
    }
    const Digest digest = digestOf(addressWithoutSecrets(url, m_plan));
    const Result<std::string> source = iriToWrite(withoutCredentials(url), m_plan);
    const Term graph = Term::iri(m_options.namesSources && source ? *source : m_plan.base + "page-" + digest.hex());
    m_leftOutSource |= !source;
    if (m_options.provenance && m_written.insert(digest)) {
        const QString time = utcTime(retrieved).toString(Qt::ISODate);
        m_sink.enterGraph({});
        write({{graph, rdf("type"), Term::iri(prov("Entity"))},
               {graph, prov("generatedAtTime"), Term::literal(time.toStdString(), xsd("dateTime"))}});
        if (source && isFullIri(*source) && !m_options.namesSources)
            write({{graph, prov("wasDerivedFrom"), Term::iri(*source)}});
    }
    m_sink.enterGraph(graph.text);
    return digest;
}

/// Tells whether the sink got it.
bool Output::write(const Triple &triple, const Digest &digest)
{
    if (m_failure || !m_written.insert(digest))
        return false;
    ++m_tripleCount;
    if (m_options.declarations)
        m_termsInUse.note(triple);
    m_failure = m_sink.write(triple);
    if (m_observer.onTriple)
        m_observer.onTriple(triple);
    return true;
}

void Output::write(const std::vector<Triple> &triples)
{
    for (const Triple &triple : triples)
        write(triple, digestOfTriple(triple));
}

void Output::finish()
{
    if (m_options.provenance || m_options.namesSources)
        m_sink.enterGraph({});
    if (m_options.declarations) {
        write(m_plan.declarations);
        write(m_termsInUse.declarations());
    }
    m_written = {};
    m_shapeCheck.reset();
}

Failure Output::commit()
{
    finish();
    return m_failure ? m_failure : m_sink.commit();
}

Result<QString> Output::commitBeside()
{
    finish();
    return m_failure ? *m_failure : m_sink.commitBeside();
}

} // namespace sowl
