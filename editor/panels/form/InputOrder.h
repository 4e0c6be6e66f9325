#pragma once

#include <QString>

class QWidget;

namespace sowl {

/// Says what a part of a form is. An input's accessible name joins those of the parts around it.
void namePart(QWidget *part, const QString &name);

/// Gives all inputs of the form around `part` their accessible names, and a tab order as they are read. Call it
/// whenever inputs come or go.
void arrangeInputs(QWidget *part);

/// Goes to the first input in `part`. A focus proxy would do that too, but Tab would then pass over inputs.
void focusInput(QWidget *part, Qt::FocusReason reason = Qt::OtherFocusReason);

} // namespace sowl
