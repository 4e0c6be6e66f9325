#pragma once

#include "editor/authoring/suggest/FieldFinding.h"
#include "ontology/Vocabulary.h"

namespace sowl {

/// Finds the terms of the loaded ontologies for a page's fields, by label, domain and range.
class TermMatcher
{
public:
    TermMatcher(const Vocabulary &vocabulary, const std::vector<FoundField> &fields);

    /// The class that the hints name and whose properties fit the fields best; empty if there is none.
    std::string bestClass(const std::vector<FoundField::Hint> &hints) const;
    /// An IRI for each field, each used once; empty where none fits.
    std::vector<std::string> propertiesFor(const Definition::Iris &classes) const;

private:
    struct Match
    {
        size_t field;
        std::string property;
        Definition::Iris domains;
        double score;
    };

    /// The matches that hold for these classes, with their ancestors.
    std::vector<const Match *> chooseFor(const Definition::Iris &classes) const;

    const Vocabulary &m_vocabulary;
    size_t m_fieldCount;
    std::vector<Match> m_matches; ///< The best first.
};

} // namespace sowl
