#include "editor/panels/common/FileChoice.h"

#include <QFileDialog>

namespace sowl {

std::optional<std::pair<QString, size_t>> chooseFileToWrite(QWidget *parent, const QString &title,
                                                            const QString &suggestedName,
                                                            const std::vector<FileKind> &kinds)
{
    QStringList filters;
    for (const FileKind &kind : kinds)
        filters.append(kind.filter);
    size_t chosen = 0;
    QFileDialog dialog(parent, title, QFileInfo(suggestedName).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.front().suffix);
    dialog.selectFile(QFileInfo(suggestedName).fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString &filter) {
        chosen = size_t(std::max<qsizetype>(filters.indexOf(filter), 0));
        dialog.setDefaultSuffix(kinds[chosen].suffix);
    });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return std::pair(dialog.selectedFiles().value(0), chosen);
}

std::optional<RdfFile> chooseRdfFile(QWidget *parent, const QString &title, const QString &suggestedName,
                                     const RdfFormat *first)
{
    std::vector<FileKind> kinds;
    for (const RdfFormat &format : rdfFormats()) {
        const QString &suffix = format.suffixes.front();
        kinds.insert(&format == first ? kinds.begin() : kinds.end(), {format.title + " (*." + suffix + ')', suffix});
    }
    const auto file = chooseFileToWrite(parent, title, suggestedName, kinds);
    if (!file)
        return {};
    const auto &[name, kind] = *file;
    return RdfFile{name, formatOfFile(name) ? formatOfFile(name) : formatNamed(kinds[kind].suffix)};
}

} // namespace sowl
