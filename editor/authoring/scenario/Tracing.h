#pragma once

#include "crawler/extract/Extraction.h"

// Runs the crawler's interpreter on the open page, to see what steps would do there.
namespace sowl {

struct Tracing
{
    Trace steps;
    Problems problems;
};

/// Runs the template that loads the page of `node`.
Tracing traceOnPage(Json scenario, const Path &node, Page &page);
/// The scenario with all switched off that neither is `step` nor leads to it.
Json narrowedTo(Json scenario, const Path &step);
/// The elements on which the steps of `owner` run, in document order.
Items contextsUnder(Json scenario, const Path &owner, Page &page);

} // namespace sowl
