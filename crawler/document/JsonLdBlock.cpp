#include "crawler/document/JsonLdBlock.h"

#include "crawler/document/CharacterReferences.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

namespace sowl {

bool namesJsonLd(std::string_view type)
{
    return equalIgnoringCase(trimmed(type.substr(0, type.find(';'))), "application/ld+json");
}

bool isJsonLdBlock(const Document &document, NodeId node)
{
    return document.is(node, "script") && namesJsonLd(document.attribute(node, "type").value_or(""));
}

MendedJson mendJsonLdBlock(std::string_view script)
{
    MendedJson block = contains(script, '"') ? mendJson(script) : mendJson(withReferencesResolvedOnce(script));
    if (trimmed(block.json).empty() && contains(script, '{'))
        block.json = script;
    return block;
}

} // namespace sowl
