#pragma once

#include <QString>

#include <vector>

namespace sowl {

struct Locale;

/// The texts of a range's ends. An open end is empty.
struct WrittenRange
{
    QString start;
    QString end;
};

/// Each way to cut a text in its plain form at a dash or at a word such as "to", in the locale's language or in
/// English. Between numbers, a slash is no joint and a second dash is a sign.
std::vector<WrittenRange> writtenRangesIn(const QString &text, const Locale &locale, bool isOfNumbers);

} // namespace sowl
