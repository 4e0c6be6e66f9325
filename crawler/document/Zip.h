#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

struct archive;
struct archive_entry;

namespace sowl {

inline bool isZip(std::string_view head)
{
    return head.starts_with("PK\3\4");
}

/// Reads the files of a ZIP archive, one at a time. Names ignore case, percent escapes and the kind of slash.
class Zip
{
public:
    /// `bytes` must outlive this. An archive that is cut off has no files.
    explicit Zip(std::string_view bytes);

    bool has(std::string_view name) const;
    /// False if the file is missing or damaged, or the archive is too large.
    bool open(std::string_view name);
    /// Gives the next bytes of the open file, and their count: 0 at its end. Nothing if it is damaged or too large.
    std::optional<size_t> read(std::span<char> buffer);
    /// Nothing if it cannot be read, or is larger.
    std::optional<std::string> contentOf(std::string_view name, size_t mostBytes);
    /// Whether more was unpacked than an archive of this size may hold.
    bool isTooLarge() const { return m_room == 0; }

private:
    void rewind();
    archive_entry *nextFile();
    bool spend(size_t bytes);

    std::string_view m_bytes;
    size_t m_room;
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
    size_t m_next = 0; ///< The place of the file that libarchive comes to next.
    size_t m_fileCount = 0;
    std::map<std::string, size_t> m_places;
};

struct ZipFile
{
    std::string name;
    std::string content;
};

/// An archive of these files. Empty if it could not be made.
std::string zipOf(std::span<const ZipFile> files);

} // namespace sowl
