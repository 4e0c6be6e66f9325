#include "editor/model/results/ResultTexts.h"

#include "editor/model/results/CrawlResult.h"

namespace sowl {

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
