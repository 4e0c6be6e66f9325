#include "editor/panels/query/QueryView.h"
#include "editor/panels/common/Icons.h"

#include "crawler/scenario/Terms.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/results/ResultTexts.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/query/StarterQueries.h"

#include <QKeyEvent>
#include <QMenu>
#include <QSplitter>

namespace sowl {

QueryView::QueryView(const ScenarioDocument &document) : m_document(document)
{
    setObjectName("query");
    // The dock is wide and short, so the answer stands beside the query.
    auto *splitter = new QSplitter;
    splitter->addWidget(m_editor);
    splitter->addWidget(createAnswerSide());
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({4700, 5300});
    filled(new QHBoxLayout(this), {splitter})->setContentsMargins({});
    setFocusProxy(m_editor);

    connect(m_run, &QToolButton::clicked, this, &QueryView::run);
    connect(m_stop, &QToolButton::clicked, this, &QueryView::stop);
    connect(m_copy, &QToolButton::clicked, this, [this] {
        m_table->copyAll();
        emit noticed(tr("The answer was copied."));
    });
    connect(&document, &ScenarioDocument::changed, this, [this] {
        m_isStarterStale = true;
        update();
    });
    showResult({.outcome = Outcome::Complete});
}

QWidget *QueryView::createAnswerSide()
{
    QToolButton *examples = makeButton("queryExamples", tr("Examples"), tr("Begin from an example"));
    auto *menu = new QMenu(examples);
    examples->setMenu(menu);
    examples->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const StarterQuery &example : starterQueriesOf(m_document.scenario())) {
            menu->addAction(menuText(example.title), this, [this, text = example.text] {
                m_editor->replaceText(text);
                m_editor->setFocus();
                run();
            });
        }
    });
    for (const auto &[button, icon] :
         {std::pair(m_run, "play"), {m_stop, "circle-stop"}, {examples, "lightbulb"}, {m_copy, "copy"}}) {
        button->setIcon(iconNamed(icon));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
    }
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QBoxLayout *row = filled(new QHBoxLayout, {m_run, m_stop, examples, m_copy, {m_count, 1}});
    auto *side = new QWidget;
    filled(tight(new QVBoxLayout(side), 2), {row, m_gaps, {m_table, 1}});
    return side;
}

void QueryView::showResult(const CrawlResult &result)
{
    const bool isWatched = !visibleRegion().isEmpty() && !m_answered.isEmpty() && m_answered == m_editor->toPlainText();
    m_result = result.shared();
    m_engine.setTriples({m_result, &m_result->triples});
    setRunning(false);
    if (result.triples.empty())
        showText(tr("Press Preview, and then run a query on its result."));
    else if (isWatched)
        run();
    else
        showText(tr("Press Ctrl+Enter to run the query."));
}

void QueryView::followScenario()
{
    if (!std::exchange(m_isStarterStale, false) || m_editor->toPlainText() != m_starter)
        return;
    const QString starter = starterQueriesOf(m_document.scenario()).front().text;
    if (std::exchange(m_starter, starter) != starter)
        m_editor->replaceText(starter);
}

bool QueryView::event(QEvent *event)
{
    // A dock behind another tab is not painted, and so costs an edit nothing.
    if (event->type() == QEvent::Paint && m_isStarterStale)
        QMetaObject::invokeMethod(this, &QueryView::followScenario, Qt::QueuedConnection);
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::event(event);
    const auto *key = static_cast<QKeyEvent *>(event);
    const bool runs =
        key->modifiers() & Qt::ControlModifier && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    if (!runs && (!m_stop->isEnabled() || key->key() != Qt::Key_Escape))
        return QWidget::event(event);
    // Accepting the override takes the key from the window's own shortcut.
    event->accept();
    if (event->type() == QEvent::KeyPress && runs)
        run();
    else if (event->type() == QEvent::KeyPress)
        stop();
    return true;
}

void QueryView::run()
{
    followScenario();
    if (m_result->triples.empty())
        return showText(tr("There is no result to query yet. Press Preview first."), true);
    const Terms terms(m_document.scenario());
    SparqlQuery query{m_editor->toPlainText(), m_result->prefixes, m_result->base};
    query.prefixes.set("", query.base);
    for (const auto &[prefix, iri] : terms.prefixes())
        query.prefixes.set(prefix, iri);

    m_editor->setExtraSelections({});
    showText(tr("The query is running…"));
    setRunning(true);
    m_engine.ask(query, [this, text = query.text](Result<QueryAnswer> answer) {
        setRunning(false);
        if (answer) {
            showAnswer(std::move(*answer));
            m_answered = text;
        } else {
            const Error &error = answer.error();
            showText(error.line > 0 ? tr("Line %1: %2").arg(error.line).arg(error.message) : error.message, true);
            if (error.line > 0 && text == m_editor->toPlainText())
                m_editor->markFault(error.line);
        }
        emit answered();
    });
}

void QueryView::stop()
{
    m_engine.stop();
    setRunning(false);
    showText(tr("The query was stopped."));
}

void QueryView::setRunning(bool isRunning)
{
    if (!isRunning && m_stop->hasFocus())
        m_run->setFocus();
    m_stop->setEnabled(isRunning);
}

void QueryView::showAnswer(QueryAnswer answer)
{
    const int count = int(answer.rows.size());
    const bool isTruth = answer.kind == QueryAnswer::Kind::Truth;
    showText(count == 0 && !isTruth ? tr("Nothing matches.") : QString());
    if (!isTruth) {
        m_count->setText(answer.kind == QueryAnswer::Kind::Triples ? tr("%Ln triple(s)", nullptr, count)
                                                                   : tr("%Ln row(s)", nullptr, count));
    }
    const QString cut = answer.isCut ? tr("The answer has more rows than these %Ln.", nullptr, count) : QString();
    m_gaps->setText((cut + u' ' + gapsOf(*m_result)).trimmed());
    m_gaps->setVisible(!m_gaps->text().isEmpty());
    m_copy->setEnabled(count > 0 || isTruth);
    m_table->showAnswer(std::move(answer), m_result);
}

/// In place of the answer.
void QueryView::showText(const QString &text, bool isFault)
{
    m_answered.clear();
    m_table->showAnswer({}, {});
    m_table->setAccessibleDescription(text);
    m_hint->setText(text);
    m_hint->setForegroundRole(isFault ? QPalette::Text : QPalette::PlaceholderText);
    m_count->clear();
    m_copy->setEnabled(false);
    m_gaps->setText(cutOf(*m_result));
    m_gaps->setVisible(!m_gaps->text().isEmpty());
}

} // namespace sowl
