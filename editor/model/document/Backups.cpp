#include "editor/model/document/Backups.h"

#include "crawler/scenario/ScenarioFile.h"
#include "editor/model/document/ScenarioDocument.h"
#include "ontology/Ranges.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>

namespace sowl {
namespace {

constexpr auto forOwner = QFile::ReadOwner | QFile::WriteOwner;

QDir backupFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
}

} // namespace

BackupFile::BackupFile() : BackupFile(backupFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")) {}

BackupFile::BackupFile(const QString &path) : m_path(path), m_lock(path + ".lock")
{
    // A lock is stale when its process has ended, and never by its age.
    m_lock.setStaleLockTime(0);
}

QStringList BackupFile::all()
{
    return transformed<QStringList>(backupFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time),
                                    &QFileInfo::filePath);
}

std::shared_ptr<BackupFile> BackupFile::claim(const QString &path)
{
    const std::shared_ptr<BackupFile> file(new BackupFile(path));
    return file->m_lock.tryLock() && QFile::exists(path) ? file : nullptr;
}

Result<BackupFile::Work> BackupFile::read() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    const auto parsed = parseLooseJson(file.read(2 * largestScenario).toStdString());
    if (!parsed)
        return parsed.error();
    auto scenario = parseScenario(QByteArray::fromStdString(
        member(parsed->root, "scenario").dump(-1, ' ', false, Json::error_handler_t::replace)));
    if (!scenario)
        return scenario.error();
    return Work{normalised(scenario->root), toQt(textOf(parsed->root, "file"))};
}

Failure BackupFile::write(const Work &work)
{
    const QString folder = QFileInfo(m_path).path();
    if (!QDir().mkpath(folder) || !QFile::setPermissions(folder, forOwner | QFile::ExeOwner)
        || !(m_lock.isLocked() || m_lock.tryLock()))
        return Error{Tr::tr("its folder cannot be written to")};
    const Json content{{"file", work.fileName.toStdString()}, {"scenario", work.scenario}};
    const std::string text = content.dump(-1, ' ', false, Json::error_handler_t::replace);
    QSaveFile file(m_path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(forOwner)
        || file.write(text.data(), qint64(text.size())) < 0 || !file.commit())
        return Error{file.errorString()};
    return {};
}

void BackupFile::remove()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

Backups::Backups(ScenarioDocument &document) : m_document(document)
{
    m_writer.setMaxThreadCount(1);
    connect(&document, &ScenarioDocument::changed, this, &Backups::follow);
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { isClean ? remove() : follow(); });
}

Backups::~Backups()
{
    if (m_isLossAllowed)
        remove();
    else if (m_delay.isActive())
        write();
}

void Backups::adopt(std::shared_ptr<BackupFile> file)
{
    remove();
    m_file = std::move(file);
}

void Backups::follow()
{
    m_isLossAllowed = false;
    // Steady typing must not put the backup off.
    if (!m_delay.isActive())
        m_delay.start();
}

void Backups::write()
{
    if (!m_document.isModified())
        return;
    m_writer.start([this, file = m_file, work = BackupFile::Work{m_document.scenario(), m_document.fileName()}] {
        const Failure failure = file->write(work);
        if (!std::exchange(m_hasFailed, failure.has_value()) && failure)
            emit failed(failure->in(file->path()));
    });
}

void Backups::remove()
{
    m_writer.start([file = m_file] { file->remove(); });
}

} // namespace sowl
