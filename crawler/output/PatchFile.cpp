#include "crawler/output/PatchFile.h"

namespace sowl {

PatchFile::PatchFile(OutputFile file, const std::string &graph)
    : m_file(std::move(file)), m_writer(createNQuadsWriter({}, m_buffer))
{
    m_writer->enterGraph(graph);
}

void PatchFile::begin(const std::string &result, const std::string &earlier)
{
    m_buffer += "H id <uuid:" + result + "> .\n";
    if (!earlier.empty())
        m_buffer += "H prev <uuid:" + earlier + "> .\n";
    m_buffer += "TX .\n";
}

Failure PatchFile::write(Change change, const Triple &triple)
{
    m_buffer += change == Change::Addition ? "A " : "D ";
    if (const Failure failure = m_writer->write(triple))
        return m_file.cannotWrite(failure->message);
    return m_file.drain(m_buffer);
}

Failure PatchFile::commit()
{
    return m_file.commit(m_buffer + "TC .\n");
}

} // namespace sowl
