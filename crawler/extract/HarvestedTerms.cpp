#include "crawler/extract/HarvestedTerms.h"

#include "crawler/base/Problem.h"
#include "crawler/base/TripleDigest.h"
#include "crawler/plan/Plan.h"
#include "crawler/plan/Secrets.h"
#include "ontology/IriReference.h"
#include "ontology/RdfReader.h"

#include <set>
#include <unordered_map>

namespace sowl {
namespace {

Failure replace(std::string &text, Result<std::string> settled)
{
    if (!settled)
        return settled.error();
    text = std::move(*settled);
    return {};
}

Failure settleIri(std::string &iri, const Plan &plan)
{
    const std::string &schemaOrg = plan.harvesting->schemaOrg;
    if (const std::string_view part = schemaOrg.empty() ? "" : schemaOrgPartOf(iri); !part.empty())
        iri.replace(0, part.size(), schemaOrg);
    return replace(iri, iriToWrite(iri, plan));
}

Failure settleLiteral(Term &literal, const Plan &plan, std::set<std::string> &wrongTags)
{
    if (xsd.nameOf(literal.datatype) == "string" || rdf.nameOf(literal.datatype) == "langString"
        || !literal.language.empty())
        literal.datatype.clear();
    std::ranges::replace(literal.language, '_', '-');
    if (!literal.language.empty() && !isLanguageTag(literal.language))
        wrongTags.insert(std::exchange(literal.language, {}));
    if (Failure failure = literal.datatype.empty() ? Failure() : settleIri(literal.datatype, plan))
        return failure;
    return replace(literal.text, textToWrite(std::move(literal.text), plan));
}

/// One address may give several documents, as after a form or a click, so the content has a part in the labels.
void keepBlankNodesApart(std::vector<Triple> &triples, Digest scope)
{
    std::unordered_map<std::string, std::string> numbers;
    std::vector<Term *> blanks;
    for (Triple &triple : triples) {
        for (Term *term : {&triple.subject, &triple.object}) {
            if (term->isBlank()) {
                term->text = numbers.try_emplace(term->text, std::to_string(numbers.size())).first->second;
                blanks.push_back(term);
            }
        }
    }
    for (const Triple &triple : triples) {
        if (triple.subject.isBlank() || triple.object.isBlank())
            scope = digestOf(scope, digestOfTriple(triple));
    }
    const std::string prefix = 'n' + scope.hex() + 'x';
    for (Term *term : blanks)
        term->text.insert(0, prefix);
}

/// A label holds in all pieces of a document, and the piece's content in none.
void labelBlankNodes(std::vector<Triple> &triples, const Digest &scope, size_t piece)
{
    for (Triple &triple : triples) {
        for (Term *term : {&triple.subject, &triple.object}) {
            if (term->isBlank())
                term->text =
                    'n' + digestOf(scope, term->text, uint64_t(isMadeUpLabel(term->text) ? piece + 1 : 0)).hex();
        }
    }
}

} // namespace

std::string_view schemaOrgPartOf(std::string_view iri)
{
    for (const std::string_view start :
         {"http://schema.org/", "https://schema.org/", "http://www.schema.org/", "https://www.schema.org/"}) {
        if (iri.starts_with(start))
            return start;
    }
    return {};
}

void settleTerms(Extracted &extracted, std::string_view url, std::string_view extractor, const Plan &plan,
                 std::optional<size_t> piece)
{
    constexpr size_t mostWarnings = 50;
    std::set<std::string> wrongTags;
    const auto settle = [&](Term &term) {
        if (term.isLiteral())
            return settleLiteral(term, plan, wrongTags);
        return term.isIri() ? settleIri(term.text, plan) : Failure();
    };
    std::set<QString> causes;
    std::vector<Triple> kept;
    kept.reserve(extracted.triples.size());
    for (Triple &triple : extracted.triples) {
        Failure failure = settle(triple.subject);
        if (!failure)
            failure = settleIri(triple.predicate, plan);
        if (!failure)
            failure = settle(triple.object);
        if (!failure)
            kept.push_back(std::move(triple));
        else if (causes.size() < mostWarnings && causes.insert(failure->message).second)
            extracted.warnings += failure->message;
    }
    extracted.triples = std::move(kept);
    for (const std::string &tag : wrongTags)
        extracted.warnings += Tr::tr("%1 is no language tag, so its texts have none").arg(quote(tag));
    const Digest scope = digestOf(addressWithoutSecrets(url, plan), extractor);
    if (piece)
        labelBlankNodes(extracted.triples, scope, *piece);
    else
        keepBlankNodesApart(extracted.triples, scope);
}

} // namespace sowl
