#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QToolButton>

namespace sowl {

/// `meaning` is what a screen reader says.
template<typename Widget>
Widget *withName(Widget *widget, const QString &name, const QString &meaning = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(meaning);
    return widget;
}

/// `meaning` is its tool tip too.
inline QToolButton *makeButton(const char *name, const QString &text, const QString &meaning)
{
    QToolButton *button = withName(new QToolButton, name, meaning);
    button->setText(text);
    button->setToolTip(meaning);
    return button;
}

/// It shows markup from a page as text.
inline QLabel *makeNoteLabel(const char *name, const QString &text = {})
{
    QLabel *label = withName(new QLabel(text), name);
    label->setTextFormat(Qt::PlainText);
    return label;
}

/// The same, in as many lines as it needs.
inline QLabel *makeParagraph(const char *name, const QString &text = {})
{
    QLabel *label = makeNoteLabel(name, text);
    label->setWordWrap(true);
    return label;
}

/// Its mnemonic leads to `input`.
inline QLabel *makeCaption(const QString &text, QWidget *input)
{
    auto *label = new QLabel(text);
    label->setBuddy(input);
    return label;
}

/// A line in the empty part of a panel that says what to do with it.
inline QLabel *makeHint(const QString &text, QWidget *over)
{
    QLabel *hint = makeParagraph("", text);
    hint->setAlignment(Qt::AlignCenter);
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *layout = new QVBoxLayout(over);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(hint);
    return hint;
}

/// They accept and reject `dialog`.
inline QDialogButtonBox *makeDialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons kinds)
{
    auto *buttons = new QDialogButtonBox(kinds);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

/// `act` is a method of `owner`, or a function.
QAction *makeAction(const QString &text, auto *owner, auto act)
{
    auto *action = new QAction(text, owner);
    QObject::connect(action, &QAction::triggered, owner, std::move(act));
    return action;
}

/// What stands in a row or a column. One that has a `stretch` takes the room that is left.
struct BoxPart
{
    BoxPart(QWidget *widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    BoxPart(QLayout *layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch;
};

/// Adds `parts` to `box` in their order.
inline QBoxLayout *filled(QBoxLayout *box, std::initializer_list<BoxPart> parts)
{
    for (const BoxPart &part : parts) {
        if (part.widget)
            box->addWidget(part.widget, part.stretch);
        else
            box->addLayout(part.layout, part.stretch);
    }
    return box;
}

/// Takes a layout's margins away.
template<typename Layout>
Layout *tight(Layout *layout, int spacing)
{
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace sowl
