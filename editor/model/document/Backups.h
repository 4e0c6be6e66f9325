#pragma once

#include "crawler/base/Json.h"
#include "editor/model/common/Delay.h"

#include <QLockFile>
#include <QThreadPool>

namespace sowl {

class ScenarioDocument;

/// A file of unsaved work in the user's data folder. Whoever holds one has locked it, so no other editor takes it.
class BackupFile
{
public:
    struct Work
    {
        Json scenario;
        QString fileName; ///< Empty if it was never saved.
    };

    /// Has no file until it is written.
    BackupFile();
    /// The paths of all editors' files, the newest first.
    static QStringList all();
    /// Null if a running editor holds it, or it is gone.
    static std::shared_ptr<BackupFile> claim(const QString &path);

    const QString &path() const { return m_path; }
    Result<Work> read() const;
    Failure write(const Work &work);
    void remove();

private:
    explicit BackupFile(const QString &path);

    QString m_path;
    QLockFile m_lock;
};

/// Keeps a backup for as long as the document has unsaved changes.
class Backups : public QObject
{
    Q_OBJECT

public:
    explicit Backups(ScenarioDocument &document);
    ~Backups() override;

    /// Goes on in the file that the document was just restored from, so the work is never without one.
    void adopt(std::shared_ptr<BackupFile> file);
    /// The user gives up the changes made so far. They are still kept while they are open.
    void allowLoss() { m_isLossAllowed = true; }

signals:
    /// Once, until a backup succeeds again.
    void failed(const QString &message);

private:
    void follow();
    void write();
    void remove();

    ScenarioDocument &m_document;
    std::shared_ptr<BackupFile> m_file = std::make_shared<BackupFile>();
    Delay m_delay{std::chrono::milliseconds(250), [this] { write(); }};
    bool m_isLossAllowed = false;
    bool m_hasFailed = false; ///< Belongs to the writer's thread.
    QThreadPool m_writer;     ///< One thread, so files change in order. Last, so that it ends first.
};

} // namespace sowl
