#include "editor/panels/picking/SuggestPanel.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/learner/Readings.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/PageMarks.h"
#include "editor/panels/picking/Author.h"

#include <QCompleter>
#include <QFormLayout>
#include <QKeyEvent>
#include <QStringListModel>

namespace sowl {
namespace {

/// What the page is mostly about, so that the engine that has it can be chosen.
NodeId mainNodeOf(Page &page)
{
    if (page.kind() != DocumentKind::Html)
        return 0;
    const Survey survey(page);
    if (const std::optional<Records> records = rankReadings(survey, findRepeats(survey, {})).front().records)
        return records->node;
    const std::vector<NodeId> bodies = page.document().elementsNamed("body");
    return bodies.empty() ? 0 : bodies.front();
}

} // namespace

SuggestPanel::SuggestPanel(ScenarioDocument &document, Author &author, OpenPage &page, const OntologyStore &ontologies,
                           PageMarks &marks)
    : m_document(document), m_author(author), m_page(page), m_ontologies(ontologies), m_marks(marks)
{
    setObjectName("suggestion");
    layOut();
    connect(m_records, &QComboBox::activated, this, [this](int index) {
        if (m_job)
            m_job->chooseReading(index);
    });
    connect(m_type, &QLineEdit::editingFinished, this, &SuggestPanel::takeClass);
    connect(m_fields, &SuggestedFields::changeAsked, this, [this](const auto &change) {
        // An editor that loses the focus as the panel closes still hands its text in.
        if (m_job)
            m_job->change(change);
    });
    connect(m_fields, &QTreeWidget::currentItemChanged, this, [this] {
        if (m_view.trial)
            m_marks.showProposal(m_view.trial, m_fields->currentStep());
    });
    connect(m_fields, &SuggestedFields::termDropped, this, [this](QTreeWidgetItem *item, const std::string &iri) {
        const QString term = toQt(Terms(m_document.scenario()).compact(iri));
        if (item)
            return item->setText(SuggestedFields::TermColumn, term);
        m_type->setText(m_type->isEnabled() ? term : m_type->text());
        takeClass();
    });
    connect(m_add, &QPushButton::clicked, this, &SuggestPanel::add);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (m_job && m_job->isReading() && !m_view.readings.isEmpty())
            m_job->stopReading();
        else
            dismiss();
    });

    connect(&author, &Author::finished, this, [this] {
        // The page could not be had, and the author has said why.
        if (m_isOpen && !m_job && !m_author.isBusy())
            dismiss();
    });
    connect(&document, &ScenarioDocument::replaced, this, &SuggestPanel::dismiss);
    connect(&document, &ScenarioDocument::changed, this, [this] {
        if (m_job && member(m_document.scenario(), "templates") != member(m_before, "templates"))
            dismiss();
    });
    connect(&page, &OpenPage::changed, this, [this] {
        if (m_job && !m_page.rendered())
            dismiss();
    });
    connect(&ontologies, &OntologyStore::changed, this, [this] {
        if (!m_job || m_ontologies.isLoading())
            return;
        start();
        emit noticed(tr("The ontologies have changed, so the steps are suggested anew."));
    });
}

void SuggestPanel::layOut()
{
    m_records->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_type->setCompleter(new QCompleter(QStringList(), m_type));
    m_type->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_type->completer()->setFilterMode(Qt::MatchContains);
    auto *progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedSize(48, 8);
    m_doing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    filled(tight(new QHBoxLayout(m_activity), 6), {progress, {m_doing, 1}, m_stop});
    QSizePolicy keepsRoom = m_activity->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_activity->setSizePolicy(keepsRoom);
    auto *cancel = withName(new QPushButton(tr("Cancel")), "cancelSuggestion");
    connect(cancel, &QPushButton::clicked, this, &SuggestPanel::dismiss);
    m_add->setDefault(true);

    auto *choices = new QFormLayout;
    choices->addRow(makeCaption(tr("Records"), m_records), m_records);
    choices->addRow(makeCaption(tr("Class"), m_type), m_type);
    filled(new QVBoxLayout(this),
           {choices, {m_fields, 1}, m_remark, filled(new QHBoxLayout, {{m_activity, 1}, cancel, m_add})})
        ->setContentsMargins(6, 4, 6, 6);
    setFocusProxy(m_fields);
}

void SuggestPanel::start()
{
    endJob();
    if (!std::exchange(m_isOpen, true))
        emit openChanged(true);
    showView({});
    showActivity();
    m_stop->setFocus();
    const Path target = pageTemplateOf(m_document.scenario(), m_document.selectionOrStart());
    m_author.performOnPage(tr("Suggest a Mapping"), target, mainNodeOf,
                           [=, this, number = ++m_starts](Drop &drop, NodeId) {
                               m_author.runInWindow([&] {
                                   if (number == m_starts)
                                       begin(drop.scenario, *drop.tree, target);
                               });
                               return Dropped();
                           });
}

void SuggestPanel::begin(const Json &scenario, const PageTree &tree, const Path &templatePath)
{
    m_before = m_document.scenario();
    m_hold = std::make_unique<OpenPage::Hold>(m_page);
    const bool needsScripts = textOf(valueAt(scenario, templatePath), "engine") == "browser"
                              && !usesBrowser(m_document.compiled(), templatePath);
    m_engineRemark = needsScripts ? tr("The page's scripts make this data, so a run will use the browser.") : QString();
    m_job = new SuggestJob(scenario, m_ontologies.vocabulary(), tree.forAnotherThread(), templatePath,
                           m_page.politeHttpOptions());
    m_job->setParent(this);
    connect(m_job, &SuggestJob::viewChanged, this, &SuggestPanel::showView);
    connect(m_job, &SuggestJob::activityChanged, this, &SuggestPanel::showActivity);
}

void SuggestPanel::endJob()
{
    ++m_starts;
    if (SuggestJob *job = std::exchange(m_job, nullptr))
        job->abandon();
    m_isAdding = false;
    m_hold.reset();
    m_view = {};
    m_marks.showProposal({});
}

void SuggestPanel::dismiss()
{
    if (!std::exchange(m_isOpen, false))
        return;
    endJob();
    emit openChanged(false);
}

void SuggestPanel::showView(const SuggestionView &view)
{
    m_view = view;
    m_records->clear();
    m_records->addItems(view.readings);
    m_records->setCurrentIndex(view.reading);
    if (!m_type->isModified())
        m_type->setText(view.type);
    qobject_cast<QStringListModel *>(m_type->completer()->model())->setStringList(view.knownClasses);
    m_fields->showView(view);
    if (view.trial)
        m_marks.showProposal(view.trial, m_fields->currentStep());

    QStringList remarks = view.remarks;
    if (std::ranges::any_of(view.rows, [](const SuggestionView::Row &row) { return row.isGuess && row.isWanted; }))
        remarks.prepend(tr("Terms in italics are guesses: click one to change it, or drop a term on it."));
    if (!m_engineRemark.isEmpty())
        remarks.prepend(m_engineRemark);
    if (view.rows.empty() && !view.readings.isEmpty())
        remarks = {tr("No values were found here. Choose other records, or add these and point at their values.")};
    m_remark->setText(view.fault.isEmpty() ? remarks.join(u' ') : view.fault);
    m_remark->setForegroundRole(view.fault.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_remark->setVisible(!m_remark->text().isEmpty());
}

void SuggestPanel::showActivity()
{
    const bool hasView = !m_view.readings.isEmpty();
    const bool isReading = m_job && m_job->isReading();
    const bool isWorking = !m_job || m_job->isWorking() || m_isAdding;
    const bool passesFocus = m_stop->hasFocus();
    m_doing->setText(isReading && hasView ? tr("Reading a few more pages…") : tr("Looking at the page…"));
    m_activity->setVisible(isReading || isWorking);
    m_records->setEnabled(hasView);
    m_type->setEnabled(hasView && m_view.hasOwnClass);
    m_add->setEnabled(hasView && !isReading && !m_isAdding && (isWorking || m_view.fault.isEmpty()));
    if (passesFocus && m_activity->isHidden())
        (m_add->isEnabled() ? static_cast<QWidget *>(m_add) : m_fields)->setFocus();
}

void SuggestPanel::takeClass()
{
    m_type->setModified(false);
    const QString type = m_type->text().trimmed();
    if (m_job && std::exchange(m_view.type, type) != type)
        m_job->change([name = type.toStdString()](Suggestion &suggestion) { suggestion.setClass(name); });
}

void SuggestPanel::add()
{
    takeClass();
    m_isAdding = true;
    showActivity();
    m_job->finish([this](const std::optional<Suggestion::Outcome> &made) {
        m_isAdding = false;
        if (!made)
            return showActivity();
        const Json changes = Json::diff(m_before, made->scenario);
        const Path &selection = made->own.selection;
        dismiss();
        m_document.edit(tr("Suggest a Mapping"), [&](Json &scenario) {
            scenario = scenario.patch(changes);
            return selection;
        });
        emit noticed(kindOfNode(selection) == NodeKind::Template && made->own.records != selection
                         ? tr("This is the first record's page. Press Suggest again for its values.")
                         : tr("Check the Records table. To correct a cell, choose it and press Correct."));
    });
}

void SuggestPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_add->hasFocus())
        m_add->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sowl
