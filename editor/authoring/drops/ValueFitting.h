#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

struct Locale;

/// Gives a `value-of` the first datatype of its property's range, or none for text.
void setTypeByRange(Drop &drop, const Path &step);

/// Gives a `value-of` whose property has no range the datatype that its values are written in, if there is one.
void guessDatatype(Drop &drop, const Path &step, bool isCode);

/// The same, unless an ontology gives the property a range.
void guessDatatypeIfOpen(Drop &drop, const Path &step);

/// Makes a `value-of` read what the open page really has: it picks the datatype of the range and the locale that the
/// values fit, and takes a number out of its words. What the user has set herself stays.
void fitValues(Drop &drop, const Path &step);

/// Those that a menu offers, each with its name.
std::vector<std::pair<QString, std::string>> usualDatatypes();
/// Gives a `value-of` that datatype, as the scenario spells it, with the locale and the part of the text that fit it.
void readAsDatatype(Drop &drop, const Path &step, const std::string &type);

/// Its own, or the likeliest one for the open page.
std::shared_ptr<const Locale> localeOfStep(const Drop &drop, const Path &step);

} // namespace sowl
