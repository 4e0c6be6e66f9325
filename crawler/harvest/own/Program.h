#pragma once

#include "crawler/harvest/ExtractorInput.h"

#include <QTemporaryDir>

#include <chrono>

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
    std::chrono::milliseconds mostTime{};
    qint64 mostOutput = 0;
    uint64_t mostMemory = 0; ///< 0 for any.
};

/// A private temporary folder for one document, where programs run on it.
class ProgramFolder
{
public:
    explicit ProgramFolder(const ExtractorInput &input);

    /// The document's, without credentials and fragment.
    const std::string &address() const { return m_address; }
    QString pathOf(const QString &name) const { return m_folder.filePath(name); }
    Failure put(const QString &name, std::string_view bytes) const;
    /// Reads what the program prints as RDF, relative to `base`. Errors have `reason::extractor`.
    Result<Extracted> run(const Program &program, std::string_view input, const std::string &base) const;

private:
    const ExtractorInput &m_input;
    std::string m_address;
    QTemporaryDir m_folder;
};

/// Runs it on the document's bytes.
Result<Extracted> extractByProgram(const Program &program, const ExtractorInput &input);

} // namespace sowl
