#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Result.h"
#include "tests/fuzz/Fuzz.h"

/// The input is a page's address, and a link on it.
void sowl::fuzz(std::string_view input)
{
    const std::string base = resolveUrl(toQt(takeLine(input)).toStdString()).value_or("");
    const std::string link = toQt(input).toStdString();
    escapeIri(link);
    const auto url = resolveUrl(link, base, link.size() % 2 == 0 ? "UTF-8" : "windows-1250");
    if (!url)
        return;
    require(!schemeOf(*url).empty(), "a resolved address is absolute");
    require(url->find_first_of(std::string_view("\r\n\0", 3)) == url->npos, "an address cannot end a request's line");
    require(!contains(originOf(*url), '@'), "an origin holds no credentials");
    withoutCredentials(*url);
}
