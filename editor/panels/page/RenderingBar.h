#pragma once

#include "editor/model/page/CrawlerRendering.h"
#include "editor/panels/common/TintedBar.h"

#include <QAction>

namespace sowl {

/// Says when the editor cannot show the page as the crawler sees it, and switches between the two.
class RenderingBar : public TintedBar
{
    Q_OBJECT

public:
    explicit RenderingBar(OpenPage &page);

    QAction *const showRendering = new QAction(tr("Cra&wler's Rendering"), this);

private:
    QString text() const;

    CrawlerRendering m_rendering;
};

} // namespace sowl
