#include "editor/panels/page/RequestNotice.h"

#include "editor/model/page/OpenPage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace sowl {
namespace {

/// A quicker answer is not worth telling.
constexpr std::chrono::milliseconds noticeableWait{400};

} // namespace

RequestNotice::RequestNotice(OpenPage &page)
{
    auto *cancel = new QToolButton;
    cancel->setObjectName("cancelRequest");
    cancel->setText(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("Requesting the page as the crawler does…")));
    layout->addWidget(cancel);
    hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(noticeableWait);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QToolButton::clicked, &page, &OpenPage::cancelDownload);
    connect(&page, &OpenPage::waitingChanged, this, [this](bool isWaiting) {
        if (isWaiting)
            return m_delay.start();
        m_delay.stop();
        hide();
    });
}

} // namespace sowl
