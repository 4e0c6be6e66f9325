#pragma once

#include <QTimer>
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
    QTimer m_delay;
};

} // namespace sowl
