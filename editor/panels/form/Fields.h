#pragma once

#include "crawler/scenario/Shapes.h"
#include "editor/panels/form/Inputs.h"
#include "ontology/Vocabulary.h"

namespace sowl {

/// What may be typed under a key.
using Completions = std::function<QStringList(std::string_view shape, std::string_view key)>;

/// The choices of a key, or the terms and names that it may hold.
QStringList completionsOf(std::string_view shape, std::string_view key, const Json &scenario,
                          const Vocabulary &vocabulary);

/// The input for one key of the scenario language, by its kind.
QWidget *makeField(const Shape &shape, const Key &key, const Json &value, const Setter &set,
                   const Completions &completions);

/// Sets a key as the user typed it. A step that now looks elsewhere loses the fingerprint of what it matched.
void setTypedKey(Json &root, const Path &object, const std::string &key, const Json &value);

/// Whether the field needs the form's whole width.
bool isWideField(const Key &key, const Json &value);

} // namespace sowl
