// What could take the place of a step after a redesign.
#pragma once

#include "editor/authoring/learner/Survey.h"
#include "editor/authoring/repair/Fingerprints.h"

namespace sowl {

struct Candidate
{
    Json step; ///< With the new selector, and the new way to cut its text.
    Items matches;
    Column values;
    Fingerprint print;
    double score = 0;
};

/// A step that has a fingerprint.
struct CheckedStep
{
    CheckedStep(const SelectorFinder &finder, Path stepPath, const Json &json);

    Path path;
    Fingerprint print;
    Candidate present; ///< The step as it is.
    QString cause;     ///< Empty if it looks sound.
    std::vector<Candidate> candidates;

    bool isPager() const;
    bool isField() const { return !print.isOfRecords && !isPager(); }
    bool isList() const { return print.isOfRecords && print.most > 1 && print.pieces > 1; }
};

/// Searches one set of contexts, as a draft would, and scores what it finds by a step's fingerprint and name.
class CandidateFinder
{
public:
    CandidateFinder(const Survey &survey, const SelectorFinder &finder) : m_survey(survey), m_finder(finder) {}

    /// The step's present matches are among them, if it has any.
    std::vector<Candidate> candidatesFor(const CheckedStep &checked);

private:
    std::vector<Candidate> listsFor(const CheckedStep &checked) const;
    std::vector<Candidate> elementsFor(const CheckedStep &checked) const;
    Nodes likelyNodesFor(const CheckedStep &checked) const;
    void addLearntFields(const CheckedStep &checked, std::vector<Candidate> &candidates);

    const Survey &m_survey;
    const SelectorFinder &m_finder;
    std::optional<std::vector<FoundField>> m_fields;
};

} // namespace sowl
