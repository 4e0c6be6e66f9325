#pragma once

#include <QTest>

#include <initializer_list>

namespace sowl {

/// Fills a data-driven test whose columns all hold text. The first entry of a row names it; missing ones are empty.
inline void addTextRows(std::initializer_list<const char *> columns,
                        std::initializer_list<std::initializer_list<QString>> rows)
{
    for (const char *column : columns)
        QTest::addColumn<QString>(column);
    for (const auto &row : rows) {
        QTestData &data = QTest::newRow(qUtf8Printable(*row.begin()));
        for (size_t index = 1; index <= columns.size(); ++index)
            data << (index < row.size() ? row.begin()[index] : QString(""));
    }
}

} // namespace sowl

/// Each line of `parts` stands in the message of the same place, and there are no other messages.
#define COMPARE_MESSAGES(messages, parts)                                                                              \
    do {                                                                                                               \
        const QStringList &actual = QStringList(messages);                                                             \
        const QStringList wanted = QString(parts).split(u'\n', Qt::SkipEmptyParts);                                    \
        QVERIFY2(std::ranges::equal(actual, wanted, [](const QString &a, const QString &b) { return a.contains(b); }), \
                 qPrintable(actual.join(u'\n')));                                                                      \
    } while (false)
