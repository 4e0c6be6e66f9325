#pragma once

#include "crawler/base/Request.h"

// When two requests of pages count as the same.
namespace sowl {

/// Its method, address and body, less what a script adds only to get past caches: the time, or a random number.
/// With `takesAnyTime`, a time counts as such however long ago it was.
std::string nameOf(const Request &request, bool takesAnyTime = false);
/// Equal for what two records' pages ask in the same way. Numbers and the words of the page's address do not count.
uint64_t kindOf(const Request &request, std::string_view pageUrl);
/// The same for any text, such as an error's message.
uint64_t kindOfText(std::string_view text, std::string_view pageUrl);
/// Equal for the addresses in one folder.
uint64_t familyOf(std::string_view url);

} // namespace sowl
