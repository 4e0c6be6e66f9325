#pragma once

#include <QHash>
#include <QSet>
#include <QString>

#include <memory>

namespace sowl {

/// How people write numbers and dates in one language and region, from ICU's data. Words are case-folded.
struct Locale
{
    enum class DateOrder { Unknown, DayFirst, MonthFirst };

    static bool isKnown(const std::string &name);
    /// `en` for an empty or unknown name. Each is loaded once.
    static std::shared_ptr<const Locale> named(const std::string &name);

    std::string name;
    std::string language;
    QChar decimalMark;
    QChar groupMark; ///< A plain space for any space, and `'` for any apostrophe.
    int upperGroupSize = 3;
    QSet<QString> currencies; ///< As they are written, not folded.
    DateOrder dateOrder = DateOrder::Unknown;
    QHash<QString, int> months;   ///< From 1, English ones included.
    QHash<QString, int> weekdays; ///< Monday is 1.
    QSet<QString> dateWords;      ///< Such as "de" in "2 de mayo de 2014".
};

/// With ASCII digits for those of any script, one kind of space, minus and apostrophe, and no direction marks.
QString plainForm(QString text);

} // namespace sowl
