#include "crawler/document/CompoundFile.h"

#include "ontology/Ascii.h"

#include <QtEndian>

#include <vector>

namespace sowl {
namespace {

// The offsets are those of Microsoft's [MS-CFB], sections 2.2 and 2.6.

constexpr size_t bytesOfEntry = 128;
constexpr size_t bytesOfSmallSector = 64;
/// Smaller streams stand in small sectors.
constexpr size_t leastLargeStream = 4096;
/// Higher numbers end a chain, or mark a free sector.
constexpr size_t lastSector = 0xFFFFFFFA;

std::string_view slice(std::string_view bytes, size_t at, size_t size)
{
    return bytes.substr(std::min(at, bytes.size()), size);
}

size_t numberAt(std::string_view bytes, size_t at)
{
    return at + 4 <= bytes.size() ? qFromLittleEndian<quint32>(bytes.data() + at) : SIZE_MAX;
}

/// Sectors of one size, with a table that gives the next for each.
struct Sectors
{
    std::string_view bytes;
    size_t size = 0;
    std::string table;

    std::string_view at(size_t sector) const { return sector <= lastSector ? slice(bytes, sector * size, size) : ""; }

    std::string chainFrom(size_t sector) const
    {
        std::string content;
        // A chain may run in a circle.
        for (; !at(sector).empty() && content.size() < bytes.size(); sector = numberAt(table, 4 * sector))
            content += at(sector);
        return content;
    }
};

Sectors sectorsOf(std::string_view file)
{
    const size_t size = slice(file, 30, 1) == "\x0C" ? 4096 : 512;
    Sectors sectors{slice(file, size, file.size()), size};
    // The header lists the table's first sectors, and a chain of its own the others.
    std::string places(slice(file, 76, 436));
    for (std::string_view more = sectors.at(numberAt(file, 68)); more.size() == size && places.size() < file.size();
         more = sectors.at(numberAt(more, size - 4)))
        places += more.substr(0, size - 4);
    for (size_t at = 0; at < places.size() && sectors.table.size() < file.size(); at += 4)
        sectors.table += sectors.at(numberAt(places, at));
    return sectors;
}

std::string nameOf(std::string_view entry)
{
    std::string name;
    for (size_t at = 0; at < 64 && entry[at] != '\0'; at += 2)
        name += entry[at];
    return name;
}

/// The top folder's entries are a tree, each with a left and a right neighbour.
std::string_view topEntryNamed(std::string_view directory, std::string_view name)
{
    const size_t count = directory.size() / bytesOfEntry;
    std::vector<size_t> waiting{numberAt(directory, 76)};
    for (size_t next = 0; next < waiting.size() && next <= 2 * count; ++next) {
        if (waiting[next] >= count)
            continue;
        const std::string_view entry = slice(directory, waiting[next] * bytesOfEntry, bytesOfEntry);
        if (equalIgnoringCase(nameOf(entry), name))
            return entry;
        waiting.insert(waiting.end(), {numberAt(entry, 68), numberAt(entry, 72)});
    }
    return {};
}

} // namespace

bool isCompoundFile(std::string_view bytes)
{
    return bytes.starts_with("\xD0\xCF\x11\xE0");
}

bool compoundFileHas(std::string_view bytes, std::string_view name)
{
    return !topEntryNamed(sectorsOf(bytes).chainFrom(numberAt(bytes, 48)), name).empty();
}

std::optional<std::string> streamOfCompoundFile(std::string_view bytes, std::string_view name)
{
    const Sectors sectors = sectorsOf(bytes);
    const std::string directory = sectors.chainFrom(numberAt(bytes, 48));
    const std::string_view entry = topEntryNamed(directory, name);
    if (entry.empty())
        return {};
    const size_t first = numberAt(entry, 116);
    const size_t size = numberAt(entry, 120);
    std::string content;
    if (size >= leastLargeStream) {
        content = sectors.chainFrom(first);
    } else {
        const std::string small = sectors.chainFrom(numberAt(directory, 116));
        content = Sectors{small, bytesOfSmallSector, sectors.chainFrom(numberAt(bytes, 60))}.chainFrom(first);
    }
    if (content.size() < size)
        return {};
    content.resize(size);
    return content;
}

} // namespace sowl
