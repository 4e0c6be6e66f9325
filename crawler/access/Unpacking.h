#pragma once

#include "crawler/access/HttpOptions.h"
#include "crawler/base/Spool.h"

#include <atomic>
#include <map>

namespace sowl {

/// Bytes in memory, or else on the disk.
struct Stored
{
    std::string body;
    SpoolPtr spool;

    size_t size() const { return spool ? spool->size() : body.size(); }
    /// Fewer at the end.
    Result<std::string> read(size_t start, size_t count) const
    {
        return spool ? spool->read(start, count) : body.substr(std::min(start, body.size()), count);
    }
    /// Enough to tell what they are. Empty if they cannot be read.
    std::string head() const { return read(0, 64 << 10).valueOr(""); }
};

/// All files of an archive stand one after the other, so no name of theirs reaches the disk.
struct Archive
{
    struct Entry
    {
        bool isFile = true; ///< Else it is a link or a device.
        size_t start = 0;
        size_t size = 0;
        int64_t modified = 0;
    };

    std::map<std::string, Entry> entries; ///< By their paths, which have no `..`.
    Stored bytes;
};

/// What a gzip, bzip2, xz or Zstandard file holds. It goes to the disk if it is large and its start `isWanted` there.
Result<Stored> decompress(const Stored &packed, const Limits &limits,
                          const std::function<bool(std::string_view)> &isWanted, const std::atomic<bool> &stop);
/// Whether the ZIP archive is one document, such as a workbook.
bool isPackagedDocument(const Stored &zip);
/// Of ZIP or tar.
Result<Archive> unpackArchive(const Stored &packed, const Limits &limits, const std::atomic<bool> &stop);

} // namespace sowl
