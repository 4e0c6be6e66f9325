#include "editor/panels/common/MissingFileBar.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QFileDialog>

namespace sowl {

MissingFileBar::MissingFileBar(ScenarioDocument &document, LocalFile::Kind kind) : m_document(document), m_kind(kind)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    QToolButton *button = makeButton("locate", tr("Locate…"), tr("Choose where the missing file is now"));
    button->setIcon(iconNamed("file-search", warningAmber));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    filled(new QHBoxLayout(this), {{m_text, 1}, button})->setContentsMargins(8, 3, 3, 3);
    hide();

    connect(button, &QToolButton::clicked, this, &MissingFileBar::locate);
    connect(&document, &ScenarioDocument::changed, this, &MissingFileBar::refresh);
}

void MissingFileBar::refresh()
{
    const std::vector<LocalFile> files = localFilesOf(m_document.scenario(), m_document.fileName());
    // The bar of the ontologies tells of look-ups and shapes too.
    const auto missing = std::ranges::find_if(files, [this](const LocalFile &file) {
        return (file.kind == LocalFile::Kind::Page) == (m_kind == LocalFile::Kind::Page) && file.isMissing();
    });
    m_missing = missing == files.end() ? QString() : missing->fileName;
    m_text->setText(
        tr("The file “%1” is missing.").arg(shortened(QFileInfo(QDir::cleanPath(m_missing)).fileName(), 60)));
    m_text->setToolTip(toolTipText(m_missing));
    setVisible(!m_missing.isEmpty());
}

void MissingFileBar::locate()
{
    const QString missing = m_missing;
    const QString title = tr("Locate %1").arg(QFileInfo(QDir::cleanPath(missing)).fileName());
    const QString near = QFileInfo(m_document.fileName()).path();
    const QString found = missing.endsWith(u'/') ? QFileDialog::getExistingDirectory(this, title, near)
                                                 : QFileDialog::getOpenFileName(this, title, near);
    if (found.isEmpty())
        return;
    m_document.amend(tr("Locate a File"),
                     [&](Json &scenario) { followMovedFile(scenario, m_document.fileName(), missing, found); });
    refresh();
    emit located();
}

} // namespace sowl
