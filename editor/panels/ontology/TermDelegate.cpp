#include "editor/panels/ontology/TermDelegate.h"

#include "editor/panels/ontology/TermModel.h"

#include <QPainter>

namespace sowl {

void TermDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    constexpr int gap = 12;
    QRect room = row.widget->style()->subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget);
    room.adjust(row.fontMetrics.horizontalAdvance(row.text) + gap, 0, -2, 0);
    const QString note = index.data(TermModel::noteRole).toString();
    if (note.isEmpty() || room.width() < 2 * gap)
        return;
    const bool isSelected = row.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setFont(option.font);
    painter->setPen(row.palette.color(isSelected ? QPalette::HighlightedText : QPalette::PlaceholderText));
    painter->drawText(room, Qt::AlignVCenter, option.fontMetrics.elidedText(note, Qt::ElideRight, room.width()));
    painter->restore();
}

} // namespace sowl
