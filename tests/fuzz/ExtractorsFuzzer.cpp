#include "crawler/harvest/own/ExtractorSettings.h"
#include "crawler/harvest/own/PlainXml.h"
#include "tests/fuzz/Fuzz.h"

/// The input is read as the extractors' settings, and as XML for a stylesheet.
void sowl::fuzz(std::string_view input)
{
    const QByteArray bytes(input.data(), qsizetype(input.size()));
    if (const auto settings = ExtractorSettings::parse(bytes, {})) {
        const auto again = ExtractorSettings::parse(settings->spelledWith(settings->entries()), {});
        require(again && again->entries() == settings->entries(), "saved settings read back as they were");
    }
    if (const auto plain = plainXmlOf(input, XmlEncoding::Declared))
        require(plain->find("<!") == plain->npos && plain->find("<?") == plain->npos, "plain XML names no other file");
}
