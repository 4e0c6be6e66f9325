#pragma once

#include <QLabel>

namespace sowl {

/// A line in the empty part of a panel that says what to do with it.
class Hint : public QLabel
{
public:
    Hint(const QString &text, QWidget *over, Qt::Alignment alignment = Qt::AlignCenter);
};

} // namespace sowl
