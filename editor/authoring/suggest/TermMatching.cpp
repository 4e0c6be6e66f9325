#include "editor/authoring/suggest/TermMatching.h"

#include "editor/authoring/drops/Members.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <cmath>

namespace sowl {
namespace {

constexpr double weakestMatch = 0.68;
constexpr double weakestClassName = 0.58;
/// Only a name that says so plainly is worth another individual.
constexpr double weakestHeldMatch = 0.8;
/// For a column that is called by the class of what is in it, as `Department` is for `worksIn`.
constexpr double trustInRange = 0.8;
constexpr double trustInImplied = 0.9;
/// A match below this rests on what the values look like, which says nothing of their class.
constexpr double tellingMatch = 0.86;
/// One that is meant for the class says more than one that goes anywhere.
constexpr double worthOfDomain = 0.03;
constexpr double worthOfClassName = 3;
/// Among equals, the most general class.
constexpr double costOfDepth = 0.02;
/// The more classes there are, the better one fits by chance. This is for each factor of e.
constexpr double chanceFit = 0.27;
constexpr size_t mostDomainsOfHeld = 4;
constexpr size_t wordsOfDefinition = 8;
constexpr size_t shortNumber = 12;

/// How well values suit a range that is not just their own.
namespace fit {
constexpr double addressAsText = 0.8;
constexpr double figuresAsNumbers = 1.05;
constexpr double nameAsIndividual = 0.95;
} // namespace fit

/// A name must say no more than the hint: `previousStartDate` is not a start date. Only the words of `implied` may
/// stand in it unasked, as in `recipeCategory`.
double likenessOf(const FoundField::Hint &hint, Phrase name, const Phrase &implied)
{
    const auto isHinted = [&](const std::string &word) { return sowl::likenessOf(Phrase{word}, hint.phrase) > 0; };
    std::erase_if(name, [&](const std::string &word) { return contains(implied, word) && !isHinted(word); });
    return std::ranges::all_of(name, isHinted) ? hint.weight * sowl::likenessOf(hint.phrase, name) : 0;
}

double likenessOf(const std::vector<FoundField::Hint> &hints, const std::vector<Phrase> &names,
                  const Phrase &implied = {})
{
    double best = 0;
    for (const FoundField::Hint &hint : hints) {
        for (const Phrase &name : names)
            best = std::max(best, likenessOf(hint, name, implied));
    }
    return best;
}

std::vector<Phrase> namesOf(const Definition &term)
{
    std::vector<Phrase> names{phraseOf(std::string(localName(term.iri)))};
    for (const QString &label : term.labels.values() + term.synonyms) {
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
    // The page has used the term itself.
    if (field.isEmbedded)
        return 1;
    if (field.isAddress())
        return range.link || !range.classes.empty() ? 1 : fit::addressAsText;
    const auto hasDigits = [](const std::string &sample) { return std::ranges::any_of(sample, isDigit); };
    const bool areFigures = 2 * size_t(std::ranges::count_if(field.samples, hasDigits)) > field.samples.size()
                            || field.attribute == "class";
    if (contains(range.datatypes, ""))
        return 1;
    if (!range.datatypes.empty())
        return areFigures && !contains(range.datatypes, xsd("boolean")) ? fit::figuresAsNumbers : 0;
    if (range.classes.empty())
        return field.samples.front().find_first_of("@/") != std::string::npos ? 1 : 0;
    // A name may stand for an individual, and a number does not.
    return field.isTitle || (areFigures && field.samples.front().size() < shortNumber) ? 0 : fit::nameAsIndividual;
}

bool sharesAny(const Definition::Iris &some, const Definition::Iris &others)
{
    return std::ranges::any_of(some, [&](const std::string &iri) { return others.contains(iri); });
}

/// A datatype or a list of constants is no class for records.
bool isClassOfThings(const Definition &type, const Definition::Iris &ancestors)
{
    const auto isDatatype = [](const std::string &iri) {
        return nameInSchemaOrg(iri) == "DataType" || iri == rdfs("Datatype");
    };
    return std::ranges::none_of(type.types, isDatatype) && std::ranges::none_of(ancestors, [](const std::string &iri) {
               return isOneOf(nameInSchemaOrg(iri), {"Text", "Number", "Enumeration"}) || iri == rdfs("Literal")
                      || iri == rdfs("Class");
           });
}

} // namespace

std::optional<Holder> holderOf(const Vocabulary &vocabulary, const Definition::Iris &classes,
                               const std::string &property)
{
    const Definition::Iris all = vocabulary.withAncestors(classes, TermKind::Class);
    // One that many classes have is no more the holder's than the record's.
    const size_t domains = vocabulary.domainsOf(property).size();
    if (vocabulary.fits(property, all) || domains == 0 || domains > mostDomainsOfHeld)
        return {};
    for (const Definition *relation : vocabulary.terms(TermKind::Property)) {
        if (!vocabulary.fits(relation->iri, all))
            continue;
        for (const std::string &type : relation->ranges) {
            if (phraseOf(std::string(localName(type))) == phraseOf(std::string(localName(relation->iri)))
                && vocabulary.fits(property, vocabulary.withAncestors({type}, TermKind::Class)))
                return Holder{relation->iri, type};
        }
    }
    return {};
}

std::string topClassOf(const Vocabulary &vocabulary)
{
    const std::vector<const Definition *> classes = vocabulary.terms(TermKind::Class);
    std::map<std::string, size_t> below;
    for (const Definition *one : classes) {
        for (const std::string &ancestor : vocabulary.withAncestors(one->superClasses, TermKind::Class))
            ++below[ancestor];
    }
    const auto top = std::ranges::max_element(below, {}, [](const auto &entry) { return entry.second; });
    return top != below.end() && 3 * top->second > 2 * classes.size() && vocabulary.find(top->first) ? top->first
                                                                                                     : std::string();
}

TermMatcher::TermMatcher(const Vocabulary &vocabulary, const std::vector<FoundField> &fields)
    : m_vocabulary(vocabulary), m_top(topClassOf(vocabulary)), m_fieldCount(fields.size())
{
    for (const Definition *property : vocabulary.terms(TermKind::Property)) {
        const std::vector<Phrase> names = namesOf(*property);
        const bool hasOneRange = property->ranges.size() == 1 && property->types.contains(owl("ObjectProperty"));
        const Definition *range = hasOneRange ? vocabulary.find(*property->ranges.begin()) : nullptr;
        const std::vector<Phrase> rangeNames = range ? namesOf(*range) : std::vector<Phrase>();
        const Phrase implied =
            property->domains.size() == 1 ? phraseOf(std::string(localName(*property->domains.begin()))) : Phrase();
        for (size_t index = 0; index < fields.size() && isOffered(*property); ++index) {
            const FoundField &field = fields[index];
            // `subjectOf` says the opposite of `Subject`.
            if (property->iri.ends_with("Of") && !field.isEmbedded && field.hasCaption
                && !toLower(field.name).ends_with("of"))
                continue;
            const double byRange = field.isTitle ? 0 : trustInRange * likenessOf(field.hints, rangeNames);
            addMatch(field, {index,
                             property->iri,
                             {},
                             std::max({likenessOf(field.hints, names),
                                       trustInImplied * likenessOf(field.hints, names, implied), byRange})});
        }
    }
    for (size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].hasCaption && std::ranges::count(m_matches, index, &Match::field) == 0)
            addMatchByComment(fields[index], index);
    }
    std::ranges::stable_sort(m_matches, std::greater(), &Match::score);
}

void TermMatcher::addMatch(const FoundField &field, Match match)
{
    if (match.score < weakestMatch)
        return;
    const Range range = m_vocabulary.rangeOf(match.property);
    match.score *= fitOfRange(range, field);
    if (match.score < weakestMatch)
        return;
    match.isPlainValue = !range.datatypes.empty() || nameMembers(m_vocabulary, match.property, field.samples);
    match.domains = m_vocabulary.domainsOf(match.property);
    match.score += match.domains.empty() ? 0 : worthOfDomain;
    if (sharesAny(match.domains, {m_top, owl("Thing"), rdfs("Resource")}))
        match.domains.clear();
    m_matches.push_back(std::move(match));
}

/// A term may have a code for its name. Its comment is evidence if no other property's begins with those words.
void TermMatcher::addMatchByComment(const FoundField &field, size_t index)
{
    const Phrase caption = phraseOf(field.name);
    std::vector<const Definition *> properties = m_vocabulary.terms(TermKind::Property);
    std::erase_if(properties, [&](const Definition *property) {
        return std::ranges::none_of(property->comments, [&](const QString &comment) {
            const Phrase start = phraseOf(comment.section(u' ', 0, wordsOfDefinition - 1).toStdString());
            return !std::ranges::search(start, caption).empty();
        });
    });
    if (properties.size() == 1 && isOffered(*properties.front()))
        addMatch(field, {index, properties.front()->iri, {}, weakestMatch});
}

void TermMatcher::choose(std::vector<const Match *> &chosen, const std::function<bool(const Match &)> &fits) const
{
    for (const Match &match : m_matches) {
        const auto clashes = [&](const Match *other) {
            return other->field == match.field || other->property == match.property;
        };
        if (std::ranges::none_of(chosen, clashes) && fits(match))
            chosen.push_back(&match);
    }
}

std::vector<const TermMatcher::Match *> TermMatcher::chooseFor(const Definition::Iris &classes) const
{
    const Definition::Iris all = m_vocabulary.withAncestors(classes, TermKind::Class);
    const Definition::Iris required = m_vocabulary.requiredOf(all);
    std::vector<const Match *> chosen;
    if (!required.empty())
        choose(chosen, [&](const Match &match) { return required.contains(match.property); });
    choose(chosen, [&](const Match &match) { return match.domains.empty() || sharesAny(match.domains, all); });
    return chosen;
}

std::string TermMatcher::bestClass(const std::vector<FoundField::Hint> &hints) const
{
    const std::vector<const Definition *> classes = m_vocabulary.terms(TermKind::Class);
    const double chance = chanceFit * std::log(double(classes.size() + 1));
    // Among many classes, any word names one, and any date fits one.
    const bool areMany = chance > 1;
    const auto worthOf = [&](const Definition::Iris &types) {
        double worth = 0;
        for (const Match *match : chooseFor(types))
            worth += areMany && match->score < tellingMatch ? 0 : match->score * match->score;
        return worth;
    };
    std::vector<FoundField::Hint> telling = hints;
    std::erase_if(telling, [&](const FoundField::Hint &hint) { return areMany && !hint.namesThing; });
    const double ofAny = worthOf({});
    std::string best;
    double bestScore = chance;
    for (const Definition *candidate : classes) {
        const Definition::Iris ancestors = m_vocabulary.withAncestors({candidate->iri}, TermKind::Class);
        const double likeness = likenessOf(telling, namesOf(*candidate));
        const double byFields = (worthOf({candidate->iri}) - ofAny) / std::max(1.0, chance);
        const double score = (likeness >= weakestClassName ? worthOfClassName * likeness : 0) + byFields
                             - costOfDepth * double(ancestors.size());
        if (score > bestScore && candidate->iri != m_top && isOffered(*candidate)
            && isClassOfThings(*candidate, ancestors))
            std::tie(best, bestScore) = std::pair(candidate->iri, score);
    }
    return best;
}

std::vector<TermMatcher::Property> TermMatcher::propertiesFor(const Definition::Iris &classes) const
{
    std::vector<const Match *> chosen = chooseFor(classes);
    choose(chosen, [&](const Match &match) {
        return match.score >= weakestHeldMatch && match.isPlainValue && holderOf(m_vocabulary, classes, match.property);
    });
    std::vector<Property> properties(m_fieldCount);
    for (const Match *match : chosen)
        properties[match->field] = {match->property, match->score >= tellingMatch};
    return properties;
}

} // namespace sowl
