#pragma once

#include "crawler/document/Document.h"

namespace sowl {

/// What the element's `style` attribute gives `property`, in lower case; empty if it does not set it.
std::string styleOf(const Document &document, NodeId element, std::string_view property);

} // namespace sowl
