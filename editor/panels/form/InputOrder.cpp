#include "editor/panels/form/InputOrder.h"

#include <QFormLayout>
#include <QScrollArea>

namespace sowl {
namespace {

constexpr auto nameProperty = "partName";

QWidgetList partsOf(const QLayout &layout)
{
    // A form's own list has its items in the order in which they were added.
    const auto *form = qobject_cast<const QFormLayout *>(&layout);
    QWidgetList parts;
    for (int index = 0; index < (form ? form->rowCount() : layout.count()); ++index) {
        QLayoutItem *item = form ? form->itemAt(index, QFormLayout::FieldRole) : layout.itemAt(index);
        if (item && item->widget())
            parts.append(item->widget());
    }
    return parts;
}

void arrange(QWidget *part, QStringList names, QWidget *&previous)
{
    if (const QString name = part->property(nameProperty).toString(); !name.isEmpty())
        names.append(name);
    if (!names.isEmpty())
        part->setAccessibleName(names.join(", "));
    if (part->focusPolicy() & Qt::TabFocus) {
        if (previous)
            QWidget::setTabOrder(previous, part);
        previous = part;
    } else if (part->layout()) {
        for (QWidget *inner : partsOf(*part->layout()))
            arrange(inner, names, previous);
    }
}

QWidget *firstInputOf(QWidget *part)
{
    if (part->focusPolicy() & Qt::TabFocus)
        return part;
    QWidgetList parts = part->layout() ? partsOf(*part->layout()) : QWidgetList();
    // In a grid, a box that chooses the value's kind stands before the value.
    if (qobject_cast<QGridLayout *>(part->layout()))
        std::reverse(parts.begin(), parts.end());
    for (QWidget *inner : std::as_const(parts)) {
        if (QWidget *input = firstInputOf(inner))
            return input;
    }
    return nullptr;
}

} // namespace

void focusInput(QWidget *part, Qt::FocusReason reason)
{
    QWidget *input = firstInputOf(part);
    (input ? input : part)->setFocus(reason);
}

void namePart(QWidget *part, const QString &name)
{
    part->setProperty(nameProperty, name);
}

void arrangeInputs(QWidget *part)
{
    QWidget *around = part;
    while (!around->isWindow() && !qobject_cast<QScrollArea *>(around))
        around = around->parentWidget();
    const auto *area = qobject_cast<QScrollArea *>(around);
    QWidget *previous = area ? around : nullptr;
    arrange(area ? area->widget() : around, {}, previous);
}

} // namespace sowl
