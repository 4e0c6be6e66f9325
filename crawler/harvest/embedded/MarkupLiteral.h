#pragma once

#include "crawler/harvest/embedded/MarkupPass.h"

namespace sowl::embedded {

/// What the element holds as an `rdf:XMLLiteral`, with the namespaces that it uses. If XML cannot hold that, there is
/// only a warning.
std::optional<Term> xmlLiteralOf(MarkupPass &pass, NodeId element);
/// The same as `rdf:HTML`.
Term htmlLiteralOf(MarkupPass &pass, NodeId element);

} // namespace sowl::embedded
