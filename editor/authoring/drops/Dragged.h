#pragma once

#include "ontology/Result.h"
#include "ontology/Vocabulary.h"

namespace sowl {

inline constexpr auto termMimeType = "application/x-sowl-term";
/// It carries no data: the page's script remembers the element.
inline constexpr auto elementMimeType = "application/x-sowl-element";
/// It carries the step's path.
inline constexpr auto stepMimeType = "application/x-sowl-step";

struct DraggedTerm
{
    std::string iri;
    TermKind kind = TermKind::Class;

    QByteArray toBytes() const { return char('0' + int(kind)) + QByteArray::fromStdString(iri); }
    static DraggedTerm fromBytes(const QByteArray &bytes)
    {
        return {bytes.mid(1).toStdString(), TermKind(bytes.left(1).toInt())};
    }
};

} // namespace sowl
