#pragma once

#include "crawler/base/Json.h"
#include "ontology/Vocabulary.h"

namespace sowl {

/// The choices of a key, or the terms and names that it may hold.
QStringList completionsOf(std::string_view shape, std::string_view key, const Json &scenario,
                          const Vocabulary &vocabulary);

} // namespace sowl
