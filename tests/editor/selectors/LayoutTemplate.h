#pragma once

#include "Layouts.h"

namespace layouts {

/// The redesigns that a site makes in its templates, its build or its data.
struct TemplateChanges
{
    bool isRebuilt = false;
    bool isReordered = false;
    bool lacksFields = false;
    bool hasNewField = false;
};

/// The page's HTML, with the markers still in it.
std::string fillTemplate(const Layout &layout, int pageNumber, const TemplateChanges &changes);

/// Stands in for chance, and is the same on every machine.
uint32_t hashOf(std::string_view text);
/// Keeps empty pieces, but an empty text has none.
std::vector<std::string> split(std::string_view text, char separator);
/// The lines of a file under tests/fixtures/layouts.
std::vector<std::string> readLines(const std::string &path);

} // namespace layouts
