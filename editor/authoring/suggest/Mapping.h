#pragma once

#include "editor/authoring/drops/Drop.h"
#include "editor/authoring/selectors/Records.h"
#include "editor/authoring/suggest/TermMatching.h"

namespace sowl {

/// The steps that are suggested for a page, as the user may change them before they are made.
struct Mapping
{
    struct Row
    {
        FoundField field;
        std::string term; ///< As the scenario spells it. A bare name that no ontology has becomes a new term.
        bool isWanted = true;
        bool isChosen = false; ///< The user typed the term, so it stays.
    };

    std::optional<Records> records; ///< Without them, the page is about one thing.
    Path owner;                     ///< The step that has them already, if one does.
    /// The classes of that step, or of the individual that the page is called for, if the values go to one of these.
    std::optional<Definition::Iris> callerClasses;
    std::string type;
    std::vector<Row> rows;
    NodeId detailLink = noNode;
    NodeId nextLink = noNode;
    bool followsLink = true;
    bool turnsPages = true;
};

/// What the page could be read as, the likeliest first: each of its lists, and one thing.
std::vector<std::optional<Records>> readingsOfPage(const Drop &drop, const Path &templatePath);
Mapping suggestMapping(const Drop &drop, const Path &templatePath, const std::optional<Records> &records);
/// Chooses the properties again, for the mapping's class.
void matchProperties(const Drop &drop, Mapping &mapping);
bool isNewTerm(const Drop &drop, const std::string &term);

struct MappingSteps
{
    Path selection;
    std::vector<Path> ofRows; ///< Empty for a row that is not wanted.
};

/// Adds the steps, and the terms that are new. All terms must be ones that the scenario can spell.
MappingSteps applyMapping(Drop &drop, const Path &templatePath, const Mapping &mapping);

} // namespace sowl
