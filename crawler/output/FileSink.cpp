#include "crawler/output/FileSink.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace sowl {
namespace {

constexpr size_t bufferBytes = 1 << 16;

Error cannotWrite(const QString &name, const QString &cause)
{
    return {Tr::tr("cannot write %1: %2").arg(name, cause)};
}

} // namespace

Result<std::unique_ptr<TripleSink>> FileSink::open(const QString &fileName, RdfFormat format, const Prefixes &prefixes)
{
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QString name = fileName.isEmpty() ? Tr::tr("the standard output") : fileName;
    const QFileInfo existing(fileName);
    std::unique_ptr<QFileDevice> file;
    if (fileName.isEmpty()) {
        auto output = std::make_unique<QFile>();
        output->open(fileno(stdout), mode);
        file = std::move(output);
    } else {
        // A pipe or a device must not be replaced by a file.
        if (existing.exists() && !existing.isFile())
            file = std::make_unique<QFile>(fileName);
        else
            file = std::make_unique<QSaveFile>(fileName);
        file->open(mode);
    }
    if (!file->isOpen())
        return cannotWrite(name, file->errorString());
    return std::unique_ptr<TripleSink>(std::make_unique<FileSink>(std::move(file), name, format, prefixes));
}

FileSink::FileSink(std::unique_ptr<QFileDevice> file, QString name, RdfFormat format, const Prefixes &prefixes)
    : m_file(std::move(file)), m_name(std::move(name)), m_writer(RdfWriter::create(format, prefixes, m_buffer))
{
}

Failure FileSink::write(const Triple &triple)
{
    if (const Failure failure = m_writer->write(triple))
        return cannotWrite(m_name, failure->message);
    return m_buffer.size() < bufferBytes ? Failure() : flush();
}

Failure FileSink::flush()
{
    if (m_file->write(m_buffer.data(), qint64(m_buffer.size())) != qint64(m_buffer.size()))
        return cannotWrite(m_name, m_file->errorString());
    m_buffer.clear();
    return {};
}

Failure FileSink::commit()
{
    m_writer->finish();
    if (Failure failure = flush())
        return failure;
    if (auto *replacement = qobject_cast<QSaveFile *>(m_file.get()); replacement && !replacement->commit())
        return cannotWrite(m_name, m_file->errorString());
    return {};
}

} // namespace sowl
