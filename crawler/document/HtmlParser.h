#pragma once

#include "crawler/document/Document.h"
#include "ontology/Result.h"

namespace sowl {

struct HtmlOptions
{
    size_t mostNesting = 4096;
    bool hasScripting = false;   ///< A `noscript` holds text, as it does in a browser that runs scripts.
    bool keepsTemplates = false; ///< What a `template` holds counts as its children, and is no shadow root.
};

/// Builds the tree that a browser would if it ran no script. The text must be valid UTF-8.
Result<Document> parseHtml(std::string html, const HtmlOptions &options = {});

} // namespace sowl
