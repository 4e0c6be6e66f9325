#include "crawler/access/Unpacking.h"

#include "crawler/access/Body.h"
#include "crawler/access/Listing.h"
#include "crawler/base/ArchiveAddress.h"
#include "crawler/base/Stop.h"
#include "crawler/document/Packings.h"
#include "ontology/Handle.h"
#include "ontology/TextScan.h"

#include <archive.h>
#include <archive_entry.h>
#include <clocale>

namespace sowl {
namespace {

constexpr size_t blockBytes = 64 << 10;
constexpr size_t mostEntries = 200'000;
/// Data shrinks to a hundredth at best, and a run of zeros to a thousandth.
constexpr size_t mostGrowth = 500;
constexpr size_t freeGrowthBytes = 256 << 20;

Error damaged(const QString &cause)
{
    return {Tr::tr("the packed file is cut off or damaged (%1)").arg(cause), 0, reason::unreadable};
}

Failure whyTooLarge(size_t unpacked, size_t packed, size_t mostBytes)
{
    if (unpacked > freeGrowthBytes + mostGrowth * packed)
        return Error{Tr::tr("the packed file grows to more than %1 times its size").arg(mostGrowth), 0,
                     reason::bodySize};
    return unpacked > mostBytes ? tooLarge(mostBytes) : Failure();
}

Failure faultOf(const Body &body)
{
    switch (body.state()) {
    case Body::State::Whole: return {};
    case Body::State::TooLarge: return tooLarge(body.mostBytes());
    case Body::State::NoRoom: return body.whyNoRoom();
    default: return damaged(QStringLiteral("gzip"));
    }
}

/// libarchive gives names in the thread's locale, and none that this cannot spell.
class Utf8Locale
{
public:
    Utf8Locale() = default;
    ~Utf8Locale() { uselocale(m_before); }
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    static locale_t utf8()
    {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    const locale_t m_before = uselocale(utf8());
};

class Reader
{
public:
    explicit Reader(const Stored &packed) : m_packed(packed)
    {
        archive *reader = m_archive.get();
        if (const Packing packing = packingOf(packed.head()); packing == Packing::Zip) {
            archive_read_support_format_zip_seekable(reader);
        } else if (packing == Packing::Tar) {
            archive_read_support_format_tar(reader);
        } else {
            archive_read_support_filter_bzip2(reader);
            archive_read_support_filter_xz(reader);
            archive_read_support_filter_zstd(reader);
            archive_read_support_format_raw(reader);
            archive_read_support_format_empty(reader);
        }
        archive_read_set_seek_callback(reader, seek);
        m_status = archive_read_open(reader, this, nullptr, read, nullptr);
    }
    Q_DISABLE_COPY_MOVE(Reader)

    /// Null at the end, and after a fault.
    archive_entry *next()
    {
        archive_entry *entry = nullptr;
        if (isSound())
            m_status = archive_read_next_header(m_archive.get(), &entry);
        return isSound() ? entry : nullptr;
    }

    Failure fault() const
    {
        const char *cause = archive_error_string(m_archive.get());
        return isSound() || m_status == ARCHIVE_EOF ? Failure() : damaged(QString::fromUtf8(cause));
    }

    Failure copyEntryTo(Body &body, const std::atomic<bool> &stop)
    {
        std::array<char, blockBytes> block;
        while (!stop) {
            const la_ssize_t count = archive_read_data(m_archive.get(), block.data(), block.size());
            if (count < 0)
                m_status = ARCHIVE_FATAL;
            if (count <= 0)
                return fault();
            if (!body.write({block.data(), size_t(count)}))
                return faultOf(body);
            if (Failure failure = whyTooLarge(body.size(), std::min(m_readBytes, m_packed.size()), SIZE_MAX))
                return failure;
        }
        return runWasStopped();
    }

private:
    bool isSound() const { return m_status == ARCHIVE_OK || m_status == ARCHIVE_WARN; }

    static la_ssize_t read(archive *reader, void *self, const void **block)
    {
        Reader &own = *static_cast<Reader *>(self);
        Result<std::string> bytes = own.m_packed.read(own.m_at, blockBytes);
        if (!bytes) {
            archive_set_error(reader, EIO, "%s", qUtf8Printable(bytes.error().message));
            return -1;
        }
        own.m_block = std::move(*bytes);
        own.m_at += own.m_block.size();
        own.m_readBytes += own.m_block.size();
        *block = own.m_block.data();
        return la_ssize_t(own.m_block.size());
    }

    static la_int64_t seek(archive *, void *self, la_int64_t offset, int whence)
    {
        Reader &own = *static_cast<Reader *>(self);
        const auto size = la_int64_t(own.m_packed.size());
        const auto from = whence == SEEK_SET ? 0 : (whence == SEEK_END ? size : la_int64_t(own.m_at));
        own.m_at = size_t(from + std::clamp(offset, -from, size - from));
        return la_int64_t(own.m_at);
    }

    const Stored &m_packed;
    const Utf8Locale m_locale;
    std::string m_block;
    size_t m_at = 0;
    size_t m_readBytes = 0;
    int m_status = ARCHIVE_OK;
    const Handle<archive, archive_read_free> m_archive{archive_read_new()};
};

std::string plainPathOf(const char *name)
{
    std::string path;
    for (const std::string_view part : piecesOf(name ? name : "", [](char c) { return c == '/' || c == '\\'; })) {
        if (part != "." && part != "..")
            path.append(path.empty() ? "" : "/").append(part);
    }
    // It would be taken for the place where another archive begins.
    for (size_t at = 0; (at = path.find(archiveMark, at)) != path.npos;)
        path[at] = '_';
    return path.empty() ? "_" : path;
}

/// macOS adds one for each file, with the same extension.
bool isFileOfAttributes(std::string_view path)
{
    return path.starts_with("__MACOSX/") || path.substr(path.rfind('/') + 1).starts_with("._");
}

Error tooManyEntries()
{
    return {Tr::tr("the archive has more than %1 entries").arg(mostEntries), 0, reason::bodySize};
}

/// A ZIP archive states its sizes, so it is refused before any work is done.
Failure checkStatedSizes(const Stored &zip, const Limits &limits)
{
    Reader reader(zip);
    size_t count = 0;
    size_t total = 0;
    while (archive_entry *entry = reader.next()) {
        if (++count > mostEntries)
            return tooManyEntries();
        if (archive_entry_is_encrypted(entry))
            return Error{Tr::tr("the archive is protected by a password"), 0, reason::unreadable};
        total += size_t(std::max<la_int64_t>(archive_entry_size(entry), 0));
        if (Failure failure = whyTooLarge(total, zip.size(), limits.dataBytes))
            return failure;
    }
    return reader.fault();
}

Failure gunzip(const Stored &packed, Body &body, const std::atomic<bool> &stop)
{
    for (size_t at = 0; at < packed.size(); at += blockBytes) {
        const Result<std::string> block = stop ? runWasStopped() : packed.read(at, blockBytes);
        if (!block)
            return block.error();
        if (!body.write(*block))
            break;
        if (Failure failure = whyTooLarge(body.size(), at + block->size(), SIZE_MAX))
            return failure;
    }
    return faultOf(body);
}

} // namespace

Result<Stored> decompress(const Stored &packed, const Limits &limits,
                          const std::function<bool(std::string_view)> &isWanted, const std::atomic<bool> &stop)
{
    // libarchive does not try gzip's checksum.
    const bool isGzip = packingOf(packed.head()) == Packing::Gzip;
    Body body(isGzip ? "gzip" : "", 0, limits.bodyBytes);
    body.allow({limits.leastSpooled, limits.dataBytes, isWanted});
    Failure failure;
    if (isGzip) {
        failure = gunzip(packed, body, stop);
    } else {
        Reader reader(packed);
        failure = reader.next() ? reader.copyEntryTo(body, stop) : reader.fault();
    }
    return failure ? Result<Stored>(*failure) : Stored{body.take(), body.spool()};
}

bool isPackagedDocument(const Stored &zip)
{
    Reader reader(zip);
    while (archive_entry *entry = reader.next()) {
        if (isOneOf(toLower(plainPathOf(archive_entry_pathname(entry))),
                    {"[content_types].xml", "mimetype", "xl/workbook.xml"}))
            return true;
    }
    return false;
}

Result<Archive> unpackArchive(const Stored &packed, const Limits &limits, const std::atomic<bool> &stop)
{
    if (const Failure failure = packingOf(packed.head()) == Packing::Zip ? checkStatedSizes(packed, limits) : Failure())
        return *failure;
    Body body("", 0, limits.bodyBytes);
    body.allow({limits.leastSpooled, limits.dataBytes, [](std::string_view) { return true; }});
    Archive unpacked;
    Reader reader(packed);
    for (size_t count = 1; archive_entry *entry = reader.next(); ++count) {
        if (count > mostEntries)
            return tooManyEntries();
        const std::string path = plainPathOf(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) == AE_IFDIR || isFileOfAttributes(path))
            continue;
        Archive::Entry file{archive_entry_filetype(entry) == AE_IFREG, body.size(), 0, archive_entry_mtime(entry)};
        if (const Failure failure = reader.copyEntryTo(body, stop))
            return *failure;
        file.size = body.size() - file.start;
        if (const char *same = archive_entry_hardlink(entry); same && unpacked.entries.contains(plainPathOf(same)))
            file = unpacked.entries[plainPathOf(same)];
        // A name may stand twice.
        for (std::string free = path; !unpacked.entries.emplace(free, file).second;)
            free.insert(0, std::to_string(count) + '/');
    }
    if (const Failure failure = reader.fault())
        return *failure;
    unpacked.bytes = {body.take(), body.spool()};
    return unpacked;
}

} // namespace sowl
