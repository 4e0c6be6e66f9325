#include "editor/model/results/ResultTexts.h"

#include "editor/authoring/scenario/Catalogue.h"
#include "ontology/Iri.h"

#include <set>

namespace sowl {

Prefixes prefixesFor(const std::vector<Triple> &triples, Prefixes own)
{
    std::set<std::string_view> used;
    for (const Triple &triple : triples) {
        used.insert(namespaceOf(triple.predicate));
        if (rdf.nameOf(triple.predicate) == "type")
            used.insert(namespaceOf(triple.object.text));
    }
    const auto offer = [&](const std::string &prefix, const std::string &space) {
        if (used.contains(space) && !own.has(prefix) && !own.prefixOf(space))
            own.set(prefix, space);
    };
    offer("schema", "http://schema.org/");
    offer("og", "http://ogp.me/ns#");
    for (const CatalogueEntry &entry : catalogue())
        offer(entry.prefix, entry.space);
    // Pages use both of its schemes.
    offer("sdo", "http://schema.org/");
    offer("sdo", "https://schema.org/");
    return own;
}

QString shortNameIn(const CrawlResult &result, const std::string &iri)
{
    const std::string name = result.prefixes.compact(iri);
    return toQt(name.starts_with(result.base) && name != result.base ? name.substr(result.base.size()) : name);
}

QString spelledIn(const CrawlResult &result, const Term &term)
{
    if (term.kind == Term::Kind::Blank)
        return "_:" + toQt(term.text);
    return term.isIri() ? shortNameIn(result, term.text) : toQt(term.text);
}

QString cutOf(const CrawlResult &result)
{
    if (result.progress.triples <= result.triples.size())
        return {};
    return Tr::tr("Only the first %L1 of the run’s %Ln triple(s) are used.", nullptr, int(result.progress.triples))
        .arg(result.triples.size());
}

QString gapsOf(const CrawlResult &result)
{
    QStringList gaps{cutOf(result)};
    if (result.outcome == Outcome::Stopped)
        gaps.append(Tr::tr("The run was stopped before its end."));
    else if (result.outcome != Outcome::Complete)
        gaps.append(Tr::tr("The run had errors, so data may be missing."));
    if (result.progress.leftOut > 0)
        gaps.append(Tr::tr("A preview holds only the first pages."));
    return gaps.join(u' ').trimmed();
}

} // namespace sowl
