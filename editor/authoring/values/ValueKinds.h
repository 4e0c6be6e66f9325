// Values that are known by how they are written, wherever they stand in a text.
#pragma once

#include <QRegularExpression>

#include <string>
#include <vector>

namespace sowl {

enum class ValueKind { Text, Date, Time, EndTime, Price, Address, Code };

/// What a value looks like.
struct ValueShape
{
    ValueKind kind = ValueKind::Text; ///< Of the whole value.
    QString outline;                  ///< Its start, with `a` for words and `9` for numbers.
    qsizetype letters = 0;
    qsizetype digits = 0;

    /// From 0 to 1.
    double likenessTo(const ValueShape &other) const;
};

/// Each pattern reads the same to ICU, which runs a scenario's, and to Qt.
class ValueKinds
{
public:
    struct Stretch
    {
        qsizetype begin = 0;
        qsizetype end = 0;
    };

    /// The months and weekdays are those of English and of `language`.
    static const ValueKinds &in(const std::string &language);

    std::vector<Stretch> find(ValueKind kind, const QString &text) const;
    /// One that finds the first such value, in each of the ways in which `texts` write them. Empty if they have none.
    std::string patternFor(ValueKind kind, const QStringList &texts) const;
    ValueShape shapeOf(const QString &value) const;
    /// Without its dates, times and prices.
    QString restOf(QString text) const;

private:
    struct Forms
    {
        QString before; ///< What all begin with.
        std::vector<QString> each;
        QRegularExpression any; ///< Its group `n` is form `n`.
    };

    explicit ValueKinds(const std::string &language);
    void define(ValueKind kind, const QString &before, std::vector<QString> forms);

    std::array<Forms, size_t(ValueKind::Code) + 1> m_forms;
};

} // namespace sowl
