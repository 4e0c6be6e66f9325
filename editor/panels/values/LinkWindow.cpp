#include "editor/panels/values/LinkWindow.h"

#include "crawler/lookup/Decisions.h"
#include "crawler/lookup/LookUp.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/values/RowTable.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace sowl {

class LinkWindow::Model : public QAbstractTableModel
{
public:
    enum Column { ValueColumn, CountColumn, LinkColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<LinkRow> &rows() const { return m_rows; }
    void setRows(std::vector<LinkRow> rows)
    {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    void settle(int row, const LookUp &lookUp)
    {
        m_rows[size_t(row)].settle(lookUp);
        emit dataChanged(index(row, 0), index(row, LinkColumn));
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &) const override { return ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{LinkWindow::tr("Value"), LinkWindow::tr("Count"), LinkWindow::tr("Links to")}.value(section);
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        const LinkRow &row = m_rows[size_t(index.row())];
        if (role == Qt::DecorationRole && index.column() == LinkColumn && row.isOpen())
            return warningIcon();
        if (role == Qt::ToolTipRole && index.column() != CountColumn)
            return toolTipText(toQt(index.column() == ValueColumn ? row.value : row.link));
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{toQt(row.value), QString::number(row.count), outcomeOf(row)}.value(index.column());
    }

private:
    static QString outcomeOf(const LinkRow &row)
    {
        using enum LinkRow::State;
        if (row.state == LeftOut)
            return LinkWindow::tr("No link, as decided");
        if (row.state == Tied)
            return LinkWindow::tr("Several match");
        if (row.state == Missed)
            return row.candidates.empty() ? LinkWindow::tr("No match")
                                          : LinkWindow::tr("Perhaps %1").arg(toQt(row.candidates.front().name));
        const auto named = std::ranges::find(row.candidates, row.link, &LinkCandidate::link);
        return toQt(named == row.candidates.end() ? row.link : named->name + " – " + row.link);
    }

    std::vector<LinkRow> m_rows;
};

LinkWindow::LinkWindow(ScenarioDocument &document, std::string lookUp, std::map<std::string, size_t> counts,
                       MakeFetch makeFetch, QWidget *parent)
    : QDialog(parent), m_document(document), m_name(std::move(lookUp)), m_model(new Model(this)),
      m_table(withName(new QTableView, "linkTable", tr("Values and their links"))),
      m_candidates(withName(new QTreeWidget, "candidates", tr("Candidates"))),
      m_own(withName(new QLineEdit, "ownLink")), m_summary(makeParagraph("summary", tr("Looking the values up…"))),
      m_notice(makeParagraph("notice"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Links by %1").arg(toQt(m_name)));
    layOut();
    connect(&document, &ScenarioDocument::replaced, this, &QDialog::close);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &LinkWindow::showCurrentRow);
    connect(
        m_candidates, &QTreeWidget::itemClicked, this,
        [this](QTreeWidgetItem *item) { choose(m_candidates->indexOfTopLevelItem(item)); }, Qt::QueuedConnection);
    connect(m_own, &QLineEdit::returnPressed, this, [this] {
        if (const QString link = m_own->text().trimmed(); !link.isEmpty())
            settle({.link = link.toStdString()});
    });
    const auto work = [found = this->lookUp(), counts = std::move(counts),
                       makeFetch = std::move(makeFetch)](const std::atomic<bool> &stop) {
        return found ? reviewLinks(*found, counts, makeFetch(stop), stop)
                     : LinkReview{.failure = Error{tr("the look-up cannot be read; see Problems")}};
    };
    m_jobs.start(work, [this](const LinkReview &review) { showReview(review); });
}

void LinkWindow::layOut()
{
    m_table->setModel(m_model);
    prepareTable(*m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->horizontalHeader()->setSectionResizeMode(Model::ValueColumn, QHeaderView::Interactive);
    m_table->horizontalHeader()->setSectionResizeMode(Model::CountColumn, QHeaderView::ResizeToContents);
    m_table->setColumnWidth(Model::ValueColumn, 30 * fontMetrics().averageCharWidth());
    m_candidates->setHeaderLabels({tr("Key", "on the keyboard"), tr("Candidate"), tr("Score"), tr("Link")});
    m_candidates->setRootIsDecorated(false);
    m_candidates->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->installEventFilter(this);
    m_candidates->installEventFilter(this);
    m_candidates->viewport()->installEventFilter(this);
    m_own->setPlaceholderText(tr("Paste it, and press Enter"));
    m_notice->hide();

    auto *buttons = makeDialogButtons(this, QDialogButtonBox::Close);
    connect(withName(buttons->addButton(tr("&No Link"), QDialogButtonBox::ActionRole), "noLink"), &QPushButton::clicked,
            this, [this] { settle({}); });
    connect(withName(buttons->addButton(tr("&Undecide"), QDialogButtonBox::ActionRole), "undecide"),
            &QPushButton::clicked, this, [this] { settle({.by = Decision::By::Nobody}); });
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false);
    const QString guide =
        tr("Click a candidate, or press its number. 0 is for no link, and Delete takes a decision back.");
    filled(new QVBoxLayout(this), {m_summary,
                                   {m_table, 3},
                                   makeParagraph("", guide),
                                   {m_candidates, 2},
                                   filled(new QHBoxLayout, {makeCaption(tr("&Another link:"), m_own), m_own}),
                                   m_notice,
                                   buttons});
    m_table->setFocus();
    resize(720, 560);
}

std::shared_ptr<const LookUp> LinkWindow::lookUp() const
{
    const auto &all = m_document.compiled().plan->lookUps;
    const auto found = std::ranges::find(all, m_name, &LookUp::name);
    return found != all.end() && (*found)->isUsable() ? *found : nullptr;
}

void LinkWindow::tell(const QString &message)
{
    m_notice->setText(message);
    m_notice->setVisible(!message.isEmpty());
}

void LinkWindow::showReview(const LinkReview &review)
{
    m_model->setRows(review.rows);
    m_table->setCurrentIndex(m_model->index(0, 0));
    showCurrentRow();
    tell(review.failure ? tr("Not all is shown: %1.").arg(review.failure->message) : QString());
    // A service's sure matches are decisions now.
    m_document.compileAgain();
}

void LinkWindow::showCurrentRow()
{
    const std::vector<LinkRow> &rows = m_model->rows();
    m_summary->setText(
        tr("Values of the open page, and those that the last Preview or Run left open: %1. Still to settle: %2.")
            .arg(rows.size())
            .arg(std::ranges::count_if(rows, &LinkRow::isOpen)));
    m_candidates->clear();
    m_own->clear();
    if (!m_table->currentIndex().isValid())
        return;
    for (const LinkCandidate &candidate : rows[size_t(m_table->currentIndex().row())].candidates) {
        const std::string name =
            candidate.description.empty() ? candidate.name : candidate.name + " (" + candidate.description + ')';
        m_candidates->addTopLevelItem(
            new QTreeWidgetItem({QString::number(m_candidates->topLevelItemCount() + 1), toQt(name).simplified(),
                                 QString::number(candidate.score, 'g', 3), toQt(candidate.link)}));
    }
}

void LinkWindow::choose(int candidate)
{
    if (candidate < 0 || candidate >= m_candidates->topLevelItemCount())
        return;
    const LinkCandidate &chosen = m_model->rows()[size_t(m_table->currentIndex().row())].candidates[size_t(candidate)];
    settle({.link = chosen.link, .name = chosen.name});
}

void LinkWindow::settle(Decision decision)
{
    const int row = m_table->currentIndex().row();
    if (row < 0 || !lookUp())
        return;
    if (lookUp()->decisionsFile.isEmpty() && m_document.fileName().isEmpty())
        return tell(tr("Save the scenario first. Decisions are kept in a file beside it."));
    if (lookUp()->decisionsFile.isEmpty())
        m_document.amend(tr("Keep Decisions"),
                         [this](Json &scenario) { addDecisions(scenario, m_name, m_document.fileName()); });
    const QString file = lookUp()->decisionsFile;
    const std::vector<LinkRow> &rows = m_model->rows();
    decision.value = rows[size_t(row)].value;
    if (const Failure failure = recordDecisions(file, {decision}))
        return tell(tr("The decision is not kept: %1.").arg(failure->in(file)));
    tell({});
    m_document.compileAgain();
    if (const auto now = lookUp())
        m_model->settle(row, *now);
    const auto next = std::find_if(rows.begin() + row, rows.end(), std::mem_fn(&LinkRow::isOpen));
    m_table->setCurrentIndex(m_model->index(next == rows.end() ? row : int(next - rows.begin()), 0));
    m_table->setFocus();
    showCurrentRow();
}

bool LinkWindow::eventFilter(QObject *watched, QEvent *event)
{
    // The first click has moved on, so the second would settle the next value unseen.
    if (event->type() == QEvent::MouseButtonDblClick && watched == m_candidates->viewport())
        return true;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        choose(key - Qt::Key_1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose(watched == m_candidates ? m_candidates->currentIndex().row() : 0);
    else if (key == Qt::Key_0)
        settle({});
    else if (key == Qt::Key_Delete)
        settle({.by = Decision::By::Nobody});
    else
        return QDialog::eventFilter(watched, event);
    return true;
}

} // namespace sowl
