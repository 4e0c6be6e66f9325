#include "crawler/access/Trust.h"

#include "crawler/access/mail/ImapUrl.h"
#include "crawler/base/Url.h"

#include <QByteArray>

namespace sowl {
namespace {

std::optional<Credentials> credentialsIn(const std::string &url)
{
    const size_t size = url.size() - withoutCredentials(url).size();
    if (const auto mail = ImapUrl::parse(url); mail && size > 0)
        return mail->given;
    if (size == 0 || !url.starts_with("http"))
        return {};
    const std::string both = url.substr(url.find("//") + 2, size - 1);
    const size_t colon = both.find(':');
    const auto decoded = [](const std::string &text) {
        return QByteArray::fromPercentEncoding(QByteArray::fromStdString(text)).toStdString();
    };
    return Credentials{decoded(both.substr(0, colon)), colon == both.npos ? "" : decoded(both.substr(colon + 1))};
}

} // namespace

void trustStartAddresses(HttpOptions &options, const std::vector<std::string> &urls)
{
    std::set<std::string> origins;
    for (const std::string &url : urls)
        origins.insert(originOf(url));
    if (!options.credentials && origins.size() == 1)
        options.credentials = credentialsIn(urls.front());
    for (const std::string &origin : origins) {
        options.headerOrigins.insert(origin);
        if (origin.starts_with("http:"))
            options.headerOrigins.insert(std::string(origin).insert(4, "s"));
    }
}

} // namespace sowl
