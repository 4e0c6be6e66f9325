#include "crawler/harvest/Extractors.h"

namespace sowl {

bool Extractor::matches(std::string_view mediaType, std::string_view address) const
{
    const auto fits = [type = mediaType](std::string_view pattern) {
        const size_t star = pattern.find('*');
        if (star == std::string_view::npos)
            return pattern == type;
        return pattern == "*/*"
               || (type.starts_with(pattern.substr(0, star)) && type.ends_with(pattern.substr(star + 1)));
    };
    if (!isEnabled || (!mediaTypes.empty() && std::ranges::none_of(mediaTypes, fits)))
        return false;
    if (!url)
        return true;
    const auto found = url->search(address);
    return found && !found->empty();
}

} // namespace sowl
