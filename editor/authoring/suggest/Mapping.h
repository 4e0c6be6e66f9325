#pragma once

#include "editor/authoring/drops/Drop.h"
#include "editor/authoring/learner/Lesson.h"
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
        bool isExample = false;
        bool isConstant = false;             ///< It is the same on all the pages that were read.
        bool isGuess = false;                ///< No word of the page speaks for the term.
        std::optional<std::string> datatype; ///< The user's choice, as the scenario spells it.
    };

    std::optional<Records> records; ///< Without them, the page is about one thing.
    Json selector;                  ///< Of the records.
    Path owner;                     ///< The step that has them already, if one does.
    /// The classes of that step, or of the individual that the page is called for, if the values go to one of these.
    std::optional<Definition::Iris> callerClasses;
    std::string type;
    std::vector<Row> rows;
    NodeId detailLink = noNode;
    Json detailSelector; ///< On a web page, where the link is no row.
    Texts detailAddresses;
    NodeId nextLink = noNode;
    Json pager; ///< The keys of a `paginate` that needs no link, or null.
    Json total;
    bool scrolls = false; ///< The list draws only the rows in view.
    bool followsLink = true;
    bool turnsPages = true;
};

/// What the page could be read as, the likeliest first: each of its lists, and one thing.
std::vector<std::optional<Records>> readingsOfPage(const Drop &drop, const Path &templatePath);
Mapping suggestMapping(const Drop &drop, const Path &templatePath, const std::optional<Records> &records);
/// Its terms are the names of the examples.
Mapping mappingOfLesson(const Drop &drop, const Lesson &lesson);
/// With its name and its hints. The rule must give a value.
FoundField fieldOfExample(const Drop &drop, const SelectorFinder &records, const LearntRule &rule);
/// Tries the fields on the drop's sister pages, and leaves out what never varies.
void confirmMapping(const Drop &drop, Mapping &mapping);
/// Those that its values go to.
Definition::Iris classesOf(const Drop &drop, const Mapping &mapping);
/// Chooses the properties again, for the mapping's class.
void matchProperties(const Drop &drop, Mapping &mapping);
/// What the user should know of the terms that were chosen, and of the fields that were left out.
QStringList remarksOn(const Drop &drop, const Mapping &mapping);
bool isNewTerm(const Drop &drop, const std::string &term);

} // namespace sowl
