#pragma once

#include "crawler/document/Zip.h"
#include "ontology/Ascii.h"
#include "ontology/FromChars.h"
#include "ontology/Result.h"

namespace sowl {

/// The attributes of an element, by their names without prefixes.
class PartAttributes
{
public:
    /// As libxml2 lists them.
    explicit PartAttributes(std::span<const unsigned char *> fields) : m_fields(fields) {}

    /// Empty if there is none.
    std::string_view text(std::string_view name) const;
    std::optional<uint32_t> number(std::string_view name) const { return fromChars(text(name)); }
    bool isTrue(std::string_view name) const { return text(name) == "1" || equalIgnoringCase(text(name), "true"); }

private:
    std::span<const unsigned char *> m_fields;
};

/// Gets the elements of a part. Their names have no prefix and no namespace, which differ between Transitional and
/// Strict Open XML. A failure ends the reading.
struct PartHandlers
{
    std::function<Failure(std::string_view name, const PartAttributes &attributes)> open;
    /// `text` is what stands since the last tag. It is the element's whole text if that has no children.
    std::function<Failure(std::string_view name, std::string_view text)> close;
};

/// Parses an XML part of an XLSX or ODS file while it is unpacked. Extensions, for which the part has a fallback, and
/// phonetic guides are passed over.
Failure readPart(Zip &zip, std::string_view name, const PartHandlers &handlers);

/// Resolves escapes such as `_x000D_`, in which XLSX writes what XML cannot hold.
std::string unescapedXlsxText(std::string_view text);

} // namespace sowl
