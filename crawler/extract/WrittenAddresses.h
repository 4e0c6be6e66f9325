#pragma once

#include <string>
#include <vector>

namespace sowl {

/// With the scheme that a plain web or mail address lacks, as `www.example.org/club` does. Other text stays as it is.
std::string withLeftOutScheme(std::string_view text);

/// Whether an attribute of this name lists pictures with their sizes.
bool isSourceSet(std::string_view attribute);
std::vector<std::string> addressesInSourceSet(std::string_view list);

} // namespace sowl
