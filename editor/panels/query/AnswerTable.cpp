#include "editor/panels/query/AnswerTable.h"

#include "crawler/base/FormulaGuard.h"
#include "crawler/query/sparql/QueryAnswer.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/results/ResultTexts.h"
#include "editor/panels/common/PlainText.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>

#include <set>

namespace sowl {
namespace {

/// As a spreadsheet reads tab-separated text, and never as a formula.
QString pastable(QString text)
{
    static const QRegularExpression needsQuotes("[\t\r\n\"]");
    text = guardedAgainstFormulas(text);
    return text.contains(needsQuotes) ? u'"' + text.replace("\"", "\"\"") + u'"' : text;
}

} // namespace

class AnswerModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setAnswer(QueryAnswer answer, std::shared_ptr<const CrawlResult> result)
    {
        beginResetModel();
        m_answer = std::move(answer);
        m_result = std::move(result);
        if (m_answer.kind == QueryAnswer::Kind::Triples) {
            m_answer.variables = {AnswerTable::tr("Subject"), AnswerTable::tr("Property"), AnswerTable::tr("Value")};
        } else if (m_answer.kind == QueryAnswer::Kind::Truth) {
            m_answer.variables = {AnswerTable::tr("Answer")};
            m_answer.rows = {{Term::literal(m_answer.isTrue ? "true" : "false", xsd("boolean"))}};
        }
        endResetModel();
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_answer.rows.size());
    }

    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_answer.variables.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return m_answer.variables.value(section);
        return QAbstractTableModel::headerData(section, orientation, role);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        constexpr qsizetype longestCell = 300;
        if (!index.isValid() || !m_answer.rows[index.row()][index.column()])
            return {};
        const Term &term = *m_answer.rows[index.row()][index.column()];
        if (role == Qt::DisplayRole)
            return shortened(spelledIn(*m_result, term), longestCell);
        if (role != Qt::ToolTipRole)
            return {};
        const QString type = term.language.empty() ? shortNameIn(*m_result, term.datatype) : toQt(term.language);
        return toolTipText(type.isEmpty() ? toQt(term.text) : AnswerTable::tr("%1 (%2)").arg(toQt(term.text), type));
    }

    /// Values are whole, and IRIs are full.
    QString textToCopy(int row, int column) const
    {
        const std::optional<Term> &term = m_answer.rows[row][column];
        if (!term)
            return {};
        return pastable(term->isIri() ? toQt(term->text) : spelledIn(*m_result, *term));
    }

    const QStringList &columns() const { return m_answer.variables; }

private:
    QueryAnswer m_answer;
    std::shared_ptr<const CrawlResult> m_result;
};

AnswerTable::AnswerTable() : m_model(new AnswerModel(this))
{
    setObjectName("answer");
    setAccessibleName(tr("Answer"));
    setModel(m_model);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setHighlightSections(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy"), this, &AnswerTable::copySelection);
    addAction(tr("Copy &All"), this, &AnswerTable::copyAll);
}

void AnswerTable::showAnswer(QueryAnswer answer, std::shared_ptr<const CrawlResult> result)
{
    constexpr int widestAtFirst = 240;
    m_model->setAnswer(std::move(answer), std::move(result));
    resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column)
        setColumnWidth(column, std::min(columnWidth(column), widestAtFirst));
}

void AnswerTable::copyAll() const
{
    QStringList lines{m_model->columns().join(u'\t')};
    for (int row = 0; row < m_model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < m_model->columnCount(); ++column)
            cells.append(m_model->textToCopy(row, column));
        lines.append(cells.join(u'\t'));
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void AnswerTable::copySelection() const
{
    std::set<int> rows;
    std::set<int> columns;
    const QItemSelection selection = selectionModel()->selection();
    for (const QItemSelectionRange &range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
        for (int column = range.left(); column <= range.right(); ++column)
            columns.insert(column);
    }
    QStringList lines;
    for (const int row : rows) {
        QStringList cells;
        for (const int column : columns)
            cells.append(selection.contains(m_model->index(row, column)) ? m_model->textToCopy(row, column)
                                                                         : QString());
        lines.append(cells.join(u'\t'));
    }
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void AnswerTable::keyPressEvent(QKeyEvent *event)
{
    if (event == QKeySequence::Copy)
        copySelection();
    else
        QTableView::keyPressEvent(event);
}

} // namespace sowl
