#include "editor/authoring/values/Separators.h"

#include "crawler/value/Pattern.h"
#include "editor/authoring/values/Marking.h"
#include "ontology/Ascii.h"

#include <QLocale>
#include <QRegularExpression>

namespace sowl {
namespace {

/// Those that bind most loosely come first. A comma between digits and a slash within a word divide nothing.
const QStringList signs{R"(;)",     R"(\|)",     R"([·•])",      R"([、，])", R"((?<!\d),|,(?!\d))",
                        R"(\s/\s)", R"(\s\+\s)", R"(\s[-–—]\s)", "/"};
/// The others may as well stand inside a name, so they are not mixed in.
constexpr qsizetype listSigns = 5;
/// A sign between brackets belongs to the remark in them.
constexpr auto outsideBrackets = R"((?![^()]*\)))";

/// What joins the last two things of a list, in English and in `language`.
QString conjunctionsOf(const std::string &language)
{
    QStringList words{"and", "&"};
    const QString joined = QLocale(toQt(language)).createSeparatedList({"0", "1"});
    if (const QString own = joined.sliced(1).chopped(1).trimmed();
        !language.empty() && own.size() > 0 && own[0].isLetter())
        words.append(literalPattern(own));
    words.removeDuplicates();
    return R"(\s(?:)" + words.join(u'|') + R"()\s)";
}

/// A label that all the texts begin with, such as `With:`, is none of the things.
QString labelOfAll(const QStringList &texts)
{
    static const QRegularExpression label(R"(^\p{L}[\p{L}\p{M} ]{0,30}[:：])");
    const QString first = texts.isEmpty() ? QString() : label.match(texts.front()).captured();
    const auto hasIt = [&](const QString &text) { return text.startsWith(first); };
    return !first.isEmpty() && std::ranges::all_of(texts, hasIt) ? u'^' + literalPattern(first) + u'|' : QString();
}

WayToSplit wayBy(const QStringList &separators, const QStringList &texts, const QString &sample)
{
    const bool hasBrackets = std::ranges::any_of(texts, [](const QString &text) { return text.contains(u'('); });
    const QString any = separators.join(u'|');
    WayToSplit way{labelOfAll(texts) + (hasBrackets ? "(?:" + any + u')' + outsideBrackets : any)};
    const Result<Pattern> pattern = Pattern::compile(way.pattern.toStdString());
    const auto pieces = pattern ? pattern->split(sample.toStdString()) : pattern.error();
    for (const std::string &piece : pieces ? *pieces : std::vector<std::string>()) {
        if (const QString part = toQt(piece).trimmed(); !part.isEmpty())
            way.parts.append(part);
    }
    return way;
}

bool occursIn(const QStringList &texts, const QString &pattern)
{
    const QRegularExpression expression(pattern);
    return std::ranges::any_of(texts, [&](const QString &text) { return text.contains(expression); });
}

} // namespace

std::vector<WayToSplit> waysToSplit(const QStringList &texts, const QString &sample, const std::string &language)
{
    const QString conjunctions = conjunctionsOf(language);
    const QString &comma = signs[listSigns - 1];
    std::vector<QStringList> candidates;
    for (qsizetype index = 0; index < signs.size(); ++index) {
        if (!occursIn(texts, signs[index]))
            continue;
        // The next page may end a list with "and", though this one does not.
        if (index < listSigns)
            candidates.push_back({signs[index], conjunctions});
        candidates.push_back({signs[index]});
        if (index < listSigns - 1)
            candidates.push_back({signs[index], comma, conjunctions});
    }
    candidates.push_back({comma, conjunctions});

    std::vector<WayToSplit> ways;
    for (const QStringList &separators : candidates) {
        WayToSplit way = wayBy(separators, texts, sample);
        way.isUsual = signs.indexOf(separators.front()) < listSigns;
        if (way.parts.size() > 1 && std::ranges::count(ways, way.parts, &WayToSplit::parts) == 0)
            ways.push_back(std::move(way));
    }
    return ways;
}

std::optional<WayToSplit> wayToParts(const QStringList &texts, const QString &sample, const QStringList &parts,
                                     const std::string &language)
{
    for (const WayToSplit &way : waysToSplit(texts, sample, language)) {
        if (way.parts == parts)
            return way;
    }
    QStringList gaps;
    qsizetype end = 0;
    for (const QString &part : parts) {
        const qsizetype begin = sample.indexOf(part, end);
        if (begin < 0)
            return {};
        const QString gap = sample.sliced(end, begin - end);
        const bool isWord = !gap.trimmed().isEmpty() && gap.trimmed().front().isLetter();
        if (!gap.isEmpty())
            gaps.append((end == 0 ? "^" : "")
                        + literalPattern(isWord || gap.trimmed().isEmpty() ? gap : gap.trimmed()));
        end = begin + part.size();
    }
    gaps.removeDuplicates();
    const WayToSplit way = wayBy(gaps, texts, sample);
    return way.parts == parts ? std::optional(way) : std::nullopt;
}

} // namespace sowl
