#pragma once

#include "crawler/output/TripleSink.h"
#include "ontology/RdfWriter.h"

class QWidget;

namespace sowl {

/// A file to write RDF to.
struct Destination
{
    QString fileName;
    RdfFormat format = RdfFormat::Turtle;

    /// The format follows the name's extension, else the chosen filter.
    static std::optional<Destination> choose(QWidget *parent, const QString &title, const QString &suggestedName,
                                             RdfFormat first = RdfFormat::Turtle);

    Result<std::unique_ptr<TripleSink>> open(const Prefixes &prefixes) const;
};

struct FileKind
{
    QString filter;
    QString suffix; ///< For a name that is typed without one.
};

/// Asks for a file to write, and gives its name and the index of its kind.
std::optional<std::pair<QString, size_t>> chooseFileToWrite(QWidget *parent, const QString &title,
                                                            const QString &suggestedName,
                                                            const std::vector<FileKind> &kinds);

} // namespace sowl
