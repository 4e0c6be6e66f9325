#pragma once

#include "editor/authoring/checks/TracedTriples.h"

// What would make a result unfit to publish.
namespace sowl {

/// A base that is nobody's, and identities that do not last.
Complaints checkIdentities(const Json &scenario);
/// `file:` IRIs, rows that their identity does not name, different rows with one IRI, and links to oneself.
Complaints checkIris(const TracedTriples &traced);

/// Whether it is under one of the domains that RFC 2606 keeps for examples.
bool isExampleIri(const std::string &iri);

} // namespace sowl
