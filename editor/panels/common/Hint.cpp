#include "editor/panels/common/Hint.h"

#include <QVBoxLayout>

namespace sowl {

Hint::Hint(const QString &text, QWidget *over, Qt::Alignment alignment) : QLabel(text, over)
{
    setTextFormat(Qt::PlainText);
    setAlignment(alignment);
    setWordWrap(true);
    setForegroundRole(QPalette::PlaceholderText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *layout = new QVBoxLayout(over);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(this);
}

} // namespace sowl
