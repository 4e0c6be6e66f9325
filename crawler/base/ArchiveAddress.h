#pragma once

#include <optional>
#include <string_view>

namespace sowl {

/// In the address of a file in an archive, it stands between the archive's address and the file's path.
inline constexpr std::string_view archiveMark = "!archive/";

struct ArchiveAddress
{
    std::string_view archive; ///< It may lie in another.
    std::string_view path;    ///< Percent-encoded.

    static std::optional<ArchiveAddress> of(std::string_view url)
    {
        const size_t mark = url.rfind(archiveMark);
        if (mark == url.npos)
            return {};
        return ArchiveAddress{url.substr(0, mark), url.substr(mark + archiveMark.size())};
    }
};

} // namespace sowl
