#pragma once

#include "ontology/Term.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace sowl {

struct QueryAnswer
{
    /// Of SELECT; of ASK; of CONSTRUCT and DESCRIBE, whose rows are a subject, a property and an object.
    enum class Kind { Solutions, Truth, Triples };
    using Row = std::vector<std::optional<Term>>;

    Kind kind = Kind::Solutions;
    QStringList variables;
    std::vector<Row> rows;
    bool isCut = false; ///< There are more rows.
    bool isTrue = false;
};

} // namespace sowl
