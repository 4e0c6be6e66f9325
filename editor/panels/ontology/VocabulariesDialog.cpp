#include "editor/panels/ontology/VocabulariesDialog.h"

#include "editor/authoring/ontology/BundledVocabularies.h"
#include "editor/authoring/ontology/Imports.h"
#include "editor/authoring/scenario/Catalogue.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/TermIndex.h"
#include "editor/panels/common/PlainText.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPointer>
#include <QSettings>

namespace sowl {
namespace {

constexpr const char *serviceSetting = "vocabularies/lovAddress";
constexpr int stateColumn = 3;

int currentRowOf(const QTreeWidget &list)
{
    return list.currentItem() && !list.currentItem()->isHidden() ? list.indexOfTopLevelItem(list.currentItem()) : -1;
}

void addRow(QTreeWidget &list, const QStringList &texts, const QString &toolTip)
{
    auto *item = new QTreeWidgetItem(&list, texts);
    for (int column = 0; column < texts.size(); ++column)
        item->setToolTip(column, toolTipText(toolTip));
}

} // namespace

VocabulariesDialog::VocabulariesDialog(ScenarioDocument &document, OntologyStore &store, const QString &words,
                                       QWidget *parent)
    : QDialog(parent), m_document(document), m_store(store)
{
    setObjectName("vocabularies");
    setWindowTitle(tr("Find Vocabularies"));
    resize(860, 540);
    m_tabs->addTab(makeCatalogue(), tr("C&ommon Vocabularies"));
    m_tabs->addTab(makeSearch(words), tr("Linked Open &Vocabularies"));
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_addPrefix->setToolTip(tr("Needs no network. You can then type its terms, but they are not listed or checked."));
    auto *row = filled(new QHBoxLayout, {m_load, m_addPrefix, {makeDialogButtons(this, QDialogButtonBox::Close), 1}});
    filled(new QVBoxLayout(this), {{m_tabs, 1}, m_status, row});

    connect(m_load, &QPushButton::clicked, this, &VocabulariesDialog::loadChosen);
    connect(m_addPrefix, &QPushButton::clicked, this, &VocabulariesDialog::addChosenPrefix);
    connect(m_tabs, &QTabWidget::currentChanged, this, &VocabulariesDialog::showState);
    connect(&store, &OntologyStore::changed, this, &VocabulariesDialog::showState);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    m_load->setDefault(true);
    filterCatalogue();
    m_filter->setFocus();
}

void VocabulariesDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down && (m_filter->hasFocus() || m_words->hasFocus()))
        return shownList().setFocus();
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QDialog::keyPressEvent(event);
    auto *button = qobject_cast<QPushButton *>(focusWidget());
    if (!button)
        button = isSearching() && !m_results->hasFocus() ? m_search : m_load;
    button->click();
}

QTreeWidget *VocabulariesDialog::makeList(const char *name, const QString &title, const QStringList &columns)
{
    auto *list = withName(new QTreeWidget, name, title);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    list->header()->setMaximumSectionSize(480);
    connect(list, &QTreeWidget::currentItemChanged, this, &VocabulariesDialog::showState);
    connect(list, &QTreeWidget::itemDoubleClicked, m_load, &QPushButton::click);
    return list;
}

QWidget *VocabulariesDialog::makeCatalogue()
{
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_location->setToolTip(tr("Its publisher's address. You may give another address, or a file."));
    for (const CatalogueEntry &entry : catalogue())
        addRow(*m_catalogue, {toQt(entry.prefix), entry.title, entry.purpose},
               entry.purpose + u'\n' + toQt(entry.space));

    connect(m_filter, &QLineEdit::textChanged, this, &VocabulariesDialog::filterCatalogue);
    connect(m_catalogue, &QTreeWidget::currentItemChanged, this, [this] {
        const int row = currentRowOf(*m_catalogue);
        m_location->setText(row < 0 ? QString() : toQt(catalogue()[row].location()));
    });
    connect(m_location, &QLineEdit::textChanged, this, &VocabulariesDialog::showState);

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(m_filter);
    form->addRow(m_catalogue);
    form->addRow(tr("Load &from"), m_location);
    return page;
}

QWidget *VocabulariesDialog::makeSearch(const QString &words)
{
    m_words->setPlaceholderText(m_words->accessibleName());
    m_words->setText(words);
    m_kind->addItem(tr("All terms"));
    m_kind->addItem(tr("Classes"), "class");
    m_kind->addItem(tr("Properties"), "property");
    m_more->setEnabled(false);
    m_service->setEditable(true);
    m_service->setCompleter(nullptr);
    m_service->setInsertPolicy(QComboBox::NoInsert);
    m_service->addItems(Lov::usualAddresses());
    m_service->setCurrentText(QSettings().value(serviceSetting, m_service->itemText(0)).toString());

    connect(m_words, &QLineEdit::textChanged, this, &VocabulariesDialog::showState);
    connect(m_service, &QComboBox::currentTextChanged, this, [](const QString &address) {
        if (address.trimmed().isEmpty())
            QSettings().remove(serviceSetting);
        else
            QSettings().setValue(serviceSetting, QUrl::fromUserInput(address).toString(QUrl::RemoveUserInfo));
    });
    connect(m_search, &QPushButton::clicked, this, &VocabulariesDialog::search);
    connect(m_more, &QPushButton::clicked, this, &VocabulariesDialog::askForPage);

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(filled(new QHBoxLayout, {{m_words, 1}, m_kind, m_search, m_more}));
    form->addRow(m_results);
    form->addRow(tr("S&ervice"), m_service);
    return page;
}

void VocabulariesDialog::filterCatalogue()
{
    const QString typed = m_filter->text().trimmed();
    const QStringList words = searchForm(typed).split(u' ', Qt::SkipEmptyParts);
    const CatalogueEntry *named = catalogueEntryOfPrefix(typed.section(u':', 0, 0).toLower().toStdString());
    QTreeWidgetItem *best = nullptr;
    for (int row = 0; row < m_catalogue->topLevelItemCount(); ++row) {
        const CatalogueEntry &entry = catalogue()[row];
        const QString text =
            searchForm(QStringList{toQt(entry.prefix), entry.title, entry.purpose, toQt(entry.space)}.join(u' '));
        const bool matches = &entry == named || std::ranges::all_of(words, [&](const QString &word) {
            return text.contains(u' ' + word);
        });
        m_catalogue->topLevelItem(row)->setHidden(!matches);
        if (matches && (!best || &entry == named))
            best = m_catalogue->topLevelItem(row);
    }
    m_catalogue->setCurrentItem(best);
    m_catalogueHint->setVisible(!best);
    showState();
}

void VocabulariesDialog::search()
{
    if (m_service->currentText().trimmed().isEmpty())
        m_service->setCurrentText(m_service->itemText(0));
    m_lov.setAddress(m_service->currentText());
    m_asked = {m_words->text().simplified(), m_kind->currentData().toString()};
    m_pageCount = 0;
    m_results->clear();
    m_found.clear();
    m_resultsHint->hide();
    askForPage();
}

void VocabulariesDialog::askForPage()
{
    m_status->setText(tr("Searching…"));
    m_more->setEnabled(false);
    m_lov.search(m_asked.first, m_asked.second, m_pageCount + 1,
                 [this, request = ++m_requestCount](const Result<LovPage> &page) {
                     if (request != m_requestCount)
                         return;
                     if (page)
                         return showPage(*page);
                     m_status->setText(tr("The search failed: %1").arg(page.error().message));
                     m_more->setEnabled(m_pageCount > 0);
                 });
}

void VocabulariesDialog::showPage(const LovPage &page)
{
    const QHash<QString, QString> kinds{{"class", tr("class")},
                                        {"property", tr("property")},
                                        {"datatype", tr("datatype")},
                                        {"instance", tr("individual")}};
    const int firstNew = m_results->topLevelItemCount();
    ++m_pageCount;
    for (const LovTerm &term : page.terms) {
        m_found.push_back(term);
        addRow(*m_results,
               {shortened(term.name, 60),
                kinds.value(term.kind),
                shortened(term.excerpt, 200),
                {},
                QLocale().toString(term.datasets)},
               toQt(term.iri) + u'\n' + term.excerpt);
    }
    const qint64 total = std::max(page.total, qint64(m_found.size()));
    m_more->setEnabled(!page.terms.empty() && total > qint64(m_pageCount) * Lov::pageSize);
    m_status->setText(m_found.empty() ? tr("No term was found.")
                                      : tr("Terms shown: %L1 of %L2.").arg(m_found.size()).arg(total));
    if (!page.terms.empty())
        m_results->setCurrentItem(m_results->topLevelItem(firstNew));
}

std::optional<WantedVocabulary> VocabulariesDialog::chosen() const
{
    const int row = currentRowOf(shownList());
    if (row < 0)
        return {};
    if (isSearching())
        return WantedVocabulary{m_found[row].prefix, m_found[row].space()};
    const QUrl location = QUrl::fromUserInput(m_location->text()).adjusted(QUrl::RemoveFragment);
    return WantedVocabulary{catalogue()[row].prefix, catalogue()[row].space, {location}};
}

void VocabulariesDialog::addChosenPrefix()
{
    const WantedVocabulary wanted = *chosen();
    m_document.amend(tr("Add a Prefix"), [&](Json &scenario) { addPrefix(scenario, wanted.prefix, wanted.space); });
    const auto prefix = Terms(m_document.scenario()).prefixes().prefixOf(wanted.space);
    m_status->setText(prefix ? tr("“%1:” now stands for %2").arg(toQt(*prefix), toQt(wanted.space))
                             : ScenarioDocument::wrongFormMessage());
    showState();
}

void VocabulariesDialog::loadChosen()
{
    const WantedVocabulary wanted = *chosen();
    m_isLoading = true;
    m_status->setText(tr("Loading %1…").arg(toQt(wanted.prefix)));
    showState();
    if (isSearching())
        m_lov.locate(m_found[currentRowOf(*m_results)], [this](const WantedVocabulary &located) { load(located); });
    else
        load(wanted);
}

void VocabulariesDialog::load(const WantedVocabulary &wanted)
{
    // The window is told if she has closed the dialog meanwhile.
    const auto report = [self = QPointer(this), &store = m_store, name = toQt(wanted.prefix)](const Failure &failure) {
        if (!self && failure)
            emit store.importFailed(failure->message);
        if (!self)
            return;
        self->m_isLoading = false;
        self->m_status->setText(
            failure ? tr("%1 was not loaded. You can still add its prefix.\n%2").arg(name, failure->message)
                    : tr("%1 is loaded, and its terms are in the Ontology panel.").arg(name));
        self->showState();
    };
    if (wanted.locations.isEmpty())
        report(Error{tr("The service knows no web address for it.")});
    else
        m_store.import(wanted, report);
}

void VocabulariesDialog::showState()
{
    const Terms terms(m_document.scenario());
    const auto stateOf = [&](const std::string &space) {
        if (m_store.loadedNamespaces().contains(space))
            return tr("loaded");
        if (bundledVocabularyAt(QUrl(toQt(space))))
            return tr("built in");
        return terms.prefixes().prefixOf(space) ? tr("prefix only") : QString();
    };
    for (int row = 0; row < m_catalogue->topLevelItemCount(); ++row)
        m_catalogue->topLevelItem(row)->setText(stateColumn, stateOf(catalogue()[row].space));
    for (int row = 0; row < m_results->topLevelItemCount(); ++row)
        m_results->topLevelItem(row)->setText(stateColumn, stateOf(m_found[row].space()));

    const auto wanted = chosen();
    m_load->setEnabled(wanted && !m_isLoading && (isSearching() || !m_location->text().trimmed().isEmpty()));
    m_addPrefix->setEnabled(wanted && stateOf(wanted->space).isEmpty());
    m_search->setEnabled(!m_words->text().trimmed().isEmpty());
}

} // namespace sowl
