#include "editor/results/Destination.h"

#include "crawler/output/FileSink.h"

#include <QFileDialog>

namespace sowl {

std::optional<Destination> Destination::choose(QWidget *parent, const QString &title, const QString &suggestedName)
{
    const QStringList filters{Tr::tr("Turtle (*.ttl)"), Tr::tr("N-Triples (*.nt)"), Tr::tr("N-Quads (*.nq)"),
                              Tr::tr("RDF/XML (*.rdf)")};
    const QStringList suffixes{"ttl", "nt", "nq", "rdf"};
    QFileDialog dialog(parent, title, QFileInfo(suggestedName).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    dialog.selectFile(QFileInfo(suggestedName).fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString &filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString fileName = dialog.selectedFiles().value(0);
    const RdfFormat filtered = formatOfFile("any." + dialog.defaultSuffix()).value_or(RdfFormat::Turtle);
    return Destination{fileName, formatOfFile(fileName).value_or(filtered)};
}

Result<std::unique_ptr<TripleSink>> Destination::open(const Prefixes &prefixes) const
{
    return FileSink::open(fileName, format, prefixes);
}

} // namespace sowl
