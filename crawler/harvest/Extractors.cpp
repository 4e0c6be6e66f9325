#include "crawler/harvest/Extractors.h"

namespace sowl {
namespace {

bool fitsType(std::string_view pattern, std::string_view type)
{
    const size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return pattern == type;
    return pattern == "*/*" || (type.starts_with(pattern.substr(0, star)) && type.ends_with(pattern.substr(star + 1)));
}

} // namespace

bool Extractor::matches(std::string_view mediaType, std::string_view address) const
{
    const auto fits = [&](const std::string &pattern) { return fitsType(pattern, mediaType); };
    if (!isEnabled || (!mediaTypes.empty() && std::ranges::none_of(mediaTypes, fits)))
        return false;
    if (!url)
        return true;
    const auto found = url->search(address);
    return found && !found->empty();
}

} // namespace sowl
