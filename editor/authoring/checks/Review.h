#pragma once

#include "crawler/extract/Extraction.h"
#include "editor/authoring/checks/TermFacts.h"
#include "editor/authoring/checks/TracedTriples.h"

// Puts all checks together into the one list that the user sees.
namespace sowl {

/// What is wrong with the triples and the problems of a run or of a page.
struct Review
{
    Json scenario; ///< As it was then.
    Complaints complaints;
    std::set<Path> givingSteps; ///< Those that gave a triple.
    std::string address;        ///< Of the page, if it is of one.
    std::set<Path> triedSteps;  ///< Those that ran on that page just as in a run.
};

struct ReviewedPage
{
    const Page &page;
    const Trace &trace;
    bool isOfTemplate = false; ///< The steps were made on it, or start there.
};

Review reviewRun(const TracedTriples &traced, const Problems &problems, const TermFacts &facts,
                 const std::atomic<bool> &stop);
/// It says nothing of steps that need a script or an event, since those have not run.
Review reviewPage(const TracedTriples &traced, Problems problems, const ReviewedPage &reviewed, const TermFacts &facts,
                  const std::atomic<bool> &stop);
/// What needs no page. `faults` are the compiler's, and `ofOntologies` those of loading the imports.
Complaints reviewScenario(const Json &scenario, const Plan &plan, const Problems &faults, const Problems &ofOntologies,
                          const TermFacts &facts);

/// Says each thing once, the gravest first. What `run` says of another scenario is marked, and comes last.
Complaints listComplaints(const Json &scenario, Complaints ofScenario, const Review &page, const Review &run);

} // namespace sowl
