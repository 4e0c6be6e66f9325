#pragma once

#include "crawler/base/Json.h"
#include "tests/editor/selectors/Layouts.h"

// Builds scenarios on the benchmark's pages with the editor's own drops, and checks what the crawler makes of them.
namespace layouts {

/// One example for the records and for each field, and a second where the first page shows a fault.
sowl::Json pickAsAUser(const Layout &layout, const ExtractorInput &input);
/// The baseline: `:nth-child` all the way down, less the steps in which the records differ.
sowl::Json absolutePaths(const Layout &layout, const ExtractorInput &input);
/// With every first proposal accepted.
sowl::Json repaired(sowl::Json scenario, const ExtractorInput &input);
bool pagerHolds(const ExtractorInput &first, const ExtractorInput &second);

struct FieldReading
{
    bool isExact = true; ///< Each record has just its own values, and nothing else has any.
    bool hasWrongValues = false;
    bool isWarnedOf = false; ///< A warning names its step, or that of its records.
    QString detail;
};

using Reading = std::map<std::string, FieldReading>;

Reading read(const sowl::Json &scenario, const Layout &layout, const ExtractorInput &input);
QString selectorsOf(const sowl::Json &scenario, const Field &field);

struct Suggested
{
    struct Count
    {
        int right = 0;
        int all = 0;
    };

    Count records;
    Count fields;
    Count links;
    Count pagers;
    QString detail;
};

/// What the first suggestion gets right, with no ontology.
Suggested suggestOn(const Layout &layout, const ExtractorInput &input);

} // namespace layouts
