#include "crawler/ping/Export.h"

#include "crawler/base/Time.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/ping/Xml.h"
#include "ontology/Ascii.h"
#include "ontology/CommonNamespaces.h"
#include "ontology/Ranges.h"

#include <map>
#include <set>

namespace sowl::ping {
namespace {

constexpr int64_t hour = 3600;
constexpr int64_t day = 24 * hour;

template<typename T>
using Choices = std::map<std::string, T>;

template<typename T>
Result<T> choose(const std::string &name, const std::string &value, const Choices<T> &choices)
{
    if (const auto found = choices.find(toLower(value)); found != choices.end())
        return found->second;
    const auto known = transformed<QStringList>(choices, [](const auto &choice) { return toQt(choice.first); });
    return Error{Tr::tr("the filter %1 takes one of these: %2").arg(toQt(name), known.join(u", "))};
}

/// Each with what its namespaces begin with, after their scheme.
Choices<std::string> vocabularies()
{
    Choices<std::string> all{{"all", ""},
                             {"rdf", ""},
                             {"dc", "purl.org/dc/"},
                             {"geonames", "www.geonames.org/ontology#"},
                             {"rss", "purl.org/rss/1.0/"},
                             {"sioc", "rdfs.org/sioc/"}};
    for (const char *prefix :
         {"bibo", "dcat", "doap", "foaf", "geo", "org", "owl", "prov", "rdfs", "schema", "skos", "vcard", "void"})
        all[prefix] = commonNamespace(prefix).substr(std::string_view("http://").size());
    return all;
}

Failure readTimeframe(const std::string &value, int64_t now, Filter &filter)
{
    const auto last = [=](int64_t span) { return std::pair(now - span, INT64_MAX); };
    const int64_t midnight = now - now % day;
    const auto span = choose<std::pair<int64_t, int64_t>>("timeframe", value,
                                                          {{"any_time", last(now)},
                                                           {"last_hour", last(hour)},
                                                           {"last_day", last(day)},
                                                           {"yesterday", {midnight - day, midnight}},
                                                           {"last_week", last(7 * day)},
                                                           {"last_month", last(30 * day)},
                                                           {"last_year", last(365 * day)}});
    if (!span)
        return span.error();
    std::tie(filter.since, filter.before) = *span;
    return {};
}

Result<std::string> readDomain(const std::string &value)
{
    const Result<std::string> url = documentAddress(value.find("://") == std::string::npos ? "http://" + value : value);
    if (!url || *url != originOf(*url) + '/' || domainOf(*url).starts_with('.') || contains(value, '*'))
        return Error{Tr::tr("the filter domain takes a host's name, such as example.org")};
    return domainOf(*url);
}

Result<std::string> readNamespace(const std::string &value)
{
    if (!contains(value, ':') || std::ranges::any_of(value, isSpace))
        return Error{Tr::tr("the filter ns takes one whole namespace, such as http://xmlns.com/foaf/0.1/")};
    return value;
}

Failure readOne(const std::string &name, const std::string &value, int64_t now, Filter &filter)
{
    const auto take = [](Result<std::string> text, std::string &place) -> Failure {
        if (!text)
            return text.error();
        place = std::move(*text);
        return {};
    };
    if (name == "type")
        return take(choose(name, value, vocabularies()), filter.vocabulary);
    if (name == "serialization")
        return take(choose<std::string>(name, value, {{"all", ""}, {"xml", "xml"}, {"n3", "n3"}}),
                    filter.serialization);
    if (name == "ns")
        return take(readNamespace(value), filter.namespaceIri);
    if (name == "domain")
        return take(readDomain(value), filter.domain);
    if (name == "timeframe")
        return readTimeframe(value, now, filter);
    if (name != "nbresults")
        return Error{Tr::tr("there is no filter \"%1\"; there are type, serialization, ns, domain, timeframe and "
                            "nbresults")
                         .arg(toQt(name))};
    if (!std::ranges::all_of(value, isDigit))
        return Error{Tr::tr("the filter nbresults takes a whole number, or 0 for all")};
    if (const int64_t most = toQt(value).toLongLong())
        filter.most = most;
    return {};
}

} // namespace

Result<Filter> readFilter(const Fields &fields, int64_t now)
{
    Filter filter;
    std::set<std::string> given;
    for (const auto &[name, written] : fields) {
        const std::string value(trimmed(written));
        if (value.empty())
            continue;
        if (!given.insert(name).second)
            return Error{Tr::tr("the filter %1 is given twice").arg(toQt(name))};
        if (Failure failure = readOne(name, value, now, filter))
            return *failure;
    }
    return filter;
}

std::string domainOf(std::string_view url)
{
    std::string host = hostOf(url);
    if (host.size() > 1 && host.ends_with('.'))
        host.pop_back();
    return host;
}

std::string spellTime(int64_t time)
{
    return utcTime(time).toString(Qt::ISODate).replace(u'T', u' ').left(19).toStdString();
}

std::string exportHead(int64_t now)
{
    return xmlDeclaration + ("<pingthesemanticwebUpdate version=\"1.4\" updated=\"" + spellTime(now)) + "\">\n";
}

std::string exportLine(const Entry &entry)
{
    return "<rdfdocument url=\"" + escaped(entry.url) + "\" created=\"" + spellTime(entry.created) + "\" updated=\""
           + spellTime(entry.updated) + "\" serialization=\"" + escaped(entry.serialization) + "\" ns=\""
           + escaped(entry.namespaces) + "\"/>\n";
}

Result<std::vector<std::string>> readExport(std::string_view bytes)
{
    std::vector<std::string> addresses;
    const Failure failure = readElements(bytes, "pingthesemanticwebUpdate", [&](const Element &element) {
        const QString url = element.attributes.value("url").trimmed();
        if (element.path == u"/pingthesemanticwebUpdate/rdfdocument" && !url.isEmpty())
            addresses.push_back(url.toStdString());
    });
    if (failure)
        return *failure;
    return addresses;
}

} // namespace sowl::ping
