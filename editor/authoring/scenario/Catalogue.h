#pragma once

#include <QString>

#include <string>
#include <vector>

// Common vocabularies, known without the network.
namespace sowl {

struct CatalogueEntry
{
    std::string prefix;
    std::string space;
    QString title;
    QString purpose;
    std::string file; ///< Where its terms are defined, if that is not the namespace.

    const std::string &location() const { return file.empty() ? space : file; }
};

/// By prefix.
const std::vector<CatalogueEntry> &catalogue();
// These give null for one that is not listed.
const CatalogueEntry *catalogueEntryOfPrefix(std::string_view prefix);
const CatalogueEntry *catalogueEntryOfNamespace(std::string_view space);

} // namespace sowl
