#include "editor/panels/ontology/OntologyActions.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/ontology/BundledVocabularies.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/FileChoice.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/ontology/NewTermDialog.h"
#include "editor/panels/ontology/VocabulariesDialog.h"

#include <QFileDialog>
#include <QInputDialog>

namespace sowl {
namespace {

Failure writeOwnTerms(const Json &scenario, const RdfFile &destination)
{
    const auto sink = destination.open(Terms(scenario).prefixes());
    if (!sink)
        return sink.error();
    for (const Triple &triple : ownTermsOf(scenario)) {
        if (auto failure = (*sink)->write(triple))
            return failure;
    }
    return (*sink)->commit();
}

} // namespace

OntologyActions::OntologyActions(ScenarioDocument &document, OntologyStore &store, QWidget *window)
    : m_document(document), m_store(store), m_window(window)
{
    loadFile->setIcon(iconNamed("file-input"));
    loadFile->setIconText(tr("From a File…"));
    loadAddress->setIcon(iconNamed("globe"));
    loadAddress->setIconText(tr("From an Address…"));
    findVocabularies->setIcon(iconNamed("library"));
    findVocabularies->setIconText(tr("Find One…"));
    offerBundled();
    findVocabularies->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    exportTerms->setEnabled(false);
    connect(&document, &ScenarioDocument::changed, this,
            [this] { exportTerms->setEnabled(!valueAt(m_document.scenario(), "/ontology/resources").empty()); });
    connect(&store, &OntologyStore::importFailed, this,
            [this](const QString &message) { showMessage(m_window, tr("The ontology was not loaded."), message); });
    connect(&store, &OntologyStore::importsFollowed, this, [this](const QStringList &failures) {
        constexpr qsizetype mostListed = 8;
        QStringList lines;
        for (const QString &failure : failures.mid(0, mostListed))
            lines.append(shortened(failure, 300));
        if (failures.size() > mostListed)
            lines.append(tr("And %n more.", nullptr, int(failures.size() - mostListed)));
        if (!lines.isEmpty())
            showMessage(m_window, tr("Not all imported ontologies were loaded."), lines.join(u'\n'));
    });
    connect(&store, &OntologyStore::changed, this, &OntologyActions::followStore);
    connect(&store, &OntologyStore::loadingChanged, this, &OntologyActions::followStore);
    followStore();
}

void OntologyActions::offerBundled()
{
    const QHash<QString, QString> shortTitles{{"dcterms", "Dublin Core"}, {"foaf", "FOAF"}, {"rdfs", "RDFS"}};
    bundled->setToolTipsVisible(true);
    for (const CatalogueEntry *entry : bundledVocabularies()) {
        const QString title = shortTitles.value(toQt(entry->prefix), entry->title);
        QAction *action =
            bundled->addAction(title, this, [this, entry] { m_store.import(QUrl(toQt(entry->location()))); });
        action->setObjectName(toQt(entry->prefix));
        action->setToolTip(entry->purpose);
        connect(&m_store, &OntologyStore::changed, action, [this, action, entry] {
            const auto isThis = [entry](const std::string &space) {
                return bundledVocabularyAt(QUrl(toQt(space))) == entry;
            };
            action->setEnabled(std::ranges::none_of(m_store.loadedNamespaces(), isThis));
        });
    }
}

void OntologyActions::followStore()
{
    followImports->setEnabled(!m_store.missingImports().empty() && !m_store.isLoading());
    reload->setEnabled(!(m_store.loadedNamespaces().empty() && m_store.problems().empty()) && !m_store.isLoading());
}

void OntologyActions::showVocabularies()
{
    VocabulariesDialog(m_document, m_store, findVocabularies->data().toString(), m_window).exec();
}

void OntologyActions::chooseFiles()
{
    const QString filter =
        tr("Ontologies (*.ttl *.rdf *.owl *.owx *.nt *.nq *.trig *.jsonld *.n3 *.rdfs *.xml);;All files (*)");
    const QString near = QFileInfo(m_document.fileName()).path();
    for (const QString &fileName : QFileDialog::getOpenFileNames(m_window, tr("Load Ontology"), near, filter))
        m_store.import(QUrl::fromLocalFile(fileName));
}

void OntologyActions::askForAddress()
{
    const QString typed = QInputDialog::getText(m_window, tr("Load Ontology"), tr("The ontology's address:")).trimmed();
    if (!typed.isEmpty())
        m_store.import(QUrl::fromUserInput(typed));
}

void OntologyActions::makeTerm()
{
    const Json &scenario = m_document.scenario();
    const auto individual = individualOf(scenario, m_document.selection());
    NewTermDialog dialog(scenario, m_store.vocabulary(),
                         individual ? member(valueAt(scenario, *individual), "typeof") : Json(), m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_document.amend(tr("Make a Term"),
                     [&](Json &changed) { editable(changed, "/ontology/resources").push_back(dialog.resource()); });
    emit termMade(toQt(textOf(dialog.resource(), "uri")));
}

void OntologyActions::exportOwnTerms()
{
    const auto destination = chooseRdfFile(m_window, tr("Export Own Terms"), {});
    if (const Failure failure = destination ? writeOwnTerms(m_document.scenario(), *destination) : std::nullopt)
        showMessage(m_window, tr("The terms were not exported."), failure->message);
}

} // namespace sowl
