#pragma once

#include "crawler/base/Process.h"
#include "crawler/harvest/ExtractorInput.h"

namespace sowl {

/// An external program that turns bytes into RDF. No shell takes part.
struct Program
{
    static constexpr QLatin1StringView fileHole{"{file}"}; ///< Without it, the bytes come on standard input.
    static constexpr QLatin1StringView addressHole{"{url}"};

    QString file;
    QStringList arguments;
    QString folder;        ///< Where it runs; by default, in the temporary one.
    QStringList variables; ///< More of the environment, as `NAME=value`.
    ProcessLimits limits;
};

/// A private temporary folder for one document, where programs run on it.
class ProgramFolder : public ProcessFolder
{
public:
    explicit ProgramFolder(const ExtractorInput &input);

    /// The document's, without credentials and fragment.
    const std::string &address() const { return m_address; }
    /// Reads what the program prints as RDF, relative to `base`. Errors have `reason::extractor`.
    Result<Extracted> run(const Program &program, std::string_view input, const std::string &base) const;

private:
    const ExtractorInput &m_input;
    std::string m_address;
};

/// Runs it on the document's bytes.
Result<Extracted> extractByProgram(const Program &program, const ExtractorInput &input);

// The shipped entries that run a program. `tool` has its file, its limits, and the arguments that the user added.

/// The tags in an image, a PDF or an Office file, said of the document.
Result<Extracted> extractByExifTool(Program tool, const ExtractorInput &input);
/// Runs the stylesheets that a page or an XML document names.
Result<Extracted> extractByGrddl(Program tool, const ExtractorInput &input);

} // namespace sowl
