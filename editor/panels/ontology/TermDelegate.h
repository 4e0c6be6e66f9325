#pragma once

#include <QStyledItemDelegate>

namespace sowl {

/// Draws a term's note after its name, in the room that the name leaves.
class TermDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace sowl
