#include "crawler/output/ChangeSink.h"
#include "crawler/output/OutputFile.h"
#include "ontology/RdfWriter.h"

namespace sowl {
namespace {

class PatchFile : public ChangeSink
{
public:
    PatchFile(OutputFile file, const std::string &graph)
        : m_file(std::move(file)), m_writer(createNQuadsWriter({}, m_buffer))
    {
        m_writer->enterGraph(graph);
    }

    Q_DISABLE_COPY_MOVE(PatchFile)

    void begin(const std::string &result, const std::string &earlier) override
    {
        m_buffer += "H id <uuid:" + result + "> .\n";
        if (!earlier.empty())
            m_buffer += "H prev <uuid:" + earlier + "> .\n";
        m_buffer += "TX .\n";
    }

    Failure write(Change change, const Triple &triple) override
    {
        m_buffer += change == Change::Addition ? "A " : "D ";
        if (const Failure failure = m_writer->write(triple))
            return m_file.cannotWrite(failure->message);
        return m_file.drain(m_buffer);
    }

    Failure commit() override { return m_file.commit(m_buffer + "TC .\n"); }

private:
    OutputFile m_file;
    std::string m_buffer;
    std::unique_ptr<RdfWriter> m_writer;
};

} // namespace

Result<std::unique_ptr<ChangeSink>> openPatch(const QString &fileName, const std::string &graph)
{
    auto file = OutputFile::open(fileName);
    if (!file)
        return file.error();
    return {std::make_unique<PatchFile>(std::move(*file), graph)};
}

} // namespace sowl
