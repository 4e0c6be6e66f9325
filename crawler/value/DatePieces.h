#pragma once

#include <QString>

#include <map>
#include <vector>

namespace sowl {

/// A number, a word or a mark of a date or a time. In a script without spaces, each letter is a word.
struct DatePiece
{
    enum class Kind { Number, Word, Mark, End };

    Kind kind = Kind::End;
    QString text;            ///< A word is in its loose form.
    bool isJoined = false;   ///< No space stands before it.
    bool isCapitals = false; ///< It was written in ASCII capitals.

    bool isNumber() const { return kind == Kind::Number; }
    bool isNumber(qsizetype leastDigits, qsizetype mostDigits) const
    {
        return isNumber() && text.size() >= leastDigits && text.size() <= mostDigits;
    }
    bool isWord() const { return kind == Kind::Word; }
    bool isMark() const { return kind == Kind::Mark; }
    bool isOneOf(QStringView marks) const { return isMark() && marks.contains(text.front()); }
};

class DatePieces
{
public:
    /// `text` is in its plain form.
    explicit DatePieces(QStringView text);

    size_t size() const { return m_pieces.size(); }
    /// Outside the text, a piece of the kind `End`.
    const DatePiece &operator[](size_t at) const;
    DatePieces without(size_t begin, size_t end) const;

private:
    std::vector<DatePiece> m_pieces;
};

/// Names by their keys, in which spaces, marks, case and accents make no difference.
template<typename Meaning>
using Phrases = std::map<QString, Meaning>;

QString keyOfPhrase(const QString &name);
/// What a piece adds to a key.
QString keyOfPiece(const DatePiece &piece);

template<typename Meaning>
struct FoundPhrase
{
    const Meaning *meaning = nullptr;
    size_t end = 0;
};

/// The longest phrase that starts with the word at `at`.
template<typename Meaning>
FoundPhrase<Meaning> findPhrase(const Phrases<Meaning> &phrases, const DatePieces &pieces, size_t at)
{
    FoundPhrase<Meaning> found{nullptr, at};
    QString key;
    for (size_t next = at; pieces[at].isWord() && next < pieces.size(); ++next) {
        if (pieces[next].isMark())
            continue;
        key += keyOfPiece(pieces[next]);
        const auto entry = phrases.lower_bound(key);
        if (entry == phrases.end() || !entry->first.startsWith(key))
            break;
        if (entry->first == key)
            found = {&entry->second, next + 1};
    }
    return found;
}

} // namespace sowl
