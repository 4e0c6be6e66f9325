#pragma once

#include <QObject>

class QAction;

namespace sowl {

class Author;
class LiveMatches;
class OpenPage;
class ScenarioDocument;

/// The commands that propose an edit: a whole mapping, other selectors, a repair, or the data behind a page.
class Assistant : public QObject
{
    Q_OBJECT

public:
    Assistant(ScenarioDocument &document, OpenPage &page, Author &author, const LiveMatches &matches, QWidget *window);

    QAction *const suggest;
    QAction *const alternatives;
    QAction *const repair;
    QAction *const readData;

private:
    void showActions();
    void repairSteps();
    void findDataBehindPage();

    ScenarioDocument &m_document;
    OpenPage &m_page;
    Author &m_author;
    const LiveMatches &m_matches;
    QWidget *m_window;
};

} // namespace sowl
