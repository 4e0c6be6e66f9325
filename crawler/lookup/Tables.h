#pragma once

#include "crawler/lookup/KeyTable.h"

#include <QStringList>

namespace sowl {

/// The entries of a look-up's file.
struct LookUpTable
{
    KeyTable entries;
    QStringList warnings;
    Digest usersPart; ///< Of a decisions file: the rows that no service wrote.
};

/// Whether its name or its first bytes say so.
bool isSheetFile(const QString &fileName);
/// `keys` are tried in their order.
Result<LookUpTable> tableOfSheet(const QString &fileName, const std::vector<std::string> &keys,
                                 const std::string &value);
/// Without `keys`, the labels and notations of SKOS, and `rdfs:label`.
Result<LookUpTable> tableOfRdf(const QString &fileName, std::vector<std::string> keys);

} // namespace sowl
