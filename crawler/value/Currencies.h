#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

#include <optional>

namespace sowl {

struct Locale;

/// The signs, codes and names that stand beside an amount of money in one locale.
class Currencies
{
public:
    explicit Currencies(const Locale &locale);

    /// The ISO codes that `text` may stand for, which for a rare sign are none; nothing if it is no currency.
    std::optional<QStringList> find(const QString &text) const;
    /// Such as "k", "Mio." and "万".
    bool isMultiplier(const QString &word) const;
    /// Such as "M€", "TEUR" and "tis. Kč".
    bool isMultipliedCurrency(const QString &text) const;
    /// The code of the locale's own currency.
    const QString &own() const { return m_own; }

private:
    void addSigns(const QString &code, const Locale &locale);
    void addNames(const QString &code, const Locale &locale, bool isFamiliar);
    std::optional<QStringList> findSignWithLetters(const QString &text) const;

    QString m_own;
    QSet<QString> m_multipliers;
    QHash<QString, QStringList> m_exact;
    QHash<QString, QStringList> m_narrow; ///< Signs that several currencies share.
    QHash<QString, QStringList> m_loose;  ///< In any case, and without accents, spaces or points.
};

/// How many decimals a price in this currency has when it is paid in cash.
int decimalsOf(const QString &code);
/// The decimal mark of the currency's home, or a null character if it has none.
QChar decimalMarkOf(const QString &code);

} // namespace sowl
