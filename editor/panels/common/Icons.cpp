#include "editor/panels/common/Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QtSvg/QSvgRenderer>

#include <cassert>

// The macro works only outside namespaces.
static void linkLucide()
{
    Q_INIT_RESOURCE(lucide);
}

namespace sowl {
namespace {

class LucideEngine : public QIconEngine
{
public:
    LucideEngine(QString file, const QColor &colour) : m_file(std::move(file)), m_colour(colour) {}

    QIconEngine *clone() const override { return new LucideEngine(m_file, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = colourIn(mode);
        const QString key = QString("%1 %2 %3 %4").arg(m_file).arg(colour.rgba()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = draw(size, colour);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QColor colourIn(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::Active, QPalette::HighlightedText);
        return m_colour.isValid() ? m_colour : palette.color(QPalette::Active, QPalette::Text);
    }

    QPixmap draw(const QSize &size, const QColor &colour) const
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QSvgRenderer renderer(m_file);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        QPainter painter(&drawn);
        renderer.render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), colour);
        painter.end();
        return drawn;
    }

    QString m_file;
    QColor m_colour;
};

} // namespace

QIcon iconNamed(const char *name, const QColor &colour)
{
    linkLucide();
    const QString file = QString(":/lucide/%1.svg").arg(name);
    assert(QFile::exists(file));
    return QIcon(new LucideEngine(file, colour));
}

} // namespace sowl
