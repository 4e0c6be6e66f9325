#include "crawler/value/Pattern.h"
#include "editor/authoring/values/Marking.h"

#include <QRegularExpression>

namespace sowl {
namespace {

using PartForms = std::vector<PartForm>;

/// With its sign, decimals and thousands, even if the marked one has none: 22 must not lead to the 022 of 1,022.
QString anyNumber()
{
    return R"((?:\B[-−])?\d+(?:[.,]\d+|(?<!\d{4})\s\d{3}(?!\d))*+)";
}

bool isNumber(const QString &text)
{
    static const QRegularExpression number(R"(^[-−]?(?:\d+|\d{1,3}(?:[\s.,]\d{3})+)(?:[.,]\d+)?$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return number.match(text).hasMatch();
}

bool hasDigit(const QString &text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isDigit(); });
}

enum class Digits { Any, AsMany };
enum class Letters { Any, Same };

/// The same tokens in the same order.
QString outlineOf(const QString &part, Digits digits, Letters letters)
{
    const QStringList tokens = tokensOf(part);
    QString pattern;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString &token = tokens[index];
        const bool isInner = index > 0 && index + 1 < tokens.size();
        if (token[0].isDigit()) {
            pattern += digits == Digits::Any ? QString(R"(\d+)") : QString(R"(\d{%1})").arg(token.size());
        } else if (token[0].isLetter()) {
            pattern += letters == Letters::Any ? R"([\p{L}\p{M}]+)" : token;
        } else if (!token[0].isSpace()) {
            // 2.11.2014 is also written 2. 11. 2014.
            pattern += literalPattern(token) + (isInner && token == u"." ? R"(\s*)" : "");
        } else if (isInner && tokens[index - 1] != u".") {
            const bool partsNumbers = tokens[index - 1][0].isDigit() && tokens[index + 1][0].isDigit();
            pattern += partsNumbers && digits == Digits::Any ? R"(\s+)" : R"(\s*)";
        }
    }
    return pattern;
}

/// A number with its unit or currency; nothing for another part.
QString amountOf(const QString &part, Letters letters)
{
    static const QRegularExpression amount(R"(^(\D*?)(\s*)(\d(?:[\d\s.,]*\d)?)(\s*)(\D*)$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = amount.match(part);
    if (!match.hasMatch() || !isNumber(match.captured(3)))
        return {};
    QStringList pieces{outlineOf(match.captured(1), Digits::Any, letters), anyNumber(),
                       outlineOf(match.captured(5), Digits::Any, letters)};
    pieces.removeAll(QString());
    return pieces.join(R"(\s*)");
}

/// One alternative for each way in which the parts are written.
QString anyOf(const Markings &wanted, const std::function<QString(const QString &)> &spell)
{
    QStringList patterns;
    for (const Marking &marking : wanted)
        patterns.append(spell(marking.part()));
    if (patterns.contains(QString()))
        return {};
    patterns.removeDuplicates();
    std::ranges::stable_sort(patterns, std::greater(), &QString::size);
    return patterns.size() == 1 ? patterns[0] : "(?:" + patterns.join(u'|') + u')';
}

void addNumbers(PartForms &forms, const Markings &wanted)
{
    const QString year = R"((?:1\d|20)\d\d)";
    forms.push_back({year, 0, 0.5, R"((?<!\d,?|(?<![\d.])\d{1,3}\.))", R"((?![.,]?\d))"});
    forms.push_back({year, 0.15, 0.5, R"((?<!\d))", R"((?!\d))"});
    forms.push_back({R"(\d+)", isLinkLike(wanted[0].text) ? 0.05 : 1.2, 1.2, R"((?<![\d\p{L}]))", R"((?![\d\p{L}]))"});
    forms.push_back({R"(\d+)", 1.4, 1.2, R"((?<!\d))", R"((?!\d))"});
    if (std::ranges::all_of(wanted, [](const Marking &marking) { return isNumber(marking.part()); })) {
        // Neither end of a range such as 10–15 is the number.
        forms.push_back(
            {anyNumber(), 0.2, 1, R"((?<!\d[-–/:.,]?|\B[-−])(?!(?<=\d\s)\d{3}))", R"((?![-–/:]\d))", R"(\d[\d.,]*)"});
        forms.push_back({anyNumber(), 0.9, 1, R"((?<!\d[.,]?))", {}, R"(\d[\d.,]*)"});
    }
}

void addOutlines(PartForms &forms, const Markings &wanted)
{
    const QString first = wanted[0].part();
    // A date or a time is known wherever it stands.
    const double costAlone = std::ranges::count_if(tokensOf(first), hasDigit) > 1 ? 0.25 : 0.8;
    const auto add = [&](double cost, const std::function<QString(const QString &)> &spell) {
        const QString pattern = anyOf(wanted, spell);
        if (pattern.isEmpty())
            return;
        const double penalty = pattern.startsWith(u"(?:") && wanted.size() > 1 ? 0.3 : 0;
        forms.push_back({pattern, cost + penalty, costAlone, R"((?<!\w|\d[-/.,:]))", R"((?!\w|[-/.,:]\d))"});
        forms.push_back({pattern, cost + penalty + 0.7, costAlone, R"((?<!\d))", R"((?!\d))"});
    };
    if (!isNumber(first)) {
        // Words beside a number, as in a street's name, vary more than a unit does.
        const auto isLongWord = [](const QString &token) { return token[0].isLetter() && token.size() > 3; };
        const double wordiness = 0.7 * double(std::ranges::count_if(tokensOf(first), isLongWord));
        const auto isDigitOrSpace = [](QChar character) { return character.isDigit() || character.isSpace(); };
        add(0.35 + 2 * wordiness, [](const QString &part) { return amountOf(part, Letters::Same); });
        add(0.5 + 2 * wordiness, [](const QString &part) { return amountOf(part, Letters::Any); });
        // Letters among several numbers, as in a code or a time, vary as the numbers do.
        const bool hasUnit = std::ranges::count_if(tokensOf(first), hasDigit) == 1;
        add((hasUnit ? 0.45 : 1.4) + wordiness,
            [](const QString &part) { return outlineOf(part, Digits::Any, Letters::Same); });
        add(0.4 + wordiness / 2 + (hasUnit && wordiness == 0 ? 0.2 : 0),
            [](const QString &part) { return outlineOf(part, Digits::Any, Letters::Any); });
        add(std::ranges::all_of(first, isDigitOrSpace) ? 0.3 : 0.9 + wordiness,
            [](const QString &part) { return outlineOf(part, Digits::AsMany, Letters::Any); });
    } else {
        add(1.1, [](const QString &part) { return outlineOf(part, Digits::AsMany, Letters::Any); });
    }
    // A time taken may have hours or none.
    forms.push_back({R"(\d+(?::\d\d)++)", 0.3, 0.25, R"((?<![\w:]))"});
    forms.push_back({R"((?=[\w/.-]*\d)\w+(?:[-/.]\w+)*+)", 1, 1, R"((?<!\w[-/.]?))"});
}

void addWords(PartForms &forms, const Markings &wanted)
{
    // A word that is marked as a whole field is not to be the first or last word of a longer one.
    const auto followsWord = [](const Marking &marking) {
        const QString before = marking.text.left(marking.begin).trimmed();
        return !before.isEmpty() && isWordCharacter(before.back());
    };
    const auto precedesWord = [](const Marking &marking) {
        const QString after = marking.text.mid(marking.end).trimmed();
        return !after.isEmpty() && isWordCharacter(after.front());
    };
    const QString wordStart = std::ranges::any_of(wanted, followsWord) ? R"((?<!\w['’-]?))" : R"((?<!\w['’\s-]?))";
    const QString wordEnd = std::ranges::any_of(wanted, precedesWord) ? R"((?!\w))" : R"((?!\s?\w))";
    forms.push_back({R"(\p{L}[\p{L}\p{M}]*+(?:['’-][\p{L}\p{M}]+)*+)", 1.5, 2, wordStart, wordEnd});
    forms.push_back({R"([\p{L}\p{M}]++)", 2.6, 2, R"((?<![\p{L}\p{M}]))"});
    forms.push_back({R"(\p{Lu}[^\p{Ll}\d.]*\p{Lu})", 1.1, 1, wordStart, R"((?!\w))"});
    forms.push_back({R"(\p{Lu}[\w'’.-]*+(?:\s+\p{Lu}[\w'’.-]*+)*+)", 1.7, 1.5, wordStart});
    // The point after an initial is a part of a name, and that after a word ends the sentence.
    static const QRegularExpression initial(R"(\b\p{Lu}\. )", QRegularExpression::UseUnicodePropertiesOption);
    if (std::ranges::any_of(wanted, [](const Marking &marking) { return marking.part().contains(initial); }))
        forms.push_back({R"((?:\p{Lu}\.\s*|\p{Lu}[\w'’-]++\s+)*\p{Lu}[\w'’-]++)", 0.4, 1.5, wordStart});
    forms.push_back({R"([\w.+-]+@[\w-]+(?:\.[\w-]+)+)", 0, 0.5, R"((?<![\w.+-]))"});
    forms.push_back({R"(https?://[^\s<>"']*[^\s<>"'.,;:)])", 0, 0.5});
    forms.push_back({R"(\p{Sc})", 0.3, 0.8});
    forms.push_back({R"(\S+)", 2.6, 3, R"((?<!\S))"});
    if (isLinkLike(wanted[0].text))
        forms.push_back({R"([^/?&#]++)", 0.3, 3, R"((?<![^/?&#=]))"});
}

} // namespace

std::vector<PartForm> formsOf(const Markings &wanted)
{
    PartForms forms;
    if (std::ranges::all_of(wanted, [](const Marking &marking) { return hasDigit(marking.part()); })) {
        addNumbers(forms, wanted);
        addOutlines(forms, wanted);
    }
    addWords(forms, wanted);
    const qsizetype length = wanted[0].part().toUcs4().size();
    forms.push_back({QString(R"(\d{%1})").arg(length), 2.5, 3});
    if (length <= 4)
        forms.push_back({QString(R"(\S{%1})").arg(length), 3.5, 3});

    std::erase_if(forms, [&](const PartForm &form) {
        const auto whole = Pattern::compile(("^(" + form.pattern + ")$").toStdString());
        return !whole || std::ranges::any_of(wanted, [&](const Marking &marking) {
            const auto place = whole->locate(marking.part());
            return !place || !*place;
        });
    });
    forms.push_back({{}, 0.5});
    return forms;
}

} // namespace sowl
