#include "editor/panels/page/PageZoom.h"

#include "editor/panels/common/Icons.h"

#include <QWebEngineView>
#include <QWheelEvent>

#include <array>

namespace sowl {

constexpr std::array sizes{30, 50, 67, 80, 90, 100, 110, 125, 150, 175, 200, 300};

PageZoom::PageZoom(QWebEngineView &view) : QObject(&view), m_view(view)
{
    zoomIn->setIcon(iconNamed("zoom-in"));
    zoomOut->setIcon(iconNamed("zoom-out"));
    reset->setIcon(iconNamed("scan-search"));
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    zoomOut->setShortcut(Qt::CTRL | Qt::Key_Minus);
    // Ctrl+0 goes to the page.
    reset->setShortcut(Qt::CTRL | Qt::ALT | Qt::Key_0);
    reset->setToolTip(tr("Show the page in its actual size"));
    reset->setEnabled(false);
    view.installEventFilter(this);
    // Chromium keeps a size for each site.
    connect(&view, &QWebEngineView::loadFinished, this, [this] { setPercent(m_percent); });
}

bool PageZoom::eventFilter(QObject *watched, QEvent *event)
{
    // The wheel goes to the child that draws the page, which is made anew for another site.
    if (watched == &m_view && event->type() == QEvent::ChildPolished)
        static_cast<QChildEvent *>(event)->child()->installEventFilter(this);
    if (event->type() != QEvent::Wheel)
        return false;
    const auto &wheel = *static_cast<QWheelEvent *>(event);
    if (!wheel.modifiers().testFlag(Qt::ControlModifier))
        return false;
    m_wheelAngle += wheel.angleDelta().y();
    step(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    return true;
}

void PageZoom::step(int direction)
{
    const auto place = std::ranges::find(sizes, m_percent) - sizes.begin() + direction;
    setPercent(sizes.at(std::clamp<ptrdiff_t>(place, 0, sizes.size() - 1)));
}

void PageZoom::setPercent(int percent)
{
    m_percent = percent;
    m_view.setZoomFactor(percent / 100.0);
    reset->setIconText(tr("%1%").arg(percent));
    reset->setEnabled(percent != 100);
}

} // namespace sowl
