#include "crawler/output/FileSink.h"

#include <QFileInfo>

namespace sowl {

Result<std::unique_ptr<TripleSink>> RdfFile::open(const Prefixes &prefixes) const
{
    auto file = OutputFile::open(name);
    if (!file)
        return file.error();
    return std::unique_ptr<TripleSink>(std::make_unique<FileSink>(std::move(*file), *format, prefixes));
}

FileSink::FileSink(OutputFile file, const RdfFormat &format, const Prefixes &prefixes)
    : m_file(std::move(file)), m_writer(format.createWriter(prefixes, m_buffer))
{
}

Failure FileSink::write(const Triple &triple)
{
    if (const Failure failure = m_writer->write(triple))
        return m_file.cannotWrite(failure->message);
    return m_file.drain(m_buffer);
}

Failure FileSink::commit()
{
    m_writer->finish();
    if (Failure failure = m_file.commit(m_buffer))
        return failure;
    // A partial result of an earlier run would be taken for newer than this complete one.
    if (m_file.replacesData() && QFileInfo(partialFileName(m_file.name())).isFile())
        QFile::remove(partialFileName(m_file.name()));
    return {};
}

Result<QString> FileSink::commitBeside()
{
    m_writer->finish();
    const QString name = partialFileName(m_file.name());
    const Failure failure = m_file.commitAs(name, m_buffer);
    return failure ? Result<QString>(*failure) : name;
}

} // namespace sowl
