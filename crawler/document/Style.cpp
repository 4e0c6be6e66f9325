#include "crawler/document/Style.h"

#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

namespace sowl {

std::string styleOf(const Document &document, NodeId element, std::string_view property)
{
    std::string_view rest = document.attribute(element, "style").value_or("");
    std::string_view found;
    bool isImportant = false;
    while (!rest.empty()) {
        const std::string_view declaration = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(declaration.size() + 1, rest.size()));
        const size_t colon = declaration.find(':');
        if (colon == declaration.npos || !equalIgnoringCase(trimmed(declaration.substr(0, colon)), property))
            continue;
        // The last declaration wins, unless an earlier one is "!important" and it is not.
        const std::string_view value = declaration.substr(colon + 1);
        const size_t mark = value.find('!');
        if (isImportant && mark == value.npos)
            continue;
        isImportant = mark != value.npos;
        found = trimmed(value.substr(0, mark));
    }
    return toLower(found);
}

} // namespace sowl
