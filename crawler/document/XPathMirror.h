#pragma once

#include "crawler/document/Item.h"

#include <pugixml.hpp>

#include <unordered_map>

namespace sowl {

/// A copy of a document in the form that pugixml's XPath works on.
class XPathMirror
{
public:
    explicit XPathMirror(const Document &document);

    Items evaluate(const pugi::xpath_query &query, const Document &document, const Item &context);

private:
    Items evaluateOnPart(const pugi::xpath_query &query, const Item &part);
    Items evaluateAt(const pugi::xpath_query &query, const pugi::xpath_node &start, const Item &context) const;

    pugi::xml_document m_tree;
    std::vector<pugi::xml_node> m_nodes;
    std::unordered_map<const void *, NodeId> m_ids;
};

} // namespace sowl
