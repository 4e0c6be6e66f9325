#include "crawler/harvest/embedded/Spelling.h"

#include "crawler/document/Text.h"
#include "ontology/Iri.h"
#include "ontology/Result.h"
#include "ontology/Term.h"
#include "ontology/TextScan.h"

#include <QDate>
#include <QRegularExpression>

#include <map>

namespace sowl::embedded {
namespace {

/// No date, number or language tag is longer.
constexpr size_t mostBytes = 100;

QRegularExpression whole(const QString &pattern, QRegularExpression::PatternOptions options = {})
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), options);
}

QRegularExpressionMatch matchOf(const QRegularExpression &pattern, std::string_view text)
{
    return text.size() > mostBytes ? QRegularExpressionMatch() : pattern.match(toQt(text));
}

std::optional<QString> offsetOf(const QString &zone)
{
    // An abbreviation that several countries use, such as IST or BST, is not guessed at.
    static const std::map<QString, QString> named{
        {"Z", "Z"},        {"UT", "Z"},       {"UTC", "Z"},      {"GMT", "Z"},      {"EST", "-05:00"},
        {"EDT", "-04:00"}, {"CST", "-06:00"}, {"CDT", "-05:00"}, {"MST", "-07:00"}, {"MDT", "-06:00"},
        {"PST", "-08:00"}, {"PDT", "-07:00"}, {"CET", "+01:00"}, {"CEST", "+02:00"}};
    if (zone.isEmpty())
        return zone;
    if (!zone.front().isLetter())
        return zone.left(3) + u':' + zone.right(2);
    const auto found = named.find(zone.toUpper());
    return found == named.end() ? std::nullopt : std::optional(found->second);
}

/// The `date` and the `time` with its `zone`, from a match of either syntax.
std::optional<std::string> joinDate(const QString &date, const QRegularExpressionMatch &match)
{
    const auto offset = offsetOf(match.captured(u"zone"));
    if (!offset)
        return {};
    QString text = date;
    if (const QString time = match.captured(u"time"); !time.isEmpty()) {
        const QString seconds = match.captured(u"seconds");
        text += u'T' + time.rightJustified(5, u'0') + (seconds.isEmpty() ? ":00" : seconds) + *offset;
    }
    const std::string spelled = text.toStdString();
    return timeTypeOf(spelled).empty() ? std::nullopt : std::optional(spelled);
}

} // namespace

std::vector<std::string_view> wordsIn(std::string_view list)
{
    return piecesOf(list, [](char c) { return isSpace(c); });
}

bool isIriOfTerm(std::string_view name)
{
    const std::string scheme = toLower(schemeOf(name));
    return !scheme.empty()
           && (name.substr(scheme.size()).starts_with(":/") || isOneOf(scheme, {"urn", "mailto"})
               || (isFullIri(name) && name.find_first_of(",/") != std::string_view::npos));
}

bool endsWithHost(std::string_view iri)
{
    const std::string_view rest = iri.substr(schemeOf(iri).size());
    return rest.starts_with("://") && rest.find_first_of("/?#", 3) == std::string_view::npos;
}

std::string timeTypeOf(std::string_view text)
{
    static const auto forms = [] {
        const QString year = R"((?<year>-?([1-9]\d{4,8}|\d{4})))";
        const QString month = year + "-(?<month>0[1-9]|1[0-2])";
        const QString day = month + R"(-(?<day>\d\d))";
        const QString time = R"((([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?|24:00:00))";
        const QString zone = R"((Z|[+-]((0\d|1[0-3]):[0-5]\d|14:00))?)";
        return std::vector<std::pair<std::string_view, QRegularExpression>>{
            {"dateTime", whole(day + u'T' + time + zone)},
            {"date", whole(day + zone)},
            {"time", whole(time + zone)},
            {"gYearMonth", whole(month + zone)},
            {"gYear", whole(year + zone)},
            {"duration", whole(R"(-?P(?=.)(\d+Y)?(\d+M)?(\d+D)?(T(?=.)(\d+H)?(\d+M)?(\d+(\.\d+)?S)?)?)")}};
    }();
    for (const auto &[name, form] : forms) {
        const QRegularExpressionMatch match = matchOf(form, text);
        if (!match.hasMatch())
            continue;
        const auto number = [&](QStringView part) { return match.capturedView(part).toInt(); };
        const bool exists =
            !name.starts_with("date") || QDate::isValid(number(u"year"), number(u"month"), number(u"day"));
        return exists ? xsd(name) : std::string();
    }
    return {};
}

std::string numberTypeOf(std::string_view text)
{
    static const QRegularExpression integer = whole(R"([+-]?\d+)");
    static const QRegularExpression real = whole(R"([+-]?(\d+(\.\d+)?|\.\d+)([eE][+-]?\d+)?)");
    if (matchOf(integer, text).hasMatch())
        return xsd("integer");
    return matchOf(real, text).hasMatch() ? xsd("double") : std::string();
}

std::optional<std::string> feedDateOf(std::string_view text)
{
    static const QString clock = R"((?<time>\d?\d:\d\d)(?<seconds>:\d\d(\.\d+)?)? ?(?<zone>[+-]\d\d:?\d\d|[a-z]+)?)";
    static const QRegularExpression rfc3339 =
        whole(R"((?<date>\d{4}(-\d\d){0,2})([T ])" + clock + ")?", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rfc822 =
        whole(R"(([a-z]+ ?, ?|[a-z]{3} )?(?<day>\d?\d) (?<month>[a-z]{3,9}) (?<year>\d\d|\d{4})( )" + clock
                  + R"(( \([a-z]+\))?)?)",
              QRegularExpression::CaseInsensitiveOption);
    static const QStringList months =
        QStringLiteral("january february march april may june july august september october november december")
            .split(u' ');

    const std::string tidy = simplified(text);
    if (const QRegularExpressionMatch match = matchOf(rfc3339, tidy); match.hasMatch())
        return joinDate(match.captured(u"date"), match);
    const QRegularExpressionMatch match = matchOf(rfc822, tidy);
    if (!match.hasMatch())
        return {};
    const auto month = std::ranges::find_if(months, [&](const QString &name) {
        return name.startsWith(match.capturedView(u"month"), Qt::CaseInsensitive);
    });
    int year = match.capturedView(u"year").toInt();
    // RFC 2822, 4.3.
    if (match.capturedLength(u"year") == 2)
        year += year < 50 ? 2000 : 1900;
    const QDate date(year, int(month - months.begin()) + 1, match.capturedView(u"day").toInt());
    return date.isValid() ? joinDate(date.toString(Qt::ISODate), match) : std::nullopt;
}

bool looksLikeHtml(const std::string &text)
{
    static const QRegularExpression markup(
        QStringLiteral(R"(</[a-z]\w*+>|<(?:br|hr|p|img)[\s/>]|&(?:[a-z]\w*+|#\w++);)"),
        QRegularExpression::CaseInsensitiveOption);
    return markup.match(toQt(text)).hasMatch();
}

void splitMailbox(std::string &name, std::string &email)
{
    static const QString address = R"((?<email>[^\s@<>]++@[^\s@<>()]++))";
    static const QRegularExpression first = whole(address + R"(( ?\((?<name>.*)\))?)");
    static const QRegularExpression last = whole("(?<name>[^<]*+)<" + address + '>');
    for (const QRegularExpression *form : {&first, &last}) {
        if (const QRegularExpressionMatch match = form->match(toQt(name)); match.hasMatch()) {
            email = match.captured(u"email").toStdString();
            name = match.captured(u"name").trimmed().toStdString();
            return;
        }
    }
}

} // namespace sowl::embedded
