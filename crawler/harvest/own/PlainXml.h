#pragma once

#include "crawler/document/Document.h"
#include "ontology/XmlReader.h"

// XML written anew as elements, attributes and text. With no DTD, entity or instruction left, whoever parses it is
// led to no other file.
namespace sowl {

/// Sees each element before it is written. It may give it other attributes, or refuse the document.
using ElementCheck = std::function<Failure(XmlTag &)>;

/// In UTF-8. An entity that the document does not spell out itself is an error.
Result<std::string> plainXmlOf(std::string_view bytes, XmlEncoding encoding, const ElementCheck &check = {});
/// Leaves out what XML cannot hold.
std::string xhtmlOf(const Document &document);

} // namespace sowl
