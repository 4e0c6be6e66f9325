#include "editor/panels/records/RecordCard.h"

#include "editor/panels/common/Colours.h"
#include "editor/panels/records/RecordsModel.h"

namespace sowl {

RecordCard::RecordCard()
{
    setObjectName("card");
    setAccessibleName(tr("The chosen record"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
}

void RecordCard::showRow(const RecordsModel &records, const QModelIndex &cell)
{
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextBlockFormat spaced;
    spaced.setBottomMargin(3);
    cursor.setBlockFormat(spaced);
    const auto add = [&](const QString &text, const QColor &colour, QFont::Weight weight = QFont::Normal) {
        QTextCharFormat format;
        if (colour.isValid())
            format.setForeground(colour);
        format.setFontWeight(weight);
        cursor.insertText(text, format);
    };
    for (int column = 0; cell.isValid() && column < records.columnCount(); ++column) {
        const QModelIndex own = cell.siblingAtColumn(column);
        if (column > 0)
            cursor.insertBlock();
        if (const auto colour = records.headerData(column, Qt::Horizontal, RecordsModel::ColourRole).value<QColor>();
            colour.isValid())
            add(QStringLiteral("■ "), colour);
        add(records.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString() + "  ", {}, QFont::Bold);
        const QStringList texts = records.wholeTextsAt(own);
        if (texts.isEmpty())
            add(tr("no value"), palette().color(QPalette::PlaceholderText));
        add(texts.join(RecordsModel::separator), own.data(Qt::DecorationRole).isValid() ? alertRed : QColor());
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace sowl
