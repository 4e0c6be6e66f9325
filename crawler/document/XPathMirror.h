#pragma once

#include "crawler/document/Item.h"
#include "crawler/document/XPathText.h"

#include <pugixml.hpp>

#include <unordered_map>

namespace sowl {

/// Threads may share it. An invalid one throws `pugi::xpath_exception`.
struct XPathQuery
{
    explicit XPathQuery(const std::string &written) : text(written), compiled(text.c_str()), hoisted(text) {}

    const std::string text;
    const pugi::xpath_query compiled;
    const HoistedXPath hoisted;
};

/// A copy of a document in the form that pugixml's XPath works on.
class XPathMirror
{
public:
    explicit XPathMirror(const Document &document);

    Items evaluate(const XPathQuery &written, const Document &document, const Item &context);

private:
    /// A query that has the results of its absolute paths in this document.
    struct Bound
    {
        pugi::xpath_variable_set paths;
        pugi::xpath_query query;
    };

    const pugi::xpath_query &bound(const XPathQuery &query);
    Items evaluateOnPart(const pugi::xpath_query &query, const Item &part);
    Items evaluateAt(const pugi::xpath_query &query, const pugi::xpath_node &start, const Item &context) const;

    pugi::xml_document m_tree;
    std::vector<pugi::xml_node> m_nodes;
    std::unordered_map<const void *, NodeId> m_ids;
    std::unordered_map<std::string, Bound> m_bound;
};

} // namespace sowl
