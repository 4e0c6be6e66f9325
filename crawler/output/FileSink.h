#pragma once

#include "crawler/output/OutputFile.h"
#include "crawler/output/TripleSink.h"
#include "ontology/RdfFormats.h"

namespace sowl {

/// A file to write RDF to.
struct RdfFile
{
    QString name; ///< Empty for standard output.
    const RdfFormat *format = &rdfFormats().front();

    Result<std::unique_ptr<TripleSink>> open(const Prefixes &prefixes) const;
};

class FileSink : public TripleSink
{
public:
    FileSink(OutputFile file, const RdfFormat &format, const Prefixes &prefixes);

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
