#include "editor/panels/common/ExtractorTexts.h"

#include "ontology/Result.h"

#include <map>

namespace sowl {

QString titleOfExtractor(const std::string &name)
{
    const std::map<std::string, QString> titles{
        {"rdf", Tr::tr("RDF document")},
        {"links", Tr::tr("Linked RDF")},
        {"rdfa", "RDFa"},
        {"microdata", Tr::tr("Microdata")},
        {"jsonld", "JSON-LD"},
        {"metadata", Tr::tr("Page metadata")},
        {"feed", Tr::tr("RSS or Atom")},
        {"grddl", Tr::tr("GRDDL, by xsltproc")},
        {"exiftool", Tr::tr("Tags in files, by ExifTool")},
    };
    const auto found = titles.find(name);
    return found == titles.end() ? toQt(name) : found->second;
}

} // namespace sowl
