#include "editor/panels/common/ScenarioFiles.h"

#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/scenario/LocalFiles.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace sowl {
namespace {

constexpr int mostRecentFiles = 10;

QString scenarioFilter()
{
    return ScenarioFiles::tr("Scenarios (*.sowl *.json);;All files (*)");
}

bool isSaved(const BackupFile::Work &work)
{
    if (work.fileName.isEmpty())
        return false;
    const auto saved = readScenario(work.fileName);
    return saved && normalised(saved->root) == work.scenario;
}

QString describe(const BackupFile::Work &work, const QDateTime &changed)
{
    const QString time = QLocale().toString(changed, QLocale::ShortFormat);
    if (work.fileName.isEmpty())
        return ScenarioFiles::tr("SOWL ended before an untitled scenario was saved. It was last changed on %1.")
            .arg(time);
    QString text = ScenarioFiles::tr("SOWL ended before your changes to %1 were saved. The last was made on %2.")
                       .arg(work.fileName, time);
    if (QFileInfo(work.fileName).lastModified() > changed)
        text +=
            "\n\n" + ScenarioFiles::tr("The file has changed since then. To keep both, recover and then use Save As.");
    return text;
}

} // namespace

ScenarioFiles::ScenarioFiles(ScenarioDocument &document, QWidget *window) : m_document(document), m_window(window)
{
    connect(&m_backups, &Backups::failed, this, [this](const QString &message) {
        showMessage(m_window, tr("Unsaved changes would not survive a crash, so save often."), message);
    });
}

QList<ScenarioFiles::Example> ScenarioFiles::examples()
{
    const auto fileOf = [](const QString &name) {
        const QDir folder(QCoreApplication::applicationDirPath() + "/../share/sowl/examples");
        return QDir::cleanPath(folder.filePath(name + u'/' + name + ".sowl"));
    };
    return {{fileOf("people"), tr("&People, with Detail Pages"), "users"},
            {fileOf("monuments"), tr("&Monuments, Opened by a Click"), "landmark"},
            {fileOf("accidents"), tr("&Accidents, with Enumerations"), "traffic-cone"},
            {fileOf("reports"), tr("&Reports, Paged by a Script"), "files"},
            {fileOf("linked"), tr("&Linked, Checked and Published"), "link"}};
}

QStringList ScenarioFiles::recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void ScenarioFiles::offerRecovery()
{
    for (const QString &path : BackupFile::all()) {
        if (const auto backup = BackupFile::claim(path); backup && offer(backup))
            return;
    }
}

bool ScenarioFiles::offer(const std::shared_ptr<BackupFile> &backup)
{
    auto work = backup->read();
    if (work && isSaved(*work)) {
        backup->remove();
        return false;
    }
    const QString text =
        work ? describe(*work, QFileInfo(backup->path()).lastModified())
             : tr("SOWL kept some unsaved work, but cannot read it.") + "\n\n" + work.error().in(backup->path());
    QMessageBox question(QMessageBox::Question, tr("Unsaved Work"), text, QMessageBox::Discard | QMessageBox::Cancel,
                         m_window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Discard)->setText(tr("&Discard"));
    question.button(QMessageBox::Cancel)->setText(tr("Ask &Next Time"));
    if (work)
        question.addButton(QMessageBox::Open)->setText(tr("&Recover"));
    question.setDefaultButton(work ? QMessageBox::Open : QMessageBox::Cancel);
    const int answer = question.exec();
    if (answer == QMessageBox::Discard)
        backup->remove();
    if (answer != QMessageBox::Open || !mayDiscard())
        return false;
    m_document.restore(std::move(work->scenario), work->fileName);
    m_backups.adopt(backup);
    return true;
}

bool ScenarioFiles::isScenarioFile(const QString &fileName)
{
    if (!fileName.endsWith(u".json", Qt::CaseInsensitive))
        return fileName.endsWith(u".sowl", Qt::CaseInsensitive);
    // Other JSON is data. The text decides, so that a scenario with a fault is still reported as one.
    constexpr qint64 longestHead = 1 << 20;
    static const QRegularExpression sign(R"(call-template|onto-elem|\btype["']?\s*:\s*["']scenario["'])");
    QFile file(fileName);
    return !file.open(QIODevice::ReadOnly) || QString::fromUtf8(file.read(longestHead)).contains(sign);
}

void ScenarioFiles::startNew()
{
    if (mayDiscard())
        m_document.clear();
}

void ScenarioFiles::chooseAndOpen()
{
    const QString fileName = QFileDialog::getOpenFileName(m_window, tr("Open Scenario"), folder(), scenarioFilter());
    if (!fileName.isEmpty())
        open(fileName);
}

void ScenarioFiles::open(const QString &fileName)
{
    if (!mayDiscard())
        return;
    if (const Failure failure = m_document.open(fileName))
        showMessage(m_window, tr("The scenario cannot be opened."), failure->in(fileName));
    else
        noteRecent();
}

bool ScenarioFiles::save()
{
    // An installed example cannot be written.
    const QFileInfo file(m_document.fileName());
    const bool needsPlace = m_document.fileName().isEmpty() || (file.exists() && !file.isWritable());
    return needsPlace ? saveAs() : saveTo(m_document.fileName());
}

bool ScenarioFiles::saveAs()
{
    const QString near = folder();
    const bool isClosed = !near.isEmpty() && !QFileInfo(near).isWritable();
    QFileDialog dialog(m_window, tr("Save Scenario"), isClosed ? QDir::homePath() : near, scenarioFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("sowl");
    dialog.selectFile(QFileInfo(m_document.fileName()).fileName());
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool ScenarioFiles::saveTo(const QString &fileName)
{
    emit aboutToSave();
    if (const Failure failure = m_document.saveAs(fileName)) {
        showMessage(m_window, tr("The scenario was not saved."), failure->in(fileName));
        return false;
    }
    noteRecent();
    return true;
}

bool ScenarioFiles::mayDiscard()
{
    if (!m_document.isModified())
        return true;
    const auto answer =
        QMessageBox::warning(m_window, tr("Unsaved Changes"), tr("The scenario has changes that are not saved."),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Discard)
        m_backups.allowLoss();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void ScenarioFiles::offerRecentIn(QMenu *menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString &fileName : recentFiles())
            menu->addAction(menuText(fileName), this, [this, fileName] { open(fileName); });
        if (menu->isEmpty())
            menu->addAction(tr("None yet"))->setEnabled(false);
    });
}

void ScenarioFiles::offerExamplesIn(QMenu *menu)
{
    for (const Example &example : examples())
        menu->addAction(iconNamed(example.icon), example.title, this, [this, example] { open(example.fileName); });
}

void ScenarioFiles::noteRecent()
{
    QStringList files = recentFiles();
    files.removeAll(m_document.fileName());
    files.prepend(m_document.fileName());
    QSettings().setValue("recentFiles", files.mid(0, mostRecentFiles));
}

QString ScenarioFiles::folder() const
{
    QString near = m_document.fileName();
    if (near.isEmpty()) {
        // Beside its own files, a scenario can be moved with them.
        const std::vector<LocalFile> files = localFilesOf(m_document.scenario(), {});
        near = files.empty() ? recentFiles().value(0) : files.front().fileName;
    }
    return near.isEmpty() ? QString() : QFileInfo(near).path();
}

} // namespace sowl
