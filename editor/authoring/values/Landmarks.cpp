#include "editor/authoring/values/Marking.h"

#include <QRegularExpression>

#include <set>

namespace sowl {
namespace {

using Landmarks = std::vector<TextLandmark>;

constexpr qsizetype mostTokens = 4;
constexpr qsizetype mostFields = 60;
constexpr double costOfEnd = 0.65;

bool isAmong(const QString &token, QStringView characters)
{
    return token.size() == 1 && characters.contains(token[0]);
}

bool isDash(const QString &token)
{
    return isAmong(token, u"-–—");
}

bool isSign(const QString &token)
{
    return !token[0].isLetterOrNumber() && !token[0].isSpace();
}

/// One side of one marked part, read outwards from it.
class Surroundings
{
public:
    Surroundings(Flank flank, const Marking &marking, const QStringList &texts)
        : m_isBefore(flank == Flank::Before), m_marking(marking), m_texts(texts),
          m_rest(m_isBefore ? marking.text.left(marking.begin) : marking.text.mid(marking.end)),
          m_edge(marking.text[m_isBefore ? marking.begin : marking.end - 1])
    {
        QStringList tokens = tokensOf(m_rest);
        if (m_isBefore)
            std::reverse(tokens.begin(), tokens.end());
        bool isSpaced = false;
        for (const QString &token : tokens) {
            if (!token[0].isSpace())
                m_tokens.push_back({token, isSpaced});
            isSpaced = token[0].isSpace();
        }
    }

    /// The nearest `count` tokens, with any number for a number. Where there are none, the end of the text.
    TextLandmark nearest(qsizetype count) const
    {
        if (m_tokens.empty())
            return {end(), costOfEnd, true};
        count = std::min(count, qsizetype(m_tokens.size()));
        QStringList pieces;
        for (qsizetype index = 0; index < count; ++index)
            pieces << gapBefore(index) << spelling(index);
        pieces << outerEdge(count - 1);
        return {outwards(pieces), costOfNearest(count), false, separator()};
    }

    void addCounted(Landmarks &landmarks) const
    {
        if (m_tokens.empty())
            return;
        addFields(landmarks);
        if (m_tokens[0].isSpaced) {
            landmarks.push_back({R"(\s+)", 1.5});
            const qsizetype words = m_rest.simplified().count(u' ') + 1;
            const QString counted = QString(m_isBefore ? R"(^(?:\S+\s+){%1})" : R"((?:\s+\S+){%1}$)").arg(words);
            if (words <= mostFields)
                landmarks.push_back({counted, 1.6 + 0.1 * double(words), true});
        } else if (!isSign(m_tokens[0].text) && m_edge.isLetterOrNumber()) {
            const bool cutsToken = m_edge.isDigit() == m_tokens[0].text[0].isDigit();
            if (cutsToken && m_edge.isDigit())
                landmarks.push_back({outwards({QString(R"(\d{%1})").arg(m_tokens[0].text.size()),
                                               m_isBefore ? R"((?<!\d))" : R"((?!\d))"}),
                                     0.4});
            if (cutsToken)
                landmarks.push_back({outwards({QString(".{%1}").arg(m_rest.toUcs4().size()), end()}), 2, true});
        }
        if (m_tokens[0].text[0].isLetter())
            landmarks.push_back({outwards({gapBefore(0), R"(\p{L})"}), 2.1});
    }

    /// For rows that go on where this one ends, and those that end where it goes on.
    void addOptionalEnds(Landmarks &landmarks) const
    {
        const auto add = [&](const QString &sign, double cost) {
            const QString pattern = isDash(sign) ? R"(\s+[-–—]\s)" : R"(\s*)" + literalPattern(sign);
            if (!m_marking.part().contains(sign))
                landmarks.push_back({"(?:" + pattern + "|$)", cost, true, isDash(sign) ? QString() : sign, true});
        };
        if (isLinkLike(m_marking.text))
            landmarks.push_back({"/?(?:[?#]|$)", 0.5, true});
        if (!m_tokens.empty()) {
            if (isSign(m_tokens[0].text))
                add(m_tokens[0].text, costOfNearest(1) + 0.25);
            return;
        }
        for (const QChar sign : QStringView(u";|•·,([/–-")) {
            const auto holdsIt = [sign](const QString &text) { return text.contains(sign); };
            if (holdsIt(m_marking.text) && isAmong(sign, u";|•·,"))
                add(sign, costOfEnd - 0.1);
            else if (std::ranges::any_of(m_texts, holdsIt))
                add(sign, costOfEnd + 0.25);
        }
    }

private:
    struct Token
    {
        QString text;
        bool isSpaced = false; ///< From what is nearer to the part.
    };

    QString end() const { return m_isBefore ? "^" : "$"; }

    QString outwards(QStringList pieces) const
    {
        if (m_isBefore)
            std::reverse(pieces.begin(), pieces.end());
        return pieces.join(QString());
    }

    /// Unlike a hyphen, which joins words.
    bool isSpacedDash(qsizetype index) const { return isDash(m_tokens[index].text) && m_tokens[index].isSpaced; }

    QString gapBefore(qsizetype index) const
    {
        const QChar inner = index == 0 ? m_edge : m_tokens[index - 1].text[0];
        const QChar own = m_tokens[index].text[0];
        const bool areAlike = own.isLetterOrNumber() && !(own.isLetter() && inner.isDigit());
        if (!m_tokens[index].isSpaced)
            return isDash(own) || isLinkLike(m_marking.text) || (areAlike && inner.isLetterOrNumber()) ? "" : R"(\s*)";
        return isSpacedDash(index) || (areAlike && (index == 0 || inner.isLetterOrNumber())) ? R"(\s+)" : R"(\s*)";
    }

    QString spelling(qsizetype index) const
    {
        const QString &token = m_tokens[index].text;
        if (token[0].isDigit())
            return R"(\d+)";
        // 45 comments, and 1 comment.
        if (!m_isBefore && index == 0 && m_edge.isDigit() && token.size() > 2 && token[0].isLower())
            return (token.endsWith(u's') ? token : token + u's') + u'?';
        return isSpacedDash(index) || isAmong(token, u"–—") ? "[-–—]" : literalPattern(token);
    }

    QString outerEdge(qsizetype index) const
    {
        const bool isLast = index + 1 == qsizetype(m_tokens.size());
        const bool isFree = isLast || m_tokens[index + 1].isSpaced;
        if (isSpacedDash(index))
            return !isLast && isFree ? R"(\s)" : "";
        const bool endsWord =
            m_tokens[index].text[0].isLetter() && (isFree || !isWordCharacter(m_tokens[index + 1].text[0]));
        return endsWord ? R"(\b)" : "";
    }

    QString separator() const
    {
        const QString &token = m_tokens[0].text;
        return isSign(token) && !isDash(token) && !m_marking.part().contains(token) ? token : QString();
    }

    /// A word that other rows have too, or a small one, is part of the page's wording and not of this row's data.
    double costOfWord(const QString &word) const
    {
        const auto rows = std::ranges::count_if(m_texts, [&](const QString &text) { return text.contains(word); });
        if (word[0].isLower())
            return rows > 1 || word.size() <= 3 ? 0.3 : 0.55;
        return rows > 1 || (word.size() <= 3 && m_edge.isDigit()) ? 0.45 : 2.5;
    }

    double costOfNearest(qsizetype count) const
    {
        const QString &first = m_tokens[0].text;
        double cost = 0.6;
        if (first[0].isLetter())
            cost = costOfWord(first);
        else if (first[0].isDigit() || first == u".")
            cost = 0.7;
        else if (first[0].category() == QChar::Symbol_Currency || first == u"%")
            cost = 0.2;
        else if (isAmong(first, u"()[]{}<>\"„“”«»'‚‘’"))
            cost = 0.4;

        bool hasWord = first[0].isLetter();
        for (qsizetype index = 1; index < count; ++index) {
            const QString &token = m_tokens[index].text;
            const bool isLabel = m_isBefore && isAmong(m_tokens[index - 1].text, u":=");
            if (!token[0].isLetter())
                cost += 0.2;
            else if (std::exchange(hasWord, true))
                cost += costOfWord(token);
            else if (isLabel && index == 1)
                cost = 0.1;
            else if (index == 1 && isAmong(first, m_isBefore ? u"./#(" : u"."))
                cost = std::min(cost + 0.1, 0.05 + costOfWord(token)) + (costOfWord(token) > 1 ? 1 : 0);
            else
                cost += isLabel ? 0.1 : costOfWord(token);
        }
        return cost;
    }

    /// So many separators from the start, or from the end.
    void addFields(Landmarks &landmarks) const
    {
        const QString &sign = m_tokens[0].text;
        if (!isSign(sign))
            return;
        const bool isSpaced = isSpacedDash(0);
        const QString one = isSpaced ? R"(\s[-–—]\s)" : literalPattern(sign);
        const qsizetype count = m_rest.count(QRegularExpression(one, QRegularExpression::UseUnicodePropertiesOption));
        if (count == 0 || count > mostFields)
            return;
        const bool isList = isAmong(sign, u";|") || m_marking.text.count(sign) > 1;
        if (m_isBefore) {
            landmarks.push_back({QString(R"(^(?>.*?%1){%2}\s*)").arg(one, QString::number(count)), isList ? 0.9 : 1.5,
                                 true, separator()});
        } else {
            landmarks.push_back({QString(R"(\s*(?:%1(?:(?!%1).)*+){%2}$)").arg(one, QString::number(count)),
                                 isList ? 1.3 : 1.7, true, separator()});
        }
    }

    bool m_isBefore;
    const Marking &m_marking;
    const QStringList &m_texts;
    QString m_rest;
    QChar m_edge;
    std::vector<Token> m_tokens;
};

/// For rows that are worded in several ways.
TextLandmark anyOf(const Landmarks &landmarks)
{
    QStringList patterns;
    TextLandmark any;
    for (const TextLandmark &landmark : landmarks) {
        patterns.append(landmark.pattern);
        any.cost = std::max(any.cost, landmark.cost);
        any.isAnchored |= landmark.isAnchored;
        any.isLoose = any.isAnchored;
    }
    patterns.removeDuplicates();
    any.pattern = "(?:" + patterns.join(u'|') + u')';
    any.cost += 0.4 * double(patterns.size() - 1);
    return patterns.size() == 1 ? landmarks[0] : any;
}

} // namespace

std::vector<TextLandmark> landmarksOf(Flank flank, const Markings &wanted, const QStringList &texts)
{
    std::vector<Surroundings> all;
    for (const Marking &marking : wanted)
        all.emplace_back(flank, marking, texts);

    Landmarks landmarks{{}};
    for (qsizetype count = 1; count <= mostTokens; ++count) {
        Landmarks nearest;
        for (const Surroundings &surroundings : all)
            nearest.push_back(surroundings.nearest(count));
        landmarks.insert(landmarks.end(), nearest.begin(), nearest.end());
        landmarks.push_back(anyOf(nearest));
    }
    for (const Surroundings &surroundings : all) {
        surroundings.addCounted(landmarks);
        if (flank == Flank::After)
            surroundings.addOptionalEnds(landmarks);
    }

    std::ranges::stable_sort(landmarks, {}, &TextLandmark::cost);
    std::set<QString> seen;
    Landmarks distinct;
    for (TextLandmark &landmark : landmarks) {
        const auto holdsStop = [&](const Marking &marking) { return marking.part().contains(landmark.stop); };
        if (std::ranges::any_of(wanted, holdsStop))
            landmark.stop.clear();
        if (seen.insert(landmark.pattern).second)
            distinct.push_back(std::move(landmark));
    }
    return distinct;
}

} // namespace sowl
