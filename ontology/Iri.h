#pragma once

#include <string>
#include <string_view>

namespace sowl {

/// What stands before the colon of `scheme:…` (RFC 3986, 3.1), or nothing.
std::string_view schemeOf(std::string_view text);

/// `http` or `https`, in either case.
bool isWebScheme(std::string_view scheme);

/// Whether `text` can only be meant as an IRI, and not as `prefix:name`.
bool isFullIri(std::string_view text);

/// Percent-encodes what an IRI cannot hold (RFC 3987, 2.2), and leaves the rest.
std::string escapeIri(std::string_view text);

/// Whether strict readers take `escaped`, which `escapeIri` gave. No escape mends a scheme, a host or a port.
bool isWellFormedIri(std::string_view escaped);

/// Percent-encodes all but letters of any script, digits and `-._~`, and also `.` and `..` if they are the whole text.
std::string escapeIriSegment(std::string_view text);

/// Percent-encodes the segments `.` and `..` of the path, which a reader would resolve.
std::string escapeDotSegments(std::string_view text);

/// Percent-encodes all but ASCII letters, digits and `-._~`.
std::string percentEncode(std::string_view bytes);
/// The bytes need not be UTF-8.
std::string percentDecode(std::string_view text);

/// The part after the last `#`, `/` or `:`.
std::string_view localName(std::string_view iri);
std::string_view namespaceOf(std::string_view iri);

} // namespace sowl
