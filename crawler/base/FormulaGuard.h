#pragma once

#include <QString>

namespace sowl {

enum class DecimalMark { Point, Comma };

/// The text of a cell, with an apostrophe before whatever a spreadsheet could take for a formula. A negative number
/// stays as it is.
QString guardedAgainstFormulas(QString text, DecimalMark mark = DecimalMark::Point);
/// The same, and in quotes where a CSV file needs them.
QString csvCellOf(const QString &text, DecimalMark mark = DecimalMark::Point);

} // namespace sowl
