#include "editor/authoring/learner/EmbeddedThing.h"

#include "crawler/base/Strings.h"
#include "crawler/document/MendedJson.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t deepestValue = 3;
constexpr size_t deepestJson = 64;

std::string nameOfType(std::string_view type)
{
    type = trimmed(type);
    return std::string(type.substr(type.find_last_of("/:#") + 1));
}

bool isName(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return isLetter(c) || isDigit(c); });
}

bool describesSite(std::string_view type)
{
    const auto endsIt = [&](std::string_view end) { return type.ends_with(end); };
    return !isName(type) || type.starts_with("WP")
           || std::ranges::any_of(std::array{"WebSite", "Page", "Organization", "Corporation", "Business", "Store",
                                             "List", "ListItem", "Element", "Object", "Action", "Breadcrumb", "Address",
                                             "Blog", "CreativeWork", "Rating"},
                                  endsIt);
}

void addValues(EmbeddedThing &thing, const Json &script, const Json &value, const std::string &path,
               const std::vector<std::string> &keys)
{
    if (value.is_array() && !value.empty() && value.front().is_object()) {
        // Reviews and steps are things of their own.
        if (value.size() == 1 || value.front().size() <= deepestValue)
            addValues(thing, script, value.front(), path + "[*]", keys);
    } else if (value.is_object()) {
        for (const auto &[key, inner] : value.items()) {
            const bool isOfPage =
                isOneOf(key,
                        {"publisher", "mainEntityOfPage", "isPartOf", "potentialAction", "video", "review", "seller"})
                || (!keys.empty() && isOneOf(key, {"width", "height", "sameAs", "description", "image"}));
            std::vector<std::string> longer = keys;
            longer.push_back(key);
            if (isName(key) && isLetter(key[0]) && keys.size() < deepestValue && !isOfPage)
                addValues(thing, script, inner, path + '.' + key, longer);
        }
    } else if (!value.is_null()) {
        const bool namesOuter = keys.size() > 1 && (isOneOf(keys.back(), {"name", "text"}) || keys.front() == "image");
        if (keys.size() == 1 || keys.back() != "url" || namesOuter)
            thing.values.push_back({keys[keys.size() - 1 - namesOuter],
                                    typedSelector("chained", Json::array({script, typedSelector("jsonpath", path)}))});
    }
}

EmbeddedThing thingOf(const Json &object, NodeId block, bool isTop)
{
    const Json &types = member(object, "@type");
    const Json &type = types.is_array() && !types.empty() ? types.front() : types;
    EmbeddedThing thing{nameOfType(type.is_string() ? type.get<std::string>() : ""), block};
    if (describesSite(thing.type) || type != thing.type)
        return thing;
    const std::string test = types.is_array() ? "[?@=='" + thing.type + "']" : "=='" + thing.type + '\'';
    const Json script =
        typedSelector("xpath", "//script[contains(@type, 'ld+json')][contains(., '\"" + thing.type + "\"')]");
    addValues(thing, script, object, isTop ? "$" : "$..[?@['@type']" + test + ']', {});
    return thing;
}

void addThingsOfBlock(std::vector<EmbeddedThing> &things, const Document &document, NodeId block)
{
    const auto keepsShallow = [](int depth, Json::parse_event_t, const Json &) { return size_t(depth) < deepestJson; };
    const Json root = Json::parse(mendJsonLdBlock(document.data(block + 1)).json, keepsShallow, false);
    const Json &listed = root.contains("@graph") ? root["@graph"] : root;
    forEachOf(listed, {},
              [&](const Json &object, const Path &) { things.push_back(thingOf(object, block, &object == &root)); });
}

} // namespace

std::optional<EmbeddedThing> findEmbeddedThing(Page &page)
{
    const Document &document = page.document();
    std::vector<EmbeddedThing> things;
    std::vector<EmbeddedThing> marked;
    for (NodeId node = 0; node < document.size(); ++node) {
        if (isJsonLdBlock(document, node) && document.end(node) > node + 1)
            addThingsOfBlock(things, document, node);
        else if (const auto type = document.attribute(node, "itemtype"); type && !document.attribute(node, "itemprop"))
            marked.push_back({nameOfType(*type), node});
    }
    std::optional<EmbeddedThing> best;
    for (const std::vector<EmbeddedThing> *all : {&things, &marked}) {
        for (const EmbeddedThing &thing : *all) {
            const auto rankOf = [](const EmbeddedThing &one) {
                return std::pair(one.type != "Person", !one.isArticle());
            };
            const bool isAlone = std::ranges::count(*all, thing.type, &EmbeddedThing::type) == 1;
            if (!describesSite(thing.type) && isAlone && (!best || rankOf(thing) > rankOf(*best)))
                best = thing;
        }
    }
    // Beside a site's own description, a person is its author.
    return best && best->type == "Person" && things.size() > 1 ? std::nullopt : best;
}

} // namespace sowl
