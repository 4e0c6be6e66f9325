#pragma once

#include "editor/authoring/learner/Field.h"
#include "ontology/Vocabulary.h"

namespace sowl {

/// An individual that a record has to hold some of its values, as a product has an offer for its price.
struct Holder
{
    std::string relation;
    std::string type;
};

/// If `property` is not meant for these classes, but for what one of their properties is named after.
std::optional<Holder> holderOf(const Vocabulary &vocabulary, const Definition::Iris &classes,
                               const std::string &property);
/// The class that most others are below, such as `schema:Thing`; empty if there is none.
std::string topClassOf(const Vocabulary &vocabulary);

/// Finds the terms of the loaded ontologies for a page's fields, by label, comment, domain and range.
class TermMatcher
{
public:
    TermMatcher(const Vocabulary &vocabulary, const std::vector<FoundField> &fields);

    /// The class that the hints name and whose own properties fit the fields; empty if too little speaks for any.
    std::string bestClass(const std::vector<FoundField::Hint> &hints) const;
    struct Property
    {
        std::string iri;      ///< Empty if none fits.
        bool isNamed = false; ///< The page has a word for it. Else it only suits what the values look like.
    };
    /// One for each field, each used once.
    std::vector<Property> propertiesFor(const Definition::Iris &classes) const;

private:
    struct Match
    {
        size_t field;
        std::string property;
        Definition::Iris domains; ///< Empty if it goes on anything.
        double score;
        bool isPlainValue = false; ///< It needs no individual of its own.
    };

    void addMatch(const FoundField &field, Match match);
    void addMatchByComment(const FoundField &field, size_t index);
    /// The best of the matches that `fits` takes, with no field or property twice.
    void choose(std::vector<const Match *> &chosen, const std::function<bool(const Match &)> &fits) const;
    std::vector<const Match *> chooseFor(const Definition::Iris &classes) const;

    const Vocabulary &m_vocabulary;
    const std::string m_top;
    size_t m_fieldCount;
    std::vector<Match> m_matches; ///< The best first.
};

} // namespace sowl
