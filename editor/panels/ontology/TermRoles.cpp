#include "editor/panels/ontology/TermRoles.h"

#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"
#include "ontology/Result.h"

namespace sowl {

TermRole roleOf(const Vocabulary &vocabulary, const Definition &term, TermKind kind)
{
    if (kind != TermKind::Property)
        return kind == TermKind::Class ? TermRole::Class : TermRole::Individual;
    const Range range = vocabulary.rangeOf(term.iri);
    if (range.classes.empty() && !range.link)
        return TermRole::DataProperty;
    return range.datatypes.empty() ? TermRole::ObjectProperty : TermRole::MixedProperty;
}

QIcon iconOf(TermRole role)
{
    // The colours are those that users of Protégé know.
    switch (role) {
    case TermRole::Class: return iconNamed("box", warningAmber);
    case TermRole::DataProperty: return iconNamed("type", QColor(0x24, 0x9e, 0x58));
    case TermRole::ObjectProperty: return iconNamed("arrow-right", accentBlue);
    case TermRole::MixedProperty: return iconNamed("split", QColor(0x12, 0x9a, 0xa8));
    case TermRole::Individual: break;
    }
    return iconNamed("diamond", QColor(0xa8, 0x5c, 0xe8));
}

QString nameOf(TermRole role)
{
    switch (role) {
    case TermRole::Class: return Tr::tr("Class");
    case TermRole::DataProperty: return Tr::tr("Data property");
    case TermRole::ObjectProperty: return Tr::tr("Object property");
    case TermRole::MixedProperty: return Tr::tr("Property for a value or an individual");
    case TermRole::Individual: break;
    }
    return Tr::tr("Individual");
}

} // namespace sowl
