#include "crawler/harvest/own/Program.h"

namespace sowl {
namespace {

constexpr Namespace toolsOwn{"http://ns.exiftool.org/ExifTool/1.0/"};
constexpr Namespace fileSystem{"http://ns.exiftool.org/File/System/1.0/"};
constexpr Namespace fileFormat{"http://ns.exiftool.org/File/1.0/"};
constexpr Namespace zip{"http://ns.exiftool.org/ZIP/ZIP/1.0/"};
constexpr Namespace markup{"http://ns.exiftool.org/1.0/"};

bool isOfDocument(const Triple &triple)
{
    return toolsOwn.nameOf(triple.predicate).empty() && fileSystem.nameOf(triple.predicate).empty()
           && markup.nameOf(triple.predicate) != "toolkit" && !triple.object.text.starts_with("(Binary data ");
}

} // namespace

Result<Extracted> extractByExifTool(Program tool, const ExtractorInput &input)
{
    if (input.bytes.empty())
        return Extracted();
    // It would give some times in the zone of this machine.
    tool.variables += QStringLiteral("TZ=UTC");
    tool.arguments += {QStringLiteral("-X"), Program::fileHole};
    const ProgramFolder folder(input);
    auto printed = folder.run(tool, input.bytes, "file:///");
    if (!printed)
        return printed;

    // That an Office file is a ZIP archive says nothing of the document.
    const bool isArchive = input.mediaType.find("zip") != std::string::npos;
    Extracted extracted;
    for (Triple &triple : printed->triples) {
        if (!isArchive && fileFormat.nameOf(triple.predicate) == "FileType" && triple.object.text == "ZIP")
            return Extracted{
                .warnings = {Tr::tr(
                    "ExifTool saw only a ZIP archive; for Office files it needs the package libarchive-zip-perl")}};
        if (triple.subject.isIri())
            triple.subject.text = folder.address();
        if (toolsOwn.nameOf(triple.predicate) == "Warning")
            extracted.warnings += QLatin1String("ExifTool: ") + toQt(triple.object.text);
        else if (isOfDocument(triple) && (isArchive || zip.nameOf(triple.predicate).empty()))
            extracted.triples.push_back(std::move(triple));
    }
    return extracted;
}

} // namespace sowl
