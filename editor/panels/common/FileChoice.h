#pragma once

#include "crawler/output/FileSink.h"

class QWidget;

namespace sowl {

struct FileKind
{
    QString filter;
    QString suffix; ///< For a name that is typed without one.
};

/// Asks for a file to write, and gives its name and the index of its kind.
std::optional<std::pair<QString, size_t>> chooseFileToWrite(QWidget *parent, const QString &title,
                                                            const QString &suggestedName,
                                                            const std::vector<FileKind> &kinds);

/// The format follows the name's extension, else the chosen filter.
std::optional<RdfFile> chooseRdfFile(QWidget *parent, const QString &title, const QString &suggestedName,
                                     const RdfFormat *first = nullptr);

} // namespace sowl
