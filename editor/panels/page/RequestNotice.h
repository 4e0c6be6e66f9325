#pragma once

#include "editor/model/common/Delay.h"

#include <QWidget>

namespace sowl {

class OpenPage;

/// Says that something waits for the open page's download, and lets the user cancel that.
class RequestNotice : public QWidget
{
    Q_OBJECT

public:
    explicit RequestNotice(OpenPage &page);

private:
    /// A quicker answer is not worth telling.
    Delay m_delay{std::chrono::milliseconds(400), [this] { show(); }};
};

} // namespace sowl
