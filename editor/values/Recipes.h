#pragma once

#include "editor/values/Marking.h"

namespace sowl {

/// A form between two landmarks.
struct Recipe
{
    const PartForm *form;
    const Landmark *before;
    const Landmark *after;
    double cost;
};

/// The cheapest first. They point into the arguments.
std::vector<Recipe> recipesOf(const std::vector<PartForm> &forms, const std::vector<Landmark> &befores,
                              const std::vector<Landmark> &afters);

struct RecipeSpelling
{
    QString pattern;
    double cost = 0;
};

/// A recipe may fit a text in several places. These take the only one, else the first, the last, the second and so on.
std::vector<RecipeSpelling> spellingsOf(const Recipe &recipe);

} // namespace sowl
