#pragma once

#include "ontology/Result.h"

#include <vector>

namespace sowl {

/// The link that a page's text stands for. A plain web or mail address, such as `www.example.org/club`, gets the scheme
/// that it lacks. Words, and addresses among other text, are an error, since as a link they would be a path on the
/// site.
Result<std::string> linkOfText(std::string_view text);

/// Whether an attribute of this name lists pictures with their sizes.
bool isSourceSet(std::string_view attribute);
std::vector<std::string> addressesInSourceSet(std::string_view list);

} // namespace sowl
