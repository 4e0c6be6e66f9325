#include "editor/panels/records/RecordsModel.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/page/FieldColours.h"
#include "editor/model/records/RowOrder.h"
#include "editor/model/results/ResultTexts.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QApplication>
#include <QPalette>
#include <QUrl>

namespace sowl {
namespace {

constexpr size_t mostBytesOfCharacter = 4;
constexpr size_t mostCheckedValues = 50;

QColor tintOf(QColor colour)
{
    colour.setAlpha(56);
    return colour;
}

} // namespace

void RecordsModel::setTable(std::shared_ptr<const CrawlResult> result, const RecordTable *table,
                            std::shared_ptr<const CrawlResult> before)
{
    beginResetModel();
    const size_t formerRows = m_table ? m_table->rows.size() : 0;
    m_changes.reset();
    m_result = std::move(result);
    m_table = table;
    m_colours.clear();
    for (size_t column = 0; table && column < table->columns.size(); ++column)
        m_colours.push_back(colourOfStep(m_result->scenario, table->columns[column].step));
    if (table && before)
        m_changes.emplace(std::move(before), *table);
    // After most edits the order stays, so the rows keep their places until the new one is known.
    const bool isArranged = m_sortColumn >= 0 || !m_filter.isEmpty();
    if (!table)
        m_order.clear();
    else if (!isArranged || table->rows.size() != formerRows)
        m_order = orderOfRows(*table, {}, -1, {});
    endResetModel();
    ++m_arrangements;
    if (isArranged)
        arrange();
}

void RecordsModel::setFilter(const QString &text)
{
    m_filter = text.trimmed();
    arrange();
}

void RecordsModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
}

void RecordsModel::arrange()
{
    if (!m_table)
        return;
    const auto work = [result = m_result, table = m_table, filter = m_filter, column = m_sortColumn,
                       order = m_sortOrder](const std::atomic<bool> &) {
        return orderOfRows(*table, filter, column, order);
    };
    m_jobs.start(work, [this, number = ++m_arrangements](const std::vector<uint32_t> &order) {
        if (number != m_arrangements || order == m_order)
            return;
        beginResetModel();
        m_order = order;
        endResetModel();
    });
}

QModelIndex RecordsModel::indexOf(size_t row, int column) const
{
    return index(int(std::ranges::find(m_order, row) - m_order.begin()), column);
}

int RecordsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_table ? 0 : int(m_table->columns.size()) + 1;
}

QString RecordsModel::spelled(const Term &term, qsizetype room, bool inFull) const
{
    if (term.isBlank())
        return "_:" + toQt(term.text);
    if (m_result->onlyTemplate && term.isIri() && term.text == callerOf(*m_result->plan))
        return tr("that of the record which links here");
    if (!term.isLiteral())
        return inFull ? toQt(term.text)
                      : shortened(QUrl::fromPercentEncoding(shortNameIn(*m_result, term.text).toUtf8()), room);
    const QString text = toQt(std::string_view(term.text).substr(0, size_t(room + 1) * mostBytesOfCharacter));
    if (!inFull)
        return shortened(text, room);
    const std::string type = term.language.empty() ? m_result->prefixes.compact(term.datatype) : term.language;
    return type.empty() ? text : tr("%1 (%2)").arg(text, toQt(type));
}

QStringList RecordsModel::spelledAt(const QModelIndex &index, qsizetype room, bool inFull) const
{
    if (isIriColumn(index.column()))
        return {spelled(m_table->subjectOf(rowOf(index)), room, inFull)};
    QStringList texts;
    for (const uint32_t triple : m_table->cell(rowOf(index), size_t(index.column()), size_t(room))) {
        if (room <= 1)
            return texts << QStringLiteral("…");
        texts.append(spelled(m_result->triples[triple].object, room, inFull));
        room -= texts.back().size() + separator.size();
    }
    return texts;
}

bool RecordsModel::hasMisfit(const QModelIndex &index) const
{
    const auto column = size_t(index.column());
    return !isIriColumn(index.column()) && m_table->columns[column].misfits > 0
           && std::ranges::any_of(m_table->cell(rowOf(index), column, mostCheckedValues),
                                  [this](uint32_t triple) { return m_table->isMisfit(triple); });
}

std::optional<QStringList> RecordsModel::formerTextsAt(const QModelIndex &index) const
{
    return m_changes && !isIriColumn(index.column()) ? m_changes->formerTextsOf(rowOf(index), size_t(index.column()))
                                                     : std::nullopt;
}

QVariant RecordsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return textsAt(index).join(separator);
    case Qt::DecorationRole: return hasMisfit(index) ? iconNamed("triangle-alert", alertRed) : QVariant();
    case Qt::ForegroundRole:
        return isIriColumn(index.column()) ? QApplication::palette().placeholderText() : QVariant();
    case Qt::BackgroundRole:
        if (formerTextsAt(index))
            return tintOf(warningAmber);
        return hasMisfit(index) ? tintOf(alertRed) : QVariant();
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
        QStringList lines = role == Qt::ToolTipRole ? spelledAt(index, longestToolTip, true) : QStringList();
        if (hasMisfit(index))
            lines += tr("It does not fit the datatype, and is kept as text.");
        if (const std::optional<QStringList> former = formerTextsAt(index))
            lines += former->isEmpty()
                         ? tr("It was empty before the last edit.")
                         : tr("Before the last edit: %1").arg(shortened(former->join(separator), longestCell));
        return role == Qt::ToolTipRole ? toolTipText(lines.join(u'\n')) : lines.join(u' ');
    }
    default: return {};
    }
}

QVariant RecordsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    if (isIriColumn(section))
        return role == Qt::DisplayRole ? tr("IRI") : QVariant();
    const RecordTable::Column &column = m_table->columns[size_t(section)];
    const QString filled = tr("%L1 of %L2").arg(column.filled).arg(m_table->rows.size());
    const QString misfits = column.misfits == 0 ? QString() : tr("%Ln do(es) not fit", nullptr, int(column.misfits));
    switch (role) {
    case Qt::DisplayRole: return titleOfColumn(column);
    case ColourRole: return m_colours[size_t(section)];
    case FilledRole: return filled;
    case MisfitsRole: return misfits;
    case Qt::AccessibleDescriptionRole: return (filled + u' ' + misfits).trimmed();
    case Qt::ToolTipRole: {
        QStringList terms;
        for (const std::string &property : column.properties)
            terms.append(shortNameIn(*m_result, property));
        return toolTipText(terms.join(u" › "));
    }
    default: return {};
    }
}

Qt::ItemFlags RecordsModel::flags(const QModelIndex &index) const
{
    const bool isEditable = m_isEditable && index.isValid() && !isIriColumn(index.column());
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RecordsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::EditRole && value != data(index, role))
        emit valueTyped(index, value.toString());
    return false;
}

} // namespace sowl
