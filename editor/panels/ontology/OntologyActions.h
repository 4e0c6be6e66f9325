#pragma once

#include "editor/model/ontology/OntologyStore.h"
#include "editor/panels/common/Controls.h"

#include <QMenu>

namespace sowl {

/// The commands that load ontologies, and that make and export the user's own terms.
class OntologyActions : public QObject
{
    Q_OBJECT

public:
    OntologyActions(ScenarioDocument &document, OntologyStore &store, QWidget *window);

    QList<QAction *> fileActions() const
    {
        return {loadFile, loadAddress, bundled->menuAction(), findVocabularies, followImports, reload, exportTerms};
    }

    QAction *const loadFile = makeAction(tr("&Load Ontology…"), this, &OntologyActions::chooseFiles);
    QAction *const loadAddress = makeAction(tr("Load Ontology from &Address…"), this, &OntologyActions::askForAddress);
    /// It has an action for each vocabulary that needs no file and no network.
    const std::unique_ptr<QMenu> bundled = std::make_unique<QMenu>(tr("Load a &Built-in Vocabulary"));
    /// Its data is the text to begin with.
    QAction *const findVocabularies = makeAction(tr("Find &Vocabularies…"), this, &OntologyActions::showVocabularies);
    QAction *const followImports =
        makeAction(tr("Load &Imported Ontologies"), this, [this] { m_store.followImports(); });
    QAction *const reload = makeAction(tr("Reloa&d Ontologies"), this, [this] { m_store.reload(); });
    QAction *const newTerm = makeAction(tr("New Ter&m…"), this, &OntologyActions::makeTerm);
    QAction *const exportTerms = makeAction(tr("&Export Own Terms…"), this, &OntologyActions::exportOwnTerms);

signals:
    void termMade(const QString &name);

private:
    void offerBundled();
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
