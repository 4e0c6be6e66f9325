#include "crawler/harvest/ShippedExtractors.h"

#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/own/Program.h"

namespace sowl {

const std::vector<ShippedExtractor> &shippedExtractorTable()
{
    static const std::vector<std::string> html{"text/html", "application/xhtml+xml"};
    static const std::vector<std::string> xml{"application/xml", "text/xml", "*+xml"};
    static const std::vector<std::string> htmlOrXml{"text/html", "application/xml", "text/xml", "*+xml"};
    static const std::vector<std::string> htmlOrJson{"text/html", "application/xhtml+xml", "application/json",
                                                     "text/json", "*+json"};
    static const std::vector<std::string> taggedFiles{"image/*",
                                                      "application/pdf",
                                                      "application/msword",
                                                      "application/vnd.ms-*",
                                                      "application/rtf",
                                                      "application/vnd.openxmlformats-officedocument.*",
                                                      "application/vnd.oasis.opendocument.*"};
    static const std::vector<ShippedExtractor> table{
        {.name = "rdf",
         .title = QT_TRANSLATE_NOOP("sowl", "RDF document"),
         .run = extractRdf,
         .traits = {.negotiates = true, .readsFeeds = true},
         .isLast = true},
        {"links", QT_TRANSLATE_NOOP("sowl", "Linked RDF"), {}, extractLinks, {.readsHeaders = true}},
        {"rdfa", "RDFa", htmlOrXml, extractRdfa},
        {"microdata", QT_TRANSLATE_NOOP("sowl", "Microdata"), html, extractMicrodata},
        {"jsonld", "JSON-LD", htmlOrJson, extractJsonLd},
        {"metadata", QT_TRANSLATE_NOOP("sowl", "Page metadata"), html, extractMetadata, {.fitsEveryPage = true}},
        {"feed", QT_TRANSLATE_NOOP("sowl", "RSS or Atom"), xml, extractFeed, {.readsFeeds = true}},
        {.name = "grddl",
         .title = QT_TRANSLATE_NOOP("sowl", "GRDDL, by xsltproc"),
         .mediaTypes = htmlOrXml,
         .program = "xsltproc",
         .runProgram = extractByGrddl},
        {.name = "exiftool",
         .title = QT_TRANSLATE_NOOP("sowl", "Tags in files, by ExifTool"),
         .mediaTypes = taggedFiles,
         .program = "exiftool",
         .runProgram = extractByExifTool},
    };
    return table;
}

const ShippedExtractor *shippedExtractorNamed(std::string_view name)
{
    const auto found = std::ranges::find(shippedExtractorTable(), name, &ShippedExtractor::name);
    return found == shippedExtractorTable().end() ? nullptr : &*found;
}

QStringList builtInExtractorNames()
{
    QStringList names;
    for (const ShippedExtractor &extractor : shippedExtractorTable()) {
        if (extractor.run)
            names += toQt(extractor.name);
    }
    return names;
}

QString titleOfExtractor(const std::string &name)
{
    const ShippedExtractor *shipped = shippedExtractorNamed(name);
    return shipped ? Tr::tr(shipped->title) : toQt(name);
}

} // namespace sowl
