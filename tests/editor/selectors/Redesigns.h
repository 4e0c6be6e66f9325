#pragma once

#include "LayoutTree.h"

/// The redesigns that work on the finished tree. `seed` decides between the ways in which sites do each of them.
namespace layouts {

void addWrappers(Node &body, const std::string &seed);
void renameClassesAndIds(Node &body, const std::string &seed);
void insertBanners(Node &body, const std::string &seed);
void changeTags(Node &body, const std::string &seed);
void rewordLabels(Node &body);

} // namespace layouts
