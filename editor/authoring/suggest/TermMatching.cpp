#include "editor/authoring/suggest/TermMatching.h"

#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

constexpr double weakestMatch = 0.68;

double likenessOf(const std::vector<FoundField::Hint> &hints, const std::vector<Phrase> &names)
{
    double best = 0;
    for (const FoundField::Hint &hint : hints) {
        for (const Phrase &name : names)
            best = std::max(best, hint.weight * sowl::likenessOf(hint.phrase, name));
    }
    return best;
}

std::vector<Phrase> namesOf(const Definition &term)
{
    std::vector<Phrase> names{phraseOf(std::string(localName(term.iri)))};
    for (const QString &label : term.labels) {
        if (Phrase phrase = phraseOf(label.toStdString()); !contains(names, phrase))
            names.push_back(std::move(phrase));
    }
    return names;
}

/// An ontology also mentions the terms of others, and says nothing of them.
bool isOffered(const Definition &term)
{
    const bool isDescribed = !term.labels.isEmpty() || !term.comments.isEmpty() || !term.domains.empty()
                             || !term.ranges.empty() || !term.superClasses.empty()
                             || term.types.contains(owl("DatatypeProperty"))
                             || term.types.contains(owl("ObjectProperty"));
    return isDescribed && !term.isDeprecated && rdf.nameOf(term.iri).empty() && owl.nameOf(term.iri).empty();
}

/// 0 if the field's values cannot be the property's.
double fitOfRange(const Range &range, const FoundField &field)
{
    if (field.isAddress())
        return range.link || !range.classes.empty() ? 1 : 0.8;
    const auto hasDigits = [](const std::string &sample) { return std::ranges::any_of(sample, isDigit); };
    const bool areFigures = 2 * size_t(std::ranges::count_if(field.samples, hasDigits)) > field.samples.size()
                            || field.attribute == "class";
    if (contains(range.datatypes, ""))
        return 1;
    if (!range.datatypes.empty())
        return areFigures && !contains(range.datatypes, xsd("boolean")) ? 1.05 : 0;
    if (range.classes.empty())
        return field.samples.front().find_first_of("@/") != std::string::npos ? 1 : 0;
    // A name may stand for an individual, and a number does not.
    return field.isTitle || (areFigures && field.samples.front().size() < 12) ? 0 : 0.95;
}

} // namespace

TermMatcher::TermMatcher(const Vocabulary &vocabulary, const std::vector<FoundField> &fields)
    : m_vocabulary(vocabulary), m_fieldCount(fields.size())
{
    for (const Definition *property : vocabulary.terms(TermKind::Property)) {
        const std::vector<Phrase> names = namesOf(*property);
        // A column is often called by the class of what is in it, as `Department` is for `worksIn`.
        const bool hasOneRange = property->ranges.size() == 1 && property->types.contains(owl("ObjectProperty"));
        const Definition *range = hasOneRange ? vocabulary.find(*property->ranges.begin()) : nullptr;
        const std::vector<Phrase> rangeNames = range ? namesOf(*range) : std::vector<Phrase>();
        for (size_t index = 0; index < fields.size() && isOffered(*property); ++index) {
            double score = std::max(likenessOf(fields[index].hints, names),
                                    fields[index].isTitle ? 0 : 0.8 * likenessOf(fields[index].hints, rangeNames));
            score *= score >= weakestMatch ? fitOfRange(vocabulary.rangeOf(property->iri), fields[index]) : 0;
            if (score < weakestMatch)
                continue;
            Definition::Iris domains = vocabulary.domainsOf(property->iri);
            // One that is meant for the class says more than one that goes anywhere.
            score += domains.empty() ? 0 : 0.03;
            m_matches.push_back({index, property->iri, std::move(domains), score});
        }
    }
    std::ranges::stable_sort(m_matches, std::greater(), &Match::score);
}

std::vector<const TermMatcher::Match *> TermMatcher::chooseFor(const Definition::Iris &classes) const
{
    Definition::Iris all = m_vocabulary.withAncestors(classes, TermKind::Class);
    all.insert({owl("Thing"), rdfs("Resource")});
    std::vector<const Match *> chosen;
    for (const Match &match : m_matches) {
        const bool fits = match.domains.empty() || std::ranges::any_of(match.domains, [&](const auto &domain) {
                              return all.contains(domain);
                          });
        const auto clashes = [&](const Match *other) {
            return other->field == match.field || other->property == match.property;
        };
        if (fits && std::ranges::none_of(chosen, clashes))
            chosen.push_back(&match);
    }
    return chosen;
}

std::string TermMatcher::bestClass(const std::vector<FoundField::Hint> &hints) const
{
    const auto worthOf = [this](const Definition::Iris &classes) {
        double worth = 0;
        for (const Match *match : chooseFor(classes))
            worth += match->score * match->score;
        return worth;
    };
    std::string best;
    double bestScore = worthOf({}) + 0.2;
    for (const Definition *candidate : m_vocabulary.terms(TermKind::Class)) {
        const double likeness = likenessOf(hints, namesOf(*candidate));
        const auto depth = double(m_vocabulary.withAncestors({candidate->iri}, TermKind::Class).size());
        // Among equals the most general, unless the page names one.
        const double score =
            worthOf({candidate->iri}) + (likeness >= weakestMatch - 0.1 ? 2 * likeness : -0.15 * depth);
        if (score > bestScore && isOffered(*candidate))
            std::tie(best, bestScore) = std::pair(candidate->iri, score);
    }
    return best;
}

std::vector<std::string> TermMatcher::propertiesFor(const Definition::Iris &classes) const
{
    std::vector<std::string> properties(m_fieldCount);
    for (const Match *match : chooseFor(classes))
        properties[match->field] = match->property;
    return properties;
}

} // namespace sowl
