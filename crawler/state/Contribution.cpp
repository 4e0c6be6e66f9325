#include "crawler/state/Contribution.h"

#include "crawler/state/Binary.h"

namespace sowl {
namespace {

/// A result begins with these from version 2 on. Version 1 begins with a number, and never spells one like this.
constexpr std::string_view versionTwo("\x80\x00\x02", 3);

void layOutContribution(auto &io, auto &contribution, auto &triples)
{
    io(contribution.visit, contribution.pages, contribution.leadsTo);
    io.list(triples, [&](auto &triple) {
        io.choice(triple.subject.kind, Term::Kind::Blank);
        io(triple.subject.text, triple.predicate);
        io.choice(triple.object.kind, Term::Kind::Literal);
        io(triple.object.text, triple.object.datatype, triple.object.language);
    });
}

void layOutDescription(auto &io, auto &contribution)
{
    io(contribution.templateName, contribution.individual, contribution.caption, contribution.featureCount,
       contribution.isData, contribution.listsRecords, contribution.retrieved, contribution.seal, contribution.flaws,
       contribution.sources, contribution.sourceOf);
}

} // namespace

bool Contribution::isOfDeclarations(const std::string &base) const
{
    return visit == Digest() && !triples.empty()
           && triples.front() == Triple{Term::iri(base), rdf("type"), Term::iri(owl("Ontology"))};
}

void Contribution::dropTriples(const std::function<bool(const Triple &)> &isDropped)
{
    std::vector<uint32_t> rest;
    for (size_t index = 0; index < sourceOf.size(); ++index) {
        if (!isDropped(triples[index]))
            rest.push_back(sourceOf[index]);
    }
    sourceOf = std::move(rest);
    std::erase_if(triples, isDropped);
}

std::string encodeContribution(const Contribution &contribution, const std::vector<Triple> &triples)
{
    BinaryWriter out{std::string(versionTwo)};
    layOutContribution(out, contribution, triples);
    layOutDescription(out, contribution);
    return std::move(out.bytes);
}

std::optional<Contribution> decodeContribution(std::string_view &bytes)
{
    const bool isDescribed = bytes.starts_with(versionTwo);
    BinaryReader in{bytes.substr(isDescribed ? versionTwo.size() : 0)};
    Contribution contribution;
    layOutContribution(in, contribution, contribution.triples);
    if (isDescribed)
        layOutDescription(in, contribution);
    const std::vector<uint32_t> &sourceOf = contribution.sourceOf;
    in.require(sourceOf.empty() || sourceOf.size() == contribution.triples.size());
    in.require(std::ranges::all_of(sourceOf, [&](size_t source) { return source < contribution.sources.size(); }));
    bytes = in.bytes;
    return in.isSound ? std::optional(std::move(contribution)) : std::nullopt;
}

} // namespace sowl
