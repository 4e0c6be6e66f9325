#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace sowl {

class ScenarioFiles;

/// What stands in the page's place until one is open: how to begin, the examples and the recent files.
class StartView : public QScrollArea
{
    Q_OBJECT

public:
    /// `ways` are the actions that open a page.
    StartView(ScenarioFiles &files, const QList<QAction *> &ways);

private:
    static QLayout *makeSteps(const QList<QAction *> &ways);
    QLayout *makeExamples();
    QLayout *makeRecentFiles();
    QWidget *makeFileButton(const char *icon, const QString &title, const QString &fileName);

    ScenarioFiles &m_files;
};

} // namespace sowl
