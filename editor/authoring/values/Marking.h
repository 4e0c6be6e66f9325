#pragma once

#include <QStringList>

#include <vector>

// The pieces that a learnt pattern is made of. A piece's cost says how unlikely it is that a person means it.
namespace sowl {

/// What the user wants of one text: the part from `begin` to `end`, or nothing if that is empty.
struct Marking
{
    QString text;
    qsizetype begin = 0;
    qsizetype end = 0;

    bool wantsNothing() const { return begin == end; }
    QString part() const { return text.mid(begin, end - begin); }
};

using Markings = std::vector<Marking>;

/// Runs of letters, of digits and of white space, and each other character alone.
QStringList tokensOf(const QString &text);
/// As a pattern that matches just this text.
QString literalPattern(const QString &text);
bool isWordCharacter(QChar character);
/// An address or a path.
bool isLinkLike(const QString &text);

/// What the wanted part looks like.
struct PartForm
{
    QString pattern; ///< Empty for any text.
    double cost = 0;
    double costAlone = 0; ///< Added where nothing around the part is matched.
    // These keep it from being a piece of something longer, on a side that has no landmark.
    QString guardBefore;
    QString guardAfter;
    QString brief; ///< Enough to notice another such part, if it is shorter than the whole.
};

/// The forms that all the marked parts have.
std::vector<PartForm> formsOf(const Markings &wanted);

/// What stands on one side of the wanted part.
struct TextLandmark
{
    QString pattern; ///< Empty where anything may.
    double cost = 0;
    bool isAnchored = false; ///< It counts from an end of the text, so it has only one place.
    QString stop;            ///< A separator that the part never holds.
    bool isLoose = false;    ///< It is an end of the text, or else something in it.
};

enum class Flank { Before, After };

std::vector<TextLandmark> landmarksOf(Flank flank, const Markings &wanted, const QStringList &texts);

} // namespace sowl
