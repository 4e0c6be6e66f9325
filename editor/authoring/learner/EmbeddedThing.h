#pragma once

#include "crawler/base/Json.h"
#include "editor/authoring/selectors/Nodes.h"

namespace sowl {

/// What a page's own JSON-LD or microdata says the page is about.
struct EmbeddedThing
{
    /// One in JSON-LD. Those of microdata are elements like any other.
    struct Value
    {
        std::string name; ///< Its key; for the name of an author, `author`.
        Json selector;
    };

    std::string type; ///< Without its namespace.
    NodeId node = noNode;
    std::vector<Value> values;

    /// Publishing systems call every page that, a list too.
    bool isArticle() const { return type.ends_with("Article") || type.ends_with("Posting"); }
};

/// Nothing if the data describes only the site, or several things of a kind.
std::optional<EmbeddedThing> findEmbeddedThing(Page &page);

} // namespace sowl
