#include "editor/panels/results/IndividualsModel.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/results/ResultTexts.h"
#include "editor/panels/common/PlainText.h"

namespace sowl {

void IndividualsModel::setResult(std::shared_ptr<const CrawlResult> result)
{
    beginResetModel();
    m_result = std::move(result);
    endResetModel();
}

int IndividualsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_result->table.rowCount());
}

int IndividualsModel::columnCount(const QModelIndex &parent) const
{
    return rowCount(parent) == 0 ? 0 : int(m_result->table.properties().size()) + 1;
}

QString IndividualsModel::spelled(const Term &term, qsizetype room, bool inFull) const
{
    if (term.isBlank())
        return "_:" + toQt(term.text);
    if (!term.isLiteral())
        return inFull ? toQt(term.text) : shortened(shortNameIn(*m_result, term.text), room);
    const QString text = toQt(std::string_view(term.text).substr(0, size_t(room + 1) * mostBytesOfCharacter));
    if (!inFull)
        return shortened(text, room);
    const std::string type = term.language.empty() ? m_result->prefixes.compact(term.datatype) : term.language;
    return type.empty() ? text : tr("%1 (%2)").arg(text, toQt(type));
}

QStringList IndividualsModel::spelledAt(const QModelIndex &index, qsizetype room, bool inFull) const
{
    const Tabulation &table = m_result->table;
    if (isIriColumn(index.column()))
        return {spelled(m_result->triples[table.row(index.row()).front()].subject, room, inFull)};
    QStringList texts;
    for (const uint32_t triple : table.cell(index.row(), index.column())) {
        if (room <= 1)
            return texts << QStringLiteral("…");
        texts.append(spelled(m_result->triples[triple].object, room, inFull));
        room -= texts.back().size() + separator.size();
    }
    return texts;
}

QVariant IndividualsModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return textsAt(index).join(separator);
    if (index.isValid() && role == Qt::ToolTipRole)
        return toolTipText(spelledAt(index, longestToolTip, true).join(u'\n'));
    return {};
}

QVariant IndividualsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    const auto &properties = m_result->table.properties();
    return size_t(section) < properties.size() ? shortNameIn(*m_result, properties[section]) : tr("IRI");
}

} // namespace sowl
