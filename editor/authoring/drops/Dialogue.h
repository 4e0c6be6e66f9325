#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace sowl {

/// The user's part in one drop: the questions that she answers, and what she is told afterwards.
class Dialogue
{
public:
    using Answerer =
        std::function<std::optional<size_t>(const QString &question, const QStringList &options, size_t likely)>;

    explicit Dialogue(Answerer answerer) : m_answer(std::move(answerer)) {}
    /// Takes the likely answers without asking.
    Dialogue();

    /// Asks only if there are several options. Nothing means that she cancelled.
    std::optional<size_t> choose(const QString &question, const QStringList &options, size_t likely = 0) const;

    void tell(const QString &notice) { m_notices.append(notice); }
    const QStringList &notices() const { return m_notices; }

private:
    Answerer m_answer;
    QStringList m_notices;
};

/// Options that each lead to an outcome; the default `Outcome` stands for a cancelled question.
template<typename Outcome>
class Choices
{
public:
    void add(const QString &text, std::function<Outcome()> action, bool isLikely = false)
    {
        if (isLikely)
            m_likely = m_actions.size();
        m_texts.append(text);
        m_actions.push_back(std::move(action));
    }

    Outcome ask(const Dialogue &dialogue, const QString &question) const
    {
        const auto chosen = dialogue.choose(question, m_texts, m_likely);
        return chosen ? m_actions[*chosen]() : Outcome();
    }

private:
    QStringList m_texts;
    std::vector<std::function<Outcome()>> m_actions;
    size_t m_likely = 0;
};

} // namespace sowl
