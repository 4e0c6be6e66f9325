// Parses the page or the address on each line of standard input, and answers each with a line. Both are JSON.

#include "crawler/base/Json.h"
#include "crawler/base/Url.h"
#include "crawler/document/HtmlParser.h"

#include <chrono>
#include <iostream>

using namespace sowl;

namespace {

/// Each node is its depth and how the html5lib tests spell it, followed by its attributes.
Json nodesOf(const Document &document)
{
    Json nodes = Json::array();
    std::vector<int> depths(document.size(), -1);
    for (NodeId node = 1; node < document.size(); ++node) {
        depths[node] = depths[document.parent(node)] + 1;
        const std::string data(document.data(node));
        Json attributes = Json::object();
        for (uint32_t index = 0; index < document.attributeCount(node); ++index)
            attributes[std::string(document.attributeName(node, index))] = document.attributeValue(node, index);
        std::string spelled = (document.isForeign(node) ? "<foreign " : "<") + data + '>';
        if (!document.isElement(node))
            spelled = document.kind(node) == Document::Kind::Text ? '"' + data + '"' : "<!-- " + data + " -->";
        nodes.push_back(Json::array({depths[node], spelled, attributes}));
    }
    return nodes;
}

double leastSecondsFor(const std::string &html, int rounds)
{
    std::chrono::duration<double> least = std::chrono::hours(1);
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        std::ignore = parseHtml(html);
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
    }
    return least.count();
}

Json answerTo(const Json &test)
{
    if (test.contains("link")) {
        const std::optional<std::string> url = resolveUrl(textOf(test, "link"), textOf(test, "base"));
        return url ? Json(*url) : Json();
    }
    if (test.contains("rounds"))
        return leastSecondsFor(textOf(test, "html"), test["rounds"]);
    const Result<Document> document =
        parseHtml(textOf(test, "html"), {.hasScripting = flagOf(test, "hasScripting"), .keepsTemplates = true});
    if (!document)
        return document.error().message.toStdString();
    return {{"nodes", nodesOf(*document)}, {"hasQuirks", document->hasQuirks()}};
}

} // namespace

int main()
{
    for (std::string line; std::getline(std::cin, line);)
        std::cout << answerTo(Json::parse(line)).dump() << '\n';
}
