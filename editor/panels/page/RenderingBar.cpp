#include "editor/panels/page/RenderingBar.h"

#include "editor/panels/common/Controls.h"

namespace sowl {

using enum CrawlerRendering::State;

RenderingBar::RenderingBar(OpenPage &page) : TintedBar(warningAmber), m_rendering(page)
{
    setObjectName("renderingBar");
    showRendering->setCheckable(true);
    showRendering->setToolTip(tr("Pick from a picture of the page as the crawler's browser draws it"));
    auto *label = withName(new QLabel, "rendering");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    QToolButton *button = makeButton("switchRendering", {}, showRendering->toolTip());
    button->setAutoRaise(false);
    filled(new QHBoxLayout(this), {{label, 1}, button})->setContentsMargins(8, 4, 4, 3);
    hide();

    connect(button, &QToolButton::clicked, showRendering, &QAction::trigger);
    connect(showRendering, &QAction::triggered, &m_rendering, &CrawlerRendering::setShown);
    connect(&m_rendering, &CrawlerRendering::changed, this, [=, this] {
        const CrawlerRendering::State state = m_rendering.state();
        showRendering->setChecked(state == Shown || state == Coming);
        label->setText(text());
        button->setText(showRendering->isChecked() ? tr("Show the Live Page") : tr("Show the Crawler's Rendering"));
        setVisible(state != Unneeded);
    });
}

QString RenderingBar::text() const
{
    switch (m_rendering.state()) {
    case Offered: return tr("The editor's browser cannot run or draw all of this page as the crawler's does.");
    case Coming: return tr("The crawler's browser is drawing the page…");
    case Shown:
        return m_rendering.isInDoubt()
                   ? tr("The editor's browser cannot show all of this page, so this is the crawler's rendering.")
                   : tr("This is the crawler's rendering. Pick and click in it as usual.");
    case Failed: return tr("The crawler's rendering of this page cannot be shown: %1").arg(m_rendering.failure());
    default: return {};
    }
}

} // namespace sowl
