#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sowl {

/// Which tree a document becomes.
enum class DocumentKind : uint8_t {
    Html,
    Xml,    ///< Its own elements.
    Json,   ///< `object`, `array`, `string`, `number`, `boolean` and `null`; an object's members have a `key`.
    Sheets, ///< `sheet` with a `name`, `row`, and `cell` with a `column`.
    Other,  ///< None: Turtle, an image, a PDF.
};

inline constexpr std::string_view xhtmlType = "application/xhtml+xml";

/// In lower case and without parameters. Under a generic type, as for a file, the extension and then the content
/// decide. What is called HTML and is plainly JSON or a feed has that type.
std::string mediaTypeOf(std::string_view bytes, std::string_view contentType, std::string_view url);
/// By the extension; empty if that is not known.
std::string_view typeOfName(std::string_view name);
DocumentKind kindOf(std::string_view mediaType);
/// Whether a document that begins so is packed, or a table, XML, JSON or RDF, and so may be read in pieces.
bool isData(std::string_view head, std::string_view contentType, std::string_view url);
/// Whether the type names a syntax of RDF, under its present name or an old one.
bool isRdfType(std::string_view mediaType);

} // namespace sowl
