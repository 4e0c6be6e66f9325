#include "ontology/jsonld/JsonLd.h"

#include "ontology/jsonld/Expander.h"

namespace sowl {

Failure readJsonLd(std::string_view text, const JsonLdOptions &options, const QuadSink &sink, Prefixes *prefixes)
{
    jsonld::ReadState reading(options, text.size());
    return readDocument(reading, text, sink, prefixes);
}

Failure jsonld::readDocument(ReadState &reading, std::string_view text, const QuadSink &sink, Prefixes *prefixes)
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

} // namespace sowl
