#include "crawler/access/HttpOptions.h"

#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

namespace sowl {

Credentials credentialsIn(std::string_view url)
{
    const size_t size = url.size() - withoutCredentials(url).size();
    if (size == 0)
        return {};
    const std::string_view both = url.substr(url.find("//") + 2, size - 1);
    const size_t colon = both.find(':');
    std::string user = percentDecode(both.substr(0, colon));
    // RFC 5092 lets it name a way to log in, but libcurl chooses among those that the server offers.
    user.resize(std::min(toLower(user).find(";auth="), user.size()));
    return {std::move(user), colon == both.npos ? "" : percentDecode(both.substr(colon + 1))};
}

void trustStartAddresses(HttpOptions &options, const std::vector<std::string> &urls)
{
    const auto origins = transformed<std::set<std::string>>(urls, originOf);
    if (!options.credentials && origins.size() == 1 && withoutCredentials(urls.front()) != urls.front())
        options.credentials = credentialsIn(urls.front());
    for (const std::string &origin : origins) {
        options.headerOrigins.insert(origin);
        if (origin.starts_with("http:"))
            options.headerOrigins.insert(std::string(origin).insert(4, "s"));
    }
}

} // namespace sowl
