#pragma once

#include "crawler/output/OutputFile.h"
#include "crawler/output/TripleSink.h"
#include "ontology/RdfWriter.h"

namespace sowl {

class FileSink : public TripleSink
{
public:
    /// An empty name is standard output.
    static Result<std::unique_ptr<TripleSink>> open(const QString &fileName, RdfFormat format,
                                                    const Prefixes &prefixes);

    FileSink(OutputFile file, RdfFormat format, const Prefixes &prefixes);

    Failure write(const Triple &triple) override;
    Failure commit() override;
    Kind kind() const override { return m_file.replacesData() ? Kind::File : Kind::NewFile; }
    Result<QString> commitBeside() override;
    void enterGraph(const std::string &name) override { m_writer->enterGraph(name); }

private:
    OutputFile m_file;
    std::string m_buffer;
    std::unique_ptr<RdfWriter> m_writer;
};

} // namespace sowl
