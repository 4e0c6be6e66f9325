#include "crawler/document/Zip.h"

#include "ontology/Handle.h"
#include "ontology/Result.h"

#include <QUrl>

#include <archive.h>
#include <archive_entry.h>

namespace sowl {
namespace {

/// libarchive only goes forward, and reads the whole directory at each start. This is what that counts for each file.
constexpr size_t costOfListing = 256;

std::string keyOf(std::string_view name)
{
    QString key = QUrl::fromPercentEncoding(toQt(name).toUtf8()).toLower().replace(u'\\', u'/');
    return key.mid(key.startsWith(u'/') ? 1 : 0).toStdString();
}

} // namespace

Zip::Zip(std::string_view bytes)
    : m_bytes(bytes), m_room((size_t(256) << 20) + 200 * bytes.size()), m_archive(nullptr, archive_read_free)
{
    rewind();
    for (archive_entry *entry = nextFile(); entry; entry = nextFile()) {
        const char *name = archive_entry_pathname(entry);
        m_places[keyOf(name ? name : "")] = m_fileCount++;
    }
}

bool Zip::has(std::string_view name) const
{
    return m_places.contains(keyOf(name));
}

void Zip::rewind()
{
    m_archive.reset(archive_read_new());
    archive_read_support_format_zip_seekable(m_archive.get());
    archive_read_open_memory(m_archive.get(), m_bytes.data(), m_bytes.size());
    m_next = 0;
    spend(costOfListing * m_fileCount);
}

archive_entry *Zip::nextFile()
{
    archive_entry *entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    ++m_next;
    return status == ARCHIVE_OK || status == ARCHIVE_WARN ? entry : nullptr;
}

bool Zip::spend(size_t bytes)
{
    m_room -= std::min(bytes, m_room);
    return m_room > 0;
}

bool Zip::open(std::string_view name)
{
    const auto place = m_places.find(keyOf(name));
    if (place == m_places.end() || isTooLarge())
        return false;
    if (place->second < m_next)
        rewind();
    archive_entry *entry = nextFile();
    while (entry && m_next <= place->second)
        entry = nextFile();
    if (!entry)
        return false;
    if (size_t(archive_entry_size(entry)) >= m_room)
        m_room = 0;
    return !isTooLarge();
}

std::optional<size_t> Zip::read(std::span<char> buffer)
{
    const la_ssize_t count = archive_read_data(m_archive.get(), buffer.data(), buffer.size());
    if (count < 0 || !spend(size_t(count)))
        return {};
    return size_t(count);
}

std::optional<std::string> Zip::contentOf(std::string_view name, size_t mostBytes)
{
    if (!open(name))
        return {};
    std::string content;
    std::array<char, 16384> buffer{};
    for (auto count = read(buffer); count && content.size() + *count <= mostBytes; count = read(buffer)) {
        if (*count == 0)
            return content;
        content.append(buffer.data(), *count);
    }
    return {};
}

std::string zipOf(std::span<const ZipFile> files)
{
    std::string bytes;
    const auto append = [](archive *, void *target, const void *data, size_t size) {
        static_cast<std::string *>(target)->append(static_cast<const char *>(data), size);
        return la_ssize_t(size);
    };
    const Handle<archive, archive_write_free> writer(archive_write_new());
    archive_write_set_format_zip(writer.get());
    archive_write_set_options(writer.get(), "compression-level=1");
    archive_write_set_bytes_per_block(writer.get(), 0);
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    for (const ZipFile &file : files) {
        const Handle<archive_entry, archive_entry_free> entry(archive_entry_new());
        archive_entry_set_pathname(entry.get(), file.name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), la_int64_t(file.content.size()));
        if (archive_write_header(writer.get(), entry.get()) < ARCHIVE_WARN
            || archive_write_data(writer.get(), file.content.data(), file.content.size()) < 0)
            return {};
    }
    if (archive_write_close(writer.get()) != ARCHIVE_OK)
        return {};
    return bytes;
}

} // namespace sowl
