#include "crawler/access/CookieFile.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr double latestExpiry = 253'402'300'799; ///< The end of the year 9999.

std::optional<Cookie> cookieOf(QString line)
{
    // Copying turns tabs into spaces.
    static const QRegularExpression spaced(R"(^(\S+) +(\S+) +(\S+) +(\S+) +(\S+) +(\S+) *)");
    if (!line.contains(u'\t'))
        line.replace(spaced, "\\1\t\\2\t\\3\t\\4\t\\5\t\\6\t");
    // Trimming takes the tab before an empty value. Wget adds a port.
    static const QRegularExpression fields(
        R"(^(#HttpOnly_)?(\.?)(\S+?)(?<!:)(?::\d+)?\t(TRUE|FALSE)\t(/\P{Cc}*)\t(TRUE|FALSE))"
        R"(\t(-?\d+(?:\.\d+)?|)\t([^\p{Cc};=]*)(?:\t([^\p{Cc};]*))?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = fields.match(line);
    if (!match.hasMatch())
        return {};
    const auto text = [&](int group) { return match.captured(group).toStdString(); };
    const auto isTrue = [&](int group) { return match.captured(group).toUpper() == u"TRUE"; };
    return Cookie{.domain = (isTrue(4) ? "." : text(2)) + match.captured(3).toLower().toStdString(),
                  .path = text(5),
                  .name = text(8),
                  .value = text(9),
                  .isSecure = isTrue(6),
                  .isHttpOnly = match.hasCaptured(1),
                  .expiry = int64_t(std::clamp(match.captured(7).toDouble(), 0.0, latestExpiry))};
}

} // namespace

Result<std::vector<Cookie>> parseCookieFile(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression json(R"(^\s*[[{])");
    if (text.contains(json))
        return Error{Tr::tr("this is JSON; export the cookies in the Netscape format (cookies.txt)")};
    std::vector<Cookie> cookies;
    int number = 0;
    for (const QString &untrimmed : text.split(lineEnd)) {
        ++number;
        const QString line = untrimmed.trimmed();
        if (line.isEmpty() || (line.startsWith(u'#') && !line.startsWith(u"#HttpOnly_", Qt::CaseInsensitive)))
            continue;
        std::optional<Cookie> cookie = cookieOf(line);
        if (!cookie)
            return Error{Tr::tr("a line of a Netscape cookie file has, between tabs: domain, TRUE or FALSE, path, "
                                "TRUE or FALSE, expiry in seconds, name, value"),
                         number};
        if (!cookie->name.empty()) // Browsers keep nameless ones, which the static engine does not send.
            cookies.push_back(std::move(*cookie));
    }
    if (cookies.empty())
        return Error{Tr::tr("it holds no cookie")};
    std::erase_if(cookies, [](const Cookie &cookie) { return !cookie.isAlive(); });
    if (cookies.empty())
        return Error{Tr::tr("all its cookies have expired; export them again")};
    return cookies;
}

} // namespace sowl
