#pragma once

#include "editor/panels/common/Controls.h"

class QWebEngineView;

namespace sowl {

/// Zooms the page in steps, by keys or by Ctrl and the wheel, and keeps that size from page to page.
class PageZoom : public QObject
{
    Q_OBJECT

public:
    explicit PageZoom(QWebEngineView &view);

    QAction *const zoomIn = makeAction(tr("Zoom &In"), this, [this] { step(1); });
    QAction *const zoomOut = makeAction(tr("Zoom &Out"), this, [this] { step(-1); });
    /// Its short text is the present size. It is enabled while that is not the usual one.
    QAction *const reset = makeAction(tr("Actual Si&ze"), this, [this] { setPercent(100); });

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void step(int direction);
    void setPercent(int percent);

    QWebEngineView &m_view;
    int m_percent = 100;
    int m_wheelAngle = 0; ///< A touchpad turns by less than a notch.
};

} // namespace sowl
