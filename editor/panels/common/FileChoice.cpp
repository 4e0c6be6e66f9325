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

std::optional<Destination> chooseDestination(QWidget *parent, const QString &title, const QString &suggestedName,
                                             RdfFormat first)
{
    std::vector<FileKind> kinds{{Tr::tr("Turtle (*.ttl)"), "ttl"},        {Tr::tr("N-Triples (*.nt)"), "nt"},
                                {Tr::tr("N-Quads (*.nq)"), "nq"},         {Tr::tr("RDF/XML (*.rdf)"), "rdf"},
                                {Tr::tr("JSON-LD (*.jsonld)"), "jsonld"}, {Tr::tr("TriG (*.trig)"), "trig"}};
    std::ranges::stable_sort(kinds, {}, [&](const FileKind &kind) { return formatNamed(kind.suffix) != first; });
    const auto file = chooseFileToWrite(parent, title, suggestedName, kinds);
    if (!file)
        return {};
    return Destination{file->first,
                       formatOfFile(file->first).value_or(formatNamed(kinds[file->second].suffix).value_or(first))};
}

} // namespace sowl
