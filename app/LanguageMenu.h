#pragma once

#include <QMenu>

namespace sowl {

/// Remembers the editor's language for its next start.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget *parent);

    /// A code such as `cs`, or nothing for the system's language.
    static QString chosen();

signals:
    void noticed(const QString &message);
};

} // namespace sowl
