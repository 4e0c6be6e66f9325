#pragma once

#include "editor/authoring/values/Marking.h"

namespace sowl {

/// A form between two landmarks.
struct Recipe
{
    const PartForm *form;
    const TextLandmark *before;
    const TextLandmark *after;
    double cost;
};

/// The cheapest first. They point into the arguments.
std::vector<Recipe> recipesOf(const std::vector<PartForm> &forms, const std::vector<TextLandmark> &befores,
                              const std::vector<TextLandmark> &afters);

struct RecipeSpelling
{
    QString pattern;
    double cost = 0;
};

/// A recipe may fit a text in several places. These take the only one, else the first, the last, the second and so on.
std::vector<RecipeSpelling> spellingsOf(const Recipe &recipe);

} // namespace sowl
