#pragma once

#include <QTextBrowser>

namespace sowl {

/// Shows a Markdown file of the manual, and follows its links.
class ManualPage : public QTextBrowser
{
    Q_OBJECT

public:
    ManualPage();

    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void follow(const QUrl &link);
    void format(const QUrl &url);
};

} // namespace sowl
