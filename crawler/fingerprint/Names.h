#pragma once

#include "crawler/document/Document.h"

// Tells the classes and ids that say what an element is from those that will not last.
namespace sowl {

enum class NameKind {
    Meaningful,
    Style,     ///< Says how it looks: `col-md-4`, `text-sm`.
    Varying,   ///< Holds for this record and not for the next: `Three`, `sold-out`, `post-17`.
    Generated, ///< Changes when the site is built again: `css-1q2w3e`, `Card_title__x9Fq2`.
    Fleeting,  ///< A state: `active`, `odd`.
};

struct ClassName
{
    std::string_view text;
    NameKind kind;
};

NameKind kindOfName(std::string_view name);
std::vector<ClassName> classesOf(const Document &document, NodeId element);
/// The words that a generated or numbered name keeps, as they stand in it: `Card_title__`. It may be empty.
std::string_view stemOf(std::string_view name);
/// In lower case, cut at punctuation, digits and capitals.
std::vector<std::string> wordsOfName(std::string_view name);
/// Whether sites use this attribute to say what an element holds, as `itemprop` and `data-testid` do.
bool isNamingAttribute(std::string_view attribute);

} // namespace sowl
