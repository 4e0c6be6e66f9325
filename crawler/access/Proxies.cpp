#include "crawler/access/Proxies.h"

#include "ontology/Ascii.h"

#include <QRegularExpression>
#include <QUrl>

namespace sowl {

Result<std::string> parseProxy(const QString &text)
{
    static const QRegularExpression sellersForm(R"(^([\w.-]+:\d+):([^:]+):(.+)$)");
    QUrl url;
    if (const auto match = sellersForm.match(text); match.hasMatch()) {
        url = QUrl("http://" + match.captured(1));
        url.setUserName(match.captured(2), QUrl::DecodedMode);
        url.setPassword(match.captured(3), QUrl::DecodedMode);
    } else {
        static const QRegularExpression atInPassword("@(?=.*@)");
        url = QUrl(QString(text.contains("://") ? text : "http://" + text).replace(atInPassword, "%40"));
    }
    if (text.simplified().contains(u' ') || !url.isValid() || url.host().isEmpty() || url.port() < 1
        || url.path().size() > 1 || url.hasQuery() || url.hasFragment())
        return Error{Tr::tr("a proxy is written as [SCHEME://][USER:PASSWORD@]HOST:PORT, with any / ? # or % of the "
                            "password percent-encoded")};
    if (!isOneOf(url.scheme().toStdString(), {"http", "https", "socks4", "socks4a", "socks5", "socks5h"}))
        return Error{Tr::tr("a proxy's scheme is http, https, socks4, socks4a, socks5 or socks5h")};
    return url.toEncoded(QUrl::RemovePath).toStdString();
}

Result<std::vector<std::string>> parseProxyList(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression comment(R"((^|\s)#.*)");
    std::vector<std::string> proxies;
    int number = 0;
    for (QString line : text.split(lineEnd)) {
        ++number;
        line = line.remove(comment).trimmed();
        if (line.isEmpty())
            continue;
        const Result<std::string> proxy = parseProxy(line);
        if (!proxy)
            return Error{proxy.error().message, number};
        proxies.push_back(*proxy);
    }
    if (proxies.empty())
        return Error{Tr::tr("it lists no proxy")};
    return proxies;
}

} // namespace sowl
