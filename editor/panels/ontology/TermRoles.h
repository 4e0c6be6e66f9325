#pragma once

#include "ontology/Vocabulary.h"

#include <QIcon>

namespace sowl {

/// A term's kind as the user sees it, with properties told apart by what they lead to.
enum class TermRole { Class, DataProperty, ObjectProperty, MixedProperty, Individual };

TermRole roleOf(const Vocabulary &vocabulary, const Definition &term, TermKind kind);
QIcon iconOf(TermRole role);
QString nameOf(TermRole role);

} // namespace sowl
