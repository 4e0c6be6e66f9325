#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// The page on which an element was picked.
struct PickedPage
{
    std::string address;
    PageTree rendered;
    std::optional<PageTree> downloaded;
    bool usesBrowser = false;    ///< Its template does already.
    bool isTemplatesOwn = false; ///< Selecting the template opens it.
};

/// Ties the template of `target` to the page, and sets the engine that has the element's data. Gives the drop that
/// engine's tree, and gives the element in it.
NodeId adoptPage(Drop &drop, const Path &target, const PickedPage &page, NodeId live);

} // namespace sowl
