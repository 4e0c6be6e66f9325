#pragma once

#include <QObject>

class QAction;

namespace sowl {

class Author;
class LiveMatches;
class ScenarioDocument;

/// The commands that propose an edit: a whole mapping, other selectors, or a repair.
class Assistant : public QObject
{
    Q_OBJECT

public:
    Assistant(ScenarioDocument &document, Author &author, const LiveMatches &matches, QWidget *window);

    QAction *const suggest;
    QAction *const alternatives;
    QAction *const repair;

private:
    void showActions();
    void repairSteps();

    ScenarioDocument &m_document;
    Author &m_author;
    const LiveMatches &m_matches;
    QWidget *m_window;
};

} // namespace sowl
