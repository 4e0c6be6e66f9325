#include "crawler/output/TermsInUse.h"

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

} // namespace sowl
