#pragma once

#include "crawler/base/Json.h"

// The scripts of `scripts/`, and how they are called.
namespace sowl {

/// Names are those of resources, such as `scripts/tree`.
QString sourceOfScripts(std::initializer_list<const char *> names);
/// Code that calls a function of `scripts/sowl.d.ts`, and gives its result as JSON.
QString spellCall(std::string_view function, const Json &parameters);
/// Null if the call gave nothing.
Json parseAnswer(const QString &answer);

} // namespace sowl
