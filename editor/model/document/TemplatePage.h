#pragma once

#include "crawler/base/Json.h"

namespace sowl {

class ScenarioDocument;

/// The page that a template was made on, else the start page if it runs there, else nothing.
std::string pageOfTemplate(const ScenarioDocument &document, const Path &path);

} // namespace sowl
