#pragma once

#include <QString>

class QWidget;

// Qt reads markup in tool tips and message boxes, and `&` in menus. These show text from pages and users as it is.
namespace sowl {

QString menuText(QString text);
QString toolTipText(const QString &text);
/// Returns at once.
void showMessage(QWidget *parent, const QString &headline, const QString &detail);

} // namespace sowl
