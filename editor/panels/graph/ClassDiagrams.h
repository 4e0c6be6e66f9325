#pragma once

#include "editor/panels/graph/Diagram.h"

namespace sowl {

class Terms;
class Vocabulary;

/// The classes that the steps make, with their values and the properties between them.
Diagram diagramOfScenario(const Json &scenario, const Vocabulary &vocabulary);

/// A class with its ancestors, its subclasses, and the classes that its own properties lead to or come from.
Diagram diagramAroundClass(const std::string &iri, const Vocabulary &vocabulary, const Terms &terms);

/// Its short name, and its label if that says more.
QString captionOfClass(const std::string &iri, const Vocabulary &vocabulary, const Terms &terms);

} // namespace sowl
