#pragma once

#include <QLabel>
#include <QToolButton>

namespace sowl {

/// `meaning` is its tool tip, and what a screen reader says.
inline QToolButton *makeButton(const char *name, const QString &text, const QString &meaning)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setAccessibleName(meaning);
    button->setToolTip(meaning);
    return button;
}

/// It shows markup from a page as text.
inline QLabel *makeNoteLabel(const char *name)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace sowl
