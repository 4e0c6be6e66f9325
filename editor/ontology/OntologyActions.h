#pragma once

#include <QObject>

class QAction;

namespace sowl {

class OntologyStore;
class ScenarioDocument;

/// The commands that load ontologies, and that make and export the user's own terms.
class OntologyActions : public QObject
{
    Q_OBJECT

public:
    OntologyActions(ScenarioDocument &document, OntologyStore &store, QWidget *window);

    QList<QAction *> fileActions() const { return {loadFile, loadAddress, exportTerms}; }

    QAction *const loadFile;
    QAction *const loadAddress;
    QAction *const newTerm;
    QAction *const exportTerms;

signals:
    void termMade(const QString &name);

private:
    void chooseFiles();
    void askForAddress();
    void makeTerm();
    void exportOwnTerms();

    ScenarioDocument &m_document;
    OntologyStore &m_store;
    QWidget *m_window;
};

} // namespace sowl
