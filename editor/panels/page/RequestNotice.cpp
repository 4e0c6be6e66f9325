#include "editor/panels/page/RequestNotice.h"

#include "editor/model/page/OpenPage.h"
#include "editor/panels/common/Controls.h"

namespace sowl {

RequestNotice::RequestNotice(OpenPage &page)
{
    auto *cancel = withName(new QToolButton, "cancelRequest");
    cancel->setText(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    auto *text = new QLabel(tr("Requesting the page as the crawler does…"));
    filled(new QHBoxLayout(this), {text, cancel})->setContentsMargins({});
    hide();

    connect(cancel, &QToolButton::clicked, &page, &OpenPage::cancelDownload);
    connect(&page, &OpenPage::waitingChanged, this, [this](bool isWaiting) {
        if (isWaiting)
            return m_delay.start();
        m_delay.stop();
        hide();
    });
}

} // namespace sowl
