#include "editor/authoring/repair/Resemblance.h"

#include "ontology/Ascii.h"

#include <cmath>

namespace sowl {
namespace {

/// What each sign says when it agrees in full.
namespace worth {
constexpr double heading = 2;
constexpr double names = 3.5;
/// The values of a data sheet all have the same classes.
constexpr double namesUnderCaption = 1.5;
constexpr double styles = 1.5;
constexpr double ancestry = 0.7;
constexpr double tag = 0.7;
constexpr double anyCaption = 0.5;
constexpr double caption = 4;
constexpr double senseOfCaption = 3.4;
constexpr double length = 1;
constexpr double sample = 2.5;
constexpr double allSamples = 6;
constexpr double parts = 2;
constexpr double words = 2;
constexpr double pieces = 1.5;
constexpr double forms = 2;
constexpr double texts = 1.5;
constexpr double kind = 2.5;
constexpr double filling = 0.6;
constexpr double place = 1.5;
} // namespace worth

namespace costOf {
constexpr double newCaption = 1;
constexpr double lostCaption = 2;
constexpr double otherTexts = 3;
constexpr double mixedTexts = 1;
/// Any two columns agree somewhat in their variety and filling.
constexpr double rows = 1.2;
constexpr double otherCount = 1;
constexpr double otherPlace = 0.6;
} // namespace costOf

/// How far apart two figures are when they say nothing: as a factor, or in percent.
namespace distance {
constexpr double length = 2.5;
constexpr double records = 4;
constexpr double variety = 50;
constexpr double filling = 40;
constexpr double placeInRow = 30;
constexpr double placeOnPage = 15;
} // namespace distance

constexpr int manyRows = 4;

double overlapOf(const Words &one, const Words &other)
{
    return one.empty() || other.empty() ? 0 : 2.0 * double(sharedCount(one, other)) / double(one.size() + other.size());
}

/// 1 if they are equal, 0 at `distance` apart, and down to -1.
double nearness(double one, double other, double distance)
{
    return std::max(-1.0, 1 - std::abs(one - other) / distance);
}

double resemblanceOfMarkup(const Fingerprint &before, const Fingerprint &now)
{
    const bool areCaptioned = !before.caption.empty() && !now.caption.empty();
    const auto isHeadingTag = [](const std::string &tag) {
        return tag.size() == 2 && tag[0] == 'h' && isDigit(tag[1]);
    };
    const double score = worth::heading * (isHeadingTag(before.tag) && isHeadingTag(now.tag))
                         + (areCaptioned ? worth::namesUnderCaption : worth::names) * overlapOf(before.names, now.names)
                         + worth::styles * overlapOf(before.styles, now.styles)
                         + worth::ancestry * overlapOf(before.around, now.around)
                         + worth::tag * (before.tag == now.tag);
    if (areCaptioned)
        return score + worth::anyCaption
               + (before.caption == now.caption ? worth::caption
                                                : worth::senseOfCaption * overlapOf(before.senses, now.senses));
    return score - costOf::newCaption * !now.caption.empty() - costOf::lostCaption * !before.caption.empty();
}

double resemblanceOfRecords(const Fingerprint &before, const Fingerprint &now)
{
    return worth::parts * overlapOf(before.parts, now.parts) + worth::words * overlapOf(before.words, now.words)
           + worth::pieces * nearness(before.pieces, now.pieces, 2 + before.pieces / 2.0)
           + nearness(std::log(before.most + 1), std::log(now.most + 1), std::log(distance::records));
}

double resemblanceOfValues(const Fingerprint &before, const Fingerprint &now, bool hasRows)
{
    double score =
        worth::forms * overlapOf(before.forms, now.forms) + worth::texts * overlapOf(before.texts, now.texts);
    // A date is one however it is written.
    if (!before.kind.empty() && before.kind == now.kind)
        score = std::max(score, worth::kind) + worth::kind * (before.kind != "code");
    else if (isOneOf(before.kind, {"date", "time"}) || (isOneOf(now.kind, {"date", "time"}) && !before.kind.empty()))
        score -= worth::kind;
    else if (sharedCount(before.texts, now.texts) == 0 && !before.texts.empty())
        score -=
            contains(before.texts, "mixed") || contains(now.texts, "mixed") ? costOf::mixedTexts : costOf::otherTexts;
    if (hasRows)
        score += worth::words * overlapOf(before.words, now.words)
                 + nearness(before.variety, now.variety, distance::variety)
                 + worth::filling
                       * nearness(before.filled * (100 - before.uncut) / 100.0, now.filled * (100 - now.uncut) / 100.0,
                                  distance::filling)
                 - costOf::rows;
    const double placeDistance = before.rows > 1 ? distance::placeInRow : distance::placeOnPage;
    return score - costOf::otherCount * ((before.most > 1) != (now.most > 1))
           + std::max(-costOf::otherPlace, worth::place * nearness(before.place, now.place, placeDistance));
}

} // namespace

double resemblanceOf(const Fingerprint &before, const Fingerprint &now)
{
    const bool hasRows = before.most >= manyRows || (before.rows >= manyRows && now.rows >= manyRows);
    double score =
        resemblanceOfMarkup(before, now)
        + (before.isOfRecords ? resemblanceOfRecords(before, now) : resemblanceOfValues(before, now, hasRows));
    if (before.length > 0)
        score += (1 + hasRows) * worth::length
                 * nearness(std::log(before.length + 2), std::log(now.length + 2), std::log(distance::length));
    if (std::ranges::find_first_of(before.samples, now.samples) != before.samples.end())
        score += before.samples.size() > 1 && before.samples == now.samples ? worth::allSamples : worth::sample;
    return score;
}

} // namespace sowl
