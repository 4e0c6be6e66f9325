#pragma once

#include "editor/model/document/Backups.h"

class QMenu;

namespace sowl {

/// The dialogs around opening and saving, and the list of recent files. Nothing here drops unsaved work unasked.
class ScenarioFiles : public QObject
{
    Q_OBJECT

public:
    struct Example
    {
        QString fileName;
        QString title; ///< With a mnemonic.
        const char *icon;
    };

    ScenarioFiles(ScenarioDocument &document, QWidget *window);

    static QList<Example> examples();
    /// The latest first.
    static QStringList recentFiles();
    static bool isScenarioFile(const QString &fileName);

    /// Offers the unsaved work of an editor that crashed.
    void offerRecovery();
    void startNew();
    void chooseAndOpen();
    void open(const QString &fileName);
    bool save();
    bool saveAs();
    /// Offers to save; false if the user wants to go on with this scenario.
    bool mayDiscard();

    /// Keeps `menu` filled with the recent files.
    void offerRecentIn(QMenu *menu);
    void offerExamplesIn(QMenu *menu);

signals:
    void aboutToSave();

private:
    /// True if the user took it.
    bool offer(const std::shared_ptr<BackupFile> &backup);
    bool saveTo(const QString &fileName);
    void noteRecent();
    QString folder() const;

    ScenarioDocument &m_document;
    QWidget *m_window;
    Backups m_backups{m_document};
};

} // namespace sowl
