#pragma once

#include "Layouts.h"

#include <functional>
#include <list>

namespace layouts {

/// A tree that a redesign can edit. Its markers are the attributes that start with `%`, and `loose` elements.
struct Node
{
    std::string tag; ///< Empty for text.
    std::string text;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::list<Node> children;

    bool is(std::initializer_list<std::string_view> tags) const;
    bool has(std::string_view attribute) const;
    bool startsRecord() const { return has("%row") || has("%run"); }
    std::string get(std::string_view attribute) const;
    void set(const std::string &attribute, const std::string &value);
    void addClass(const std::string &name);
    /// Visits the elements from this one down, children first, so that what a visit adds is not visited.
    void forEach(const std::function<void(Node &)> &visit);
};

/// The fields that the value of a `%` marker names.
std::vector<Field> fieldsIn(std::string_view marker);
/// The `html` element.
Node parseTree(const std::string &html);
/// Serialises the tree without its markers, parses that, and notes where the markers were.
ExtractorInput specimenOf(const Node &html, const Layout &layout, bool hasDoctype, const std::string &url);

} // namespace layouts
