#include "editor/panels/ontology/OntologyPanel.h"

#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/DroppedUrls.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/MissingFileBar.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/common/ScenarioFiles.h"
#include "editor/panels/ontology/OntologyOffer.h"
#include "editor/panels/ontology/TermDelegate.h"
#include "editor/panels/ontology/TermDetails.h"
#include "ontology/Ranges.h"

#include <QSplitter>

namespace sowl {

OntologyPanel::OntologyPanel(ScenarioDocument &document, OntologyStore &store, const OntologyActions &actions)
    : m_document(document), m_store(store), m_details(new TermDetails)
{
    setObjectName("ontology");
    setAcceptDrops(true);
    setFocusProxy(m_filter);
    auto *missing = withName(new MissingFileBar(document, LocalFile::Kind::Ontology), "missingOntology");
    filled(tight(new QVBoxLayout(this), 2),
           {makeHeader(actions), missing, {makeBody(actions), 1}, makeImportsBar(actions)});
    setUpTree();
    addTermActions();

    connect(&store, &OntologyStore::changed, missing, &MissingFileBar::refresh);
    connect(&store, &OntologyStore::changed, this, &OntologyPanel::refresh);
    connect(&store, &OntologyStore::loadingChanged, this, &OntologyPanel::showHint);
    connect(&document, &ScenarioDocument::changed, this, &OntologyPanel::refresh);
    connect(&document, &ScenarioDocument::selectionChanged, this, &OntologyPanel::refresh);
    connect(&document, &ScenarioDocument::replaced, m_filter, &QLineEdit::clear);
    connect(&actions, &OntologyActions::termMade, m_filter, &QLineEdit::setText);
    refresh();
}

QLayout *OntologyPanel::makeHeader(const OntologyActions &actions)
{
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_filter->setAcceptDrops(false);
    connect(m_filter, &QLineEdit::textChanged, this, &OntologyPanel::refresh);
    connect(m_filter, &QLineEdit::textChanged, actions.findVocabularies, &QAction::setData);
    connect(m_filter, &QLineEdit::returnPressed, this, &OntologyPanel::chooseFirstTerm);
    auto *down = new QAction(m_filter);
    down->setShortcut(Qt::Key_Down);
    down->setShortcutContext(Qt::WidgetShortcut);
    connect(down, &QAction::triggered, this, &OntologyPanel::chooseFirstTerm);
    static_cast<QWidget *>(m_filter)->addAction(down);

    QToolButton *load = makeButton("loadOntology", tr("Load"), tr("Load an ontology"));
    load->setIcon(iconNamed("library"));
    load->setPopupMode(QToolButton::InstantPopup);
    auto *ways = new QMenu(load);
    ways->setToolTipsVisible(true);
    ways->addActions({actions.loadFile, actions.loadAddress, actions.findVocabularies});
    ways->addSeparator();
    ways->addActions(actions.bundled->actions());
    ways->addSeparator();
    ways->addActions({actions.followImports, actions.reload});
    load->setMenu(ways);
    QToolButton *make = makeButton("newTerm", tr("New"), tr("Make a class, property or individual"));
    make->setIcon(iconNamed("plus"));
    connect(make, &QToolButton::clicked, actions.newTerm, &QAction::trigger);
    for (QToolButton *button : {load, make}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
    }
    QBoxLayout *header = filled(new QHBoxLayout, {m_filter, load, make});
    header->setContentsMargins(4, 0, 4, 2);
    return header;
}

QWidget *OntologyPanel::makeBody(const OntologyActions &actions)
{
    m_offer = new OntologyOffer(actions);
    tight(m_tree->viewport()->layout(), 0)->addWidget(m_offer);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_tree);
    splitter->addWidget(m_details);
    splitter->setCollapsible(0, false);
    splitter->setSizes({540, 460});
    connect(m_details, &TermDetails::termFollowed, this, [this](const QString &name) {
        m_filter->setText(name);
        chooseFirstTerm();
    });
    return splitter;
}

QWidget *OntologyPanel::makeImportsBar(const OntologyActions &actions)
{
    auto *bar = withName(new QToolButton, "followImports");
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar->hide();
    connect(bar, &QToolButton::clicked, actions.followImports, &QAction::trigger);
    connect(actions.followImports, &QAction::enabledChanged, bar, &QWidget::setEnabled);
    connect(&m_store, &OntologyStore::changed, bar, [this, bar] {
        const auto iris = transformed<QStringList>(m_store.missingImports(), [](auto &one) { return toQt(one.first); });
        bar->setText(tr("Load Imported Ontologies (%1)").arg(iris.size()));
        bar->setToolTip(toolTipText(iris.join(u'\n')));
        bar->setVisible(!iris.isEmpty());
    });
    // A message has named the imports that failed, so the bar need not offer them again.
    connect(&m_store, &OntologyStore::importsFollowed, bar, &QWidget::hide);
    return bar;
}

void OntologyPanel::setUpTree()
{
    m_tree->setModel(m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setDragDropMode(QAbstractItemView::DragOnly);
    m_tree->setItemDelegate(new TermDelegate(m_tree));
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setIconSize({14, 14});
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &OntologyPanel::showDetails);
    connect(m_tree, &QTreeView::clicked, this, &OntologyPanel::goToUse);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex &row) { m_isExpanded[m_model->keyAt(row)] = true; });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex &row) { m_isExpanded[m_model->keyAt(row)] = false; });
}

void OntologyPanel::addTermActions()
{
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction *give = m_tree->addAction(tr("Give to the Selected Step"), this, [this] {
        if (const auto term = m_model->termAt(m_tree->currentIndex()))
            emit termChosen(*term);
    });
    give->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    give->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(tr("Go to Its Step"), this, [this] { goToUse(m_tree->currentIndex()); });
    QAction *draw = m_tree->addAction(tr("Draw Its Neighbourhood"), this, [this] {
        if (const auto term = m_model->termAt(m_tree->currentIndex()))
            emit drawingRequested(term->iri);
    });
    draw->setShortcut(Qt::CTRL | Qt::Key_G);
    draw->setShortcutContext(Qt::WidgetShortcut);
    const auto offerDrawing = [this, draw] {
        const auto term = m_model->termAt(m_tree->currentIndex());
        draw->setEnabled(term && term->kind == TermKind::Class);
    };
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, offerDrawing);
    connect(m_model, &TermModel::modelReset, this, offerDrawing);
}

void OntologyPanel::chooseFirstTerm()
{
    const QModelIndex first = m_model->index(0, 0);
    m_tree->setCurrentIndex(m_model->termAt(first) ? first : m_model->index(0, 0, first));
    m_tree->setFocus();
}

void OntologyPanel::showDetails()
{
    if (m_tree->currentIndex().isValid())
        m_chosen = m_model->termAt(m_tree->currentIndex());
    m_details->showTerm(m_chosen, *m_model->content().vocabulary, m_model->content().terms);
}

void OntologyPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showDetails();
    QWidget::changeEvent(event);
}

void OntologyPanel::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void OntologyPanel::refresh()
{
    const Json &scenario = m_document.scenario();
    TermModel::Content content{m_store.vocabulary(), m_store.index(), Terms(scenario), {}, m_filter->text().trimmed()};
    if (const auto individual = individualOf(scenario, m_document.selection())) {
        const auto classes = StepRef(scenario, *individual).iris(key::classes);
        content.classes = {classes.begin(), classes.end()};
    }
    const TermModel::Content &shown = m_model->content();
    if (content.vocabulary != shown.vocabulary || content.classes != shown.classes || content.filter != shown.filter) {
        const bool isNewSearch = content.filter != shown.filter;
        m_model->setContent(std::move(content));
        if (const auto best = m_model->termAt(m_model->index(0, 0)); best && isNewSearch)
            m_chosen = best;
        const QSignalBlocker blocker(m_tree);
        restoreExpansion({}, 0);
        m_tree->scrollToTop();
        showDetails();
    }
    m_model->setUsedTerms(transformed<Definition::Iris>(usesOfTerms(scenario), [](auto &use) { return use.first; }));
    showHint();
}

void OntologyPanel::restoreExpansion(const QModelIndex &parent, int rowsAbove)
{
    // Short branches are open at first, so that a small ontology shows whole.
    constexpr int fewRows = 20;
    const bool isFiltered = !m_model->content().filter.isEmpty();
    const int count = m_model->rowCount(parent);
    for (int row = 0; row < count; ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        const int rowsWhenOpen = rowsAbove + count + m_model->rowCount(index);
        const bool isOpenAtFirst = m_model->isOpenAtFirst(index).value_or(rowsWhenOpen <= fewRows);
        if (m_model->hasChildren(index)
            && (isFiltered ? isOpenAtFirst : m_isExpanded.value(m_model->keyAt(index), isOpenAtFirst))) {
            m_tree->expand(index);
            restoreExpansion(index, rowsAbove + count);
        }
    }
}

void OntologyPanel::showHint()
{
    const bool hasRows = m_model->rowCount() > 0;
    const bool isSearching = !m_model->content().filter.isEmpty();
    m_hint->setText(m_store.isLoading() ? tr("Loading…")
                                        : tr("No loaded term matches. Load > Find Vocabularies looks further."));
    m_hint->setVisible(!hasRows && (isSearching || m_store.isLoading()));
    m_offer->setVisible(!hasRows && m_hint->isHidden());
    m_details->setVisible(hasRows || (isSearching && !m_store.vocabulary()->definitions().empty()));
}

void OntologyPanel::goToUse(const QModelIndex &index)
{
    const auto term = m_model->termAt(index);
    const std::vector<Path> steps = term ? usesOfTerms(m_document.scenario())[term->iri] : std::vector<Path>();
    if (steps.empty())
        return;
    // Each click goes on to the next use.
    const auto current = std::ranges::find(steps, m_document.selection());
    m_document.select(current == steps.end() || current + 1 == steps.end() ? steps.front() : *(current + 1));
}

void OntologyPanel::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = droppedUrls(*event->mimeData());
    if (!urls.isEmpty() && !ScenarioFiles::isScenarioFile(urls.first().toLocalFile()))
        acceptAsCopy(*event);
}

void OntologyPanel::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : droppedUrls(*event->mimeData()))
        m_store.import(url);
    acceptAsCopy(*event);
}

} // namespace sowl
