#pragma once

#include <QCoreApplication>
#include <QString>

#include <cassert>
#include <optional>
#include <string_view>
#include <variant>

namespace sowl {

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(sowl)
};

inline QString toQt(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

struct Error
{
    QString message;
    int line = 0;            ///< From 1; 0 when the cause has no line.
    std::string_view reason; ///< A constant that names the kind of failure to programs, if it has one.

    /// The message behind its place, as `file:line: message`.
    QString in(const QString &file) const
    {
        return (line > 0 ? file + u':' + QString::number(line) : file) + QLatin1String(": ") + message;
    }
};

/// The outcome of an action that gives nothing back: empty on success.
struct [[nodiscard]] Failure : std::optional<Error>
{
    using optional::optional;
};

/// A value, or the reason why there is none.
template<typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T &operator*() { return std::get<0>(m_content); }
    const T &operator*() const { return std::get<0>(m_content); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    T valueOr(T other) && { return *this ? std::move(**this) : std::move(other); }
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

} // namespace sowl
