#pragma once

#include "crawler/output/ChangeSink.h"
#include "crawler/output/OutputFile.h"
#include "ontology/RdfWriter.h"

namespace sowl {

/// Writes changes as one transaction of an RDF Patch.
class PatchFile : public ChangeSink
{
public:
    /// With a `graph`, each change names it.
    PatchFile(OutputFile file, const std::string &graph);
    Q_DISABLE_COPY_MOVE(PatchFile)
    ~PatchFile() override = default;

    void begin(const std::string &result, const std::string &earlier) override;
    Failure write(Change change, const Triple &triple) override;
    Failure commit() override;

private:
    OutputFile m_file;
    std::string m_buffer;
    std::unique_ptr<RdfWriter> m_writer;
};

} // namespace sowl
