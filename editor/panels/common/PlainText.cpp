#include "editor/panels/common/PlainText.h"

#include <QMessageBox>
#include <QTextDocument>

namespace sowl {

QString menuText(QString text)
{
    return text.replace(u'&', QLatin1String("&&"));
}

QString toolTipText(const QString &text)
{
    constexpr qsizetype longest = 2000;
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(longest), Qt::WhiteSpaceNormal);
}

void showMessage(QWidget *parent, const QString &headline, const QString &detail)
{
    auto *box = new QMessageBox(QMessageBox::Warning, {}, headline + "\n\n" + detail, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace sowl
