#include "crawler/access/Sitemap.h"
#include "tests/fuzz/Fuzz.h"

void sowl::fuzz(std::string_view input)
{
    if (const auto tree = readSitemap(input, {.bodyBytes = 1 << 16, .nesting = 64}); tree && *tree)
        require(entriesOfSitemap(**tree).has_value(), "a sitemap's tree is known as one");
}
