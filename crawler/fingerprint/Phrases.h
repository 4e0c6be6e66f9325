#pragma once

#include <string>
#include <vector>

// Compares what a page calls a field with what an ontology calls a term.
namespace sowl {

/// The words of a label or a name in their order, in lower case and without accents, plurals or filler words.
using Phrase = std::vector<std::string>;

Phrase phraseOf(const std::string &text);
/// From 0 to 1. Words of one meaning, in English or Czech, count almost as equal ones.
double likenessOf(const Phrase &one, const Phrase &other);
/// One text for words of one meaning, and for most forms of one word.
std::string senseOf(const std::string &word);
/// Whether words of the same meaning are known.
bool hasKnownSense(const std::string &word);
/// Whether it is one of the words that commonly name a value, such as `price` or `venue`.
bool isFieldWord(const std::string &word);
/// A name for a new term, such as `dateOfBirth`.
std::string termNameOf(const std::string &label, bool isClass);

} // namespace sowl
