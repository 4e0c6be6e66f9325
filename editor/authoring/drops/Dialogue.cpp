#include "editor/authoring/drops/Dialogue.h"

namespace sowl {

Dialogue::Dialogue() : m_answer([](const QString &, const QStringList &, size_t likely) { return likely; }) {}

std::optional<size_t> Dialogue::choose(const QString &question, const QStringList &options, size_t likely) const
{
    if (options.size() <= 1)
        return options.isEmpty() ? std::nullopt : std::optional<size_t>(0);
    return m_answer(question, options, likely);
}

} // namespace sowl
