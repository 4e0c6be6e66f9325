#pragma once

#include <QTextBrowser>

namespace sowl {

/// Shows a Markdown file of the manual, and follows its links.
class ManualPage : public QTextBrowser
{
    Q_OBJECT

public:
    ManualPage();

private:
    void follow(const QUrl &link);
    void format(const QUrl &url);
};

} // namespace sowl
