#include "crawler/value/RangeWording.h"

#include "crawler/base/Icu.h"
#include "crawler/value/Locale.h"
#include "crawler/value/PlainForm.h"

#include <QRegularExpression>

#include <unicode/dtitvinf.h>
#include <unicode/reldatefmt.h>

#include <array>
#include <map>

namespace sowl {
namespace {

/// What people write and ICU's patterns lack, as alternatives of a pattern, the longer first.
struct RangeWords
{
    std::string_view language;
    const char *from;
    const char *to;
    const char *until;   ///< It begins a range that has no start.
    const char *present; ///< It stands for an open end.
    const char *between = "";
    const char *conjunction = ""; ///< Without `between`, it joins two values that are no range.
};

constexpr std::array<RangeWords, 18> rangeWords{{
    {"en", "from|since", "to|until|till|through|thru", "until|till|through|up to|to", "(?:the )?present|date|ongoing",
     "between", "and"},
    {"cs", "od", "až do|až|do", "až do|do", "dosud|současnost", "mezi", "a"},
    {"da", "fra", "til", "indtil", "", "mellem", "og"},
    {"de", "vom|von|ab|seit", "bis zum|bis", "bis zum|bis zu|bis", "", "zwischen", "und"},
    {"es", "desde|del|de", "hasta|al|a", "hasta", "actualidad|presente", "entre", "y"},
    {"fr", "à partir d[eu]|depuis|du|de", "jusqu'au|jusqu'à|au|à", "jusqu'au|jusqu'à", "présent", "entre", "et"},
    {"it", "dalle|dal|da", "alle|al|a", "fino alle|fino al|fino a", "", "tra", "e"},
    {"ja", "", "から", "", "現在"},
    {"ko", "", "부터", "", "현재"},
    {"nb", "fra", "til", "inntil", "", "mellom", "og"},
    {"nl", "vanaf|van|sinds", "tot en met|t/m|tot", "tot en met|t/m|tot", "heden", "tussen", "en"},
    {"pl", "od", "do", "do", "obecnie", "między", "a"},
    {"pt", "desde|das|de", "até|às|a", "até", "presente", "entre", "e"},
    {"ru", "со|с|от", "по|до", "по|до", "настоящее время"},
    {"sk", "od", "až do|až|do", "až do|do", "súčasnosť", "medzi", "a"},
    {"sv", "från", "till", "till", "", "mellan", "och"},
    {"uk", "з|від", "по|до", "по|до", "дотепер"},
    {"zh", "从|從|自", "至|到", "截至", "至?今"},
}};

struct Wording
{
    QRegularExpression from, to, until, open, between, conjunction;
};

/// The word between the ends of ICU's ranges, where that is no dash.
QString jointOf(const Locale &locale)
{
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString pattern;
    icu::DateIntervalInfo(locale.forIcu(), status).getFallbackIntervalPattern(pattern);
    const QString joint = plainForm(fromIcu(pattern).section(u'}', 1).section(u'{', 0, 0));
    return std::ranges::any_of(joint, [](QChar c) { return c.isLetter(); }) ? QRegularExpression::escape(joint)
                                                                            : QString();
}

/// "Today" and "now".
QStringList namesOfPresent(const Locale &locale)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::RelativeDateTimeFormatter format(locale.forIcu(), status);
    icu::UnicodeString today;
    icu::UnicodeString now;
    format.format(UDAT_DIRECTION_THIS, UDAT_ABSOLUTE_DAY, today, status);
    format.format(UDAT_DIRECTION_PLAIN, UDAT_ABSOLUTE_NOW, now, status);
    return {QRegularExpression::escape(plainForm(fromIcu(today))), QRegularExpression::escape(plainForm(fromIcu(now)))};
}

Wording wordingOf(const Locale &locale)
{
    const auto *own = std::ranges::find(rangeWords, locale.language, &RangeWords::language);
    const auto pattern = [&](const char *RangeWords::*part, const QString &form, QStringList words = {}) {
        if (own != rangeWords.end())
            words += QString::fromUtf8(own->*part);
        words += QString::fromUtf8(rangeWords.front().*part);
        words.removeAll(QString());
        return QRegularExpression(form.arg(words.join(u'|')), QRegularExpression::CaseInsensitiveOption
                                                                  | QRegularExpression::UseUnicodePropertiesOption);
    };
    // Only in these scripts does a word end where its letters do.
    const QString word = QStringLiteral(R"((?<![\p{Latin}\p{Cyrillic}])(?:%1)(?![\p{Latin}\p{Cyrillic}]))");
    const QString lead = QStringLiteral(R"(\A)") + word + QStringLiteral(":? ?");
    return {pattern(&RangeWords::from, lead),
            pattern(&RangeWords::to, word + QStringLiteral("|[-‒―~〜→/]"), {jointOf(locale)}),
            pattern(&RangeWords::until, lead),
            pattern(&RangeWords::present, QStringLiteral(R"(\A(?:%1|\?|…|\.\.\.?)?\z)"),
                    namesOfPresent(locale) + namesOfPresent(*Locale::named("en"))),
            pattern(&RangeWords::between, lead),
            pattern(&RangeWords::conjunction, word)};
}

const Wording &wordingIn(const Locale &locale)
{
    static std::mutex mutex;
    static std::map<std::string, Wording> wordings;
    const std::scoped_lock lock(mutex);
    const auto known = wordings.find(locale.name);
    return (known != wordings.end() ? known : wordings.emplace(locale.name, wordingOf(locale)).first)->second;
}

/// Before a single value, "~" means "about" and Spanish "a" means "at".
bool mayBeginText(const QString &joint, const Locale &locale)
{
    const bool isWave = joint == u'〜' || (joint == u'~' && (locale.language == "ja" || locale.language == "ko"));
    return isWave || joint == u'-' || joint == u'‒' || joint == u'―';
}

} // namespace

std::vector<WrittenRange> writtenRangesIn(const QString &text, const Locale &locale, bool isOfNumbers)
{
    static const QRegularExpression closing(QStringLiteral(" ?(?:まで|까지)\\z"));
    static const QRegularExpression unknown(QStringLiteral(R"(\A(?:\?|…|\.\.\.?)\z)"));
    const Wording &words = wordingIn(locale);
    if (const QRegularExpressionMatch until = words.until.match(text); until.hasMatch())
        return {{{}, text.sliced(until.capturedEnd())}};
    const QRegularExpressionMatch between = words.between.match(text);
    const QRegularExpressionMatch lead = between.hasMatch() ? between : words.from.match(text);
    QString rest = text.sliced(lead.capturedLength()).remove(closing);
    if (!isOfNumbers)
        rest.replace(QLatin1String("--"), QLatin1String("-"));
    std::vector<WrittenRange> ranges;
    if (lead.hasMatch() && !between.hasMatch())
        ranges.push_back({rest, {}});
    else if (text.contains(closing))
        ranges.push_back({{}, rest});
    for (const QRegularExpressionMatch &joint : (between.hasMatch() ? words.conjunction : words.to).globalMatch(rest)) {
        const QString start = rest.first(joint.capturedStart()).trimmed();
        const QString end = rest.sliced(joint.capturedEnd()).trimmed();
        const bool isJoint = start.isEmpty() ? !isOfNumbers && mayBeginText(joint.captured(), locale)
                                             : !isOfNumbers || joint.captured() != u'/';
        if (isJoint)
            ranges.push_back({start.contains(unknown) ? QString() : start, end.contains(words.open) ? QString() : end});
    }
    return ranges;
}

} // namespace sowl
