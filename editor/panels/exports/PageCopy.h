#pragma once

#include "crawler/document/Document.h"

#include <functional>

namespace sowl {

using Attributes = std::vector<std::pair<std::string, std::string>>;

/// Writes a page as a UTF-8 file that finds its styles and pictures from anywhere, and says nothing in RDFa.
struct PageCopy
{
    /// Gets an element's attributes to change, and gives those of the `meta` elements that are to end it.
    using Annotate = std::function<std::vector<Attributes>(NodeId, Attributes &)>;

    const Document &document;
    std::string baseUrl;
    bool isRendered = false; ///< Its scripts have done their work, and are left out lest they do it again.
    bool hasQuirks = false;  ///< As the browser says, which knows more old doctypes than our parser.

    std::string html(const Annotate &annotate) const;
    /// Whether markup has slipped through that should have been left out. `parsed` is a copy without annotations.
    bool hasLeaked(const Document &parsed) const;
};

} // namespace sowl
