#pragma once

#include <QString>

namespace sowl {

/// Takes the combining marks out of `decomposed` text. With `losesMarks`, only those on letters of the scripts that it
/// accepts: in some scripts a mark is a vowel.
QString withoutAccents(const QString &decomposed, bool (*losesMarks)(QChar::Script) = nullptr);

} // namespace sowl
