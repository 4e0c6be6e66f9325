// Texts that name the individuals of a property's range, as `In stock` names `schema:InStock`.
#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Whether most of the texts begin with the name of such an individual.
bool nameMembers(const Vocabulary &vocabulary, const std::string &property, const Texts &texts);
/// If they do, makes the `value-of` give those individuals, also the ones that this page does not name.
bool mapToMembers(Drop &drop, const Path &step, const std::string &property, const Texts &texts);

} // namespace sowl
