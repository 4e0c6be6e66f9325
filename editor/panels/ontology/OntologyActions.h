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

    QList<QAction *> fileActions() const
    {
        return {loadFile, loadAddress, findVocabularies, followImports, reload, exportTerms};
    }

    QAction *const loadFile;
    QAction *const loadAddress;
    QAction *const findVocabularies; ///< Its data is the text to begin with.
    QAction *const followImports;
    QAction *const reload;
    QAction *const newTerm;
    QAction *const exportTerms;

signals:
    void termMade(const QString &name);

private:
    void chooseFiles();
    void askForAddress();
    void showVocabularies();
    void followStore();
    void makeTerm();
    void exportOwnTerms();

    ScenarioDocument &m_document;
    OntologyStore &m_store;
    QWidget *m_window;
};

} // namespace sowl
