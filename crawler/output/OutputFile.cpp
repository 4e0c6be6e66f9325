#include "crawler/output/OutputFile.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

namespace sowl {
namespace {

constexpr size_t bufferBytes = 1 << 16;

/// Makes a new name outlast a power cut. Not every file system can, and the file itself is safe by now.
void syncFolderOf(const QString &fileName)
{
    const QByteArray name = QFile::encodeName(QFileInfo(fileName).canonicalPath());
    if (const int folder = open(name.constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace

Result<OutputFile> OutputFile::open(const QString &fileName)
{
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QFileInfo existing(fileName);
    OutputFile result;
    result.m_name = fileName.isEmpty() ? Tr::tr("the standard output") : fileName;
    if (fileName.isEmpty()) {
        auto output = std::make_unique<QFile>();
        output->open(fileno(stdout), mode);
        result.m_file = std::move(output);
    } else {
        if (existing.exists() && !existing.isFile())
            result.m_file = std::make_unique<QFile>(fileName);
        else
            result.m_file = std::make_unique<QSaveFile>(fileName);
        result.m_file->open(mode);
    }
    if (!result.m_file->isOpen())
        return result.cannotWrite(result.m_file->errorString());
    return result;
}

Error OutputFile::cannotWrite(const QString &cause) const
{
    return {Tr::tr("cannot write %1: %2").arg(m_name, cause)};
}

Failure OutputFile::write(std::string_view bytes)
{
    // Qt gives up after a short write, and so never learns that the disk is full.
    while (!bytes.empty()) {
        const ssize_t count = ::write(m_file->handle(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            return cannotWrite(qt_error_string(errno));
        bytes.remove_prefix(size_t(std::max<ssize_t>(count, 0)));
    }
    return {};
}

Failure OutputFile::drain(std::string &buffer)
{
    if (buffer.size() < bufferBytes)
        return {};
    Failure failure = write(buffer);
    buffer.clear();
    return failure;
}

Failure OutputFile::commit(std::string_view rest)
{
    if (Failure failure = write(rest))
        return failure;
    auto *replacement = qobject_cast<QSaveFile *>(m_file.get());
    if (!replacement)
        return {};
    // `QSaveFile` ignores a failure of this, which is where a network or a full disk may first say no.
    if (fdatasync(m_file->handle()) != 0 && errno != EINVAL)
        return cannotWrite(qt_error_string(errno));
    if (!replacement->commit())
        return cannotWrite(m_file->errorString());
    syncFolderOf(m_name);
    return {};
}

Failure OutputFile::commitAs(const QString &name, std::string_view rest)
{
    Result<OutputFile> other = open(name);
    if (!other)
        return other.error();
    if (QFileInfo(name).isFile() || !QFileInfo::exists(name))
        other->m_file->setPermissions(QFile::permissions(m_name));
    std::string buffer(bufferBytes, '\0');
    for (off_t done = 0;;) {
        const ssize_t count = pread(m_file->handle(), buffer.data(), buffer.size(), done);
        if (count < 0)
            return other->cannotWrite(qt_error_string(errno));
        if (count == 0)
            return other->commit(rest);
        if (Failure failure = other->write({buffer.data(), size_t(count)}))
            return failure;
        done += count;
    }
}

bool OutputFile::replacesData() const
{
    return qobject_cast<QSaveFile *>(m_file.get()) && QFileInfo(m_name).size() > 0;
}

QString partialFileName(const QString &name)
{
    const QString suffix = QFileInfo(name).suffix();
    return name.chopped(suffix.size()) + (suffix.isEmpty() ? QStringLiteral(".partial") : "partial." + suffix);
}

} // namespace sowl
