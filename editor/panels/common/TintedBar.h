#pragma once

#include "editor/panels/common/Colours.h"

#include <QPainter>
#include <QWidget>

namespace sowl {

/// A strip for a notice. Unlike a style sheet, it leaves what is on it to follow the palette.
class TintedBar : public QWidget
{
public:
    explicit TintedBar(const QColor &colour) : m_colour(colour) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), mixed(palette().color(QPalette::Window), m_colour, 0.2F));
        painter.fillRect(0, 0, width(), 2, m_colour);
    }

private:
    QColor m_colour;
};

} // namespace sowl
