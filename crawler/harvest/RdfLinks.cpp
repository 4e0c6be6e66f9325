#include "crawler/harvest/RdfLinks.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "ontology/TextScan.h"

#include <set>

namespace sowl {
namespace {

/// Takes what stands before the first of `ends`.
std::string_view takeUpTo(std::string_view &text, std::string_view ends)
{
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(taken.size());
    return trimmed(taken);
}

bool skip(std::string_view &text, char expected)
{
    text = trimmed(text);
    return skipPrefix(text, {&expected, 1});
}

std::string takeParameterValue(std::string_view &text)
{
    if (!skip(text, '"'))
        return std::string(takeUpTo(text, ";,"));
    std::string value;
    for (; !text.empty() && text.front() != '"'; text.remove_prefix(1)) {
        text.remove_prefix(text.front() == '\\' && text.size() > 1 ? 1 : 0);
        value += text.front();
    }
    takeUpTo(text, ";,");
    return value;
}

/// Without a type, only `meta` means RDF by itself.
bool pointsToRdf(const LinkHeader &link)
{
    const auto has = [&](std::string_view word) { return hasWord(link.rel, word, true); };
    if (!has("alternate") && !has("meta") && !has("describedby"))
        return false;
    return (has("meta") && trimmed(link.type).empty())
           || isRdfType(mediaTypeOf({}, link.type, withoutFragment(link.target)));
}

} // namespace

std::vector<LinkHeader> parseLinkHeader(std::string_view header)
{
    std::vector<LinkHeader> links;
    for (takeUpTo(header, "<"); skip(header, '<'); takeUpTo(header, "<")) {
        LinkHeader link{std::string(takeUpTo(header, ">"))};
        bool hasAnchor = false;
        for (skip(header, '>'); skip(header, ';');) {
            const std::string name = toLower(takeUpTo(header, "=;,"));
            std::string value = skip(header, '=') ? takeParameterValue(header) : std::string();
            hasAnchor |= name == "anchor" && !value.empty();
            if (name == "rel" && link.rel.empty())
                link.rel = std::move(value);
            else if (name == "type" && link.type.empty())
                link.type = std::move(value);
        }
        if (!hasAnchor)
            links.push_back(std::move(link));
    }
    return links;
}

Result<Extracted> extractLinks(const ExtractorInput &input)
{
    Page &page = input.page;
    Extracted extracted;
    std::set<std::string> known;
    const auto add = [&](const LinkHeader &link, const std::optional<std::string> &url) {
        if (!url)
            extracted.warnings += Tr::tr("the link to RDF \"%1\" is no address").arg(toQt(link.target));
        else if (known.emplace(withoutFragment(*url)).second)
            extracted.links.emplace_back(withoutFragment(*url));
    };
    for (const LinkHeader &link : parseLinkHeader(page.download() ? page.download()->links : std::string_view())) {
        if (pointsToRdf(link))
            add(link, resolveUrl(link.target, page.url()));
    }
    const Document &document = page.document();
    for (const NodeId node : document.elementsNamed("link")) {
        const auto attribute = [&](const char *name) {
            return std::string(trimmed(document.attribute(node, name).value_or("")));
        };
        const LinkHeader link{attribute("href"), attribute("rel"), attribute("type")};
        if (!link.target.empty() && !isPassedOver(link.target) && pointsToRdf(link))
            add(link, page.resolve(link.target));
    }
    return extracted;
}

} // namespace sowl
