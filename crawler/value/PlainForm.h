#pragma once

#include <QString>

namespace sowl {

/// With ASCII for digits of any script and for full-width forms, one kind of space, minus, comma and apostrophe, and no
/// direction marks.
QString plainForm(std::string_view text);
QString plainForm(QString text);

/// One spelling for a word in any case, with or without its accents.
QString looseForm(QStringView word);

} // namespace sowl
