#include "ontology/jsonld/JsonLd.h"

#include "ontology/jsonld/Expander.h"

namespace sowl::jsonld {

void refuse(const char *code, std::string_view culprit)
{
    throw Error{Tr::tr("“%1” breaks the rules of JSON-LD (%2)").arg(excerpt(culprit), QLatin1String(code))};
}

QString excerpt(std::string_view text)
{
    constexpr size_t mostBytes = 200;
    const QString start = toQt(text.substr(0, mostBytes)).replace(u'\n', u' ').replace(u'\r', u' ');
    return text.size() > mostBytes ? start.chopped(1) + u'…' : start;
}

void ReadState::warn(const QString &message)
{
    if (!wantsWarnings() || !m_warnings.insert(message).second)
        return;
    m_options.warn(wantsWarnings() ? message : Tr::tr("more is left out than is listed here"));
}

void ReadState::spend(size_t bytes)
{
    m_spent += bytes;
    if (m_spent > m_allowed)
        throw Error{Tr::tr("the JSON-LD grows to more than %1 times its size as it is read").arg(mostGrowth)};
}

Failure readDocument(ReadState &reading, std::string_view text, const QuadSink &sink, Prefixes *prefixes)
{
    Result<Value> parsed = parseJson(text, [&](const std::string &key) {
        reading.warn(Tr::tr("“%1” stands twice in one object, and only its last value is used").arg(excerpt(key)));
    });
    if (!parsed)
        return parsed.error();
    if (!parsed->isObject() && !parsed->isArray())
        return Error{Tr::tr("JSON-LD must be an object or an array"), 1};
    try {
        const std::vector<Expanded> nodes =
            Expander(reading, std::make_shared<const Value>(std::move(*parsed)), prefixes).expandAll();
        emitQuads(reading, nodes, sink);
    } catch (const Error &error) {
        return error;
    }
    return {};
}

} // namespace sowl::jsonld

sowl::Failure sowl::readJsonLd(std::string_view text, const JsonLdOptions &options, const QuadSink &sink,
                               Prefixes *prefixes)
{
    jsonld::ReadState reading(options, text.size());
    return readDocument(reading, text, sink, prefixes);
}
