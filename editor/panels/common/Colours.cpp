#include "editor/panels/common/Colours.h"

#include <QPainter>

namespace sowl {

QIcon swatchOf(const QColor &colour)
{
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    if (colour.isValid()) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(6, 6, 20, 20, 5, 5);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace sowl
