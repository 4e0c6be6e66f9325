#include "crawler/document/OdsCopy.h"

#include "crawler/document/Zip.h"
#include "ontology/TextScan.h"

namespace sowl {
namespace {

constexpr size_t mostBytesOfPart = 512 << 20;
constexpr std::string_view cellStart = "<table:table-cell";

/// `tag` is a cell's start tag, and `next` the text from the following tag on.
void appendCellTag(std::string &copy, std::string_view tag, std::string_view next)
{
    constexpr std::string_view formula = " table:formula=";
    const auto has = [&](std::string_view part) { return holds(tag, part); };
    const bool hasType = has("office:value-type=");
    const size_t start = copy.size();
    copy += tag;
    if (!hasType && !has(formula) && next.starts_with("<text:p"))
        copy.insert(start + cellStart.size(), R"( office:value-type="string")");
    // Gnumeric would calculate each formula anew, and lacks some of LibreOffice's functions. So one that has a result
    // gets a name that it passes over, unless it also gives the address of a link.
    if (hasType && has(formula) && !has(R"(value-type="error")") && !has("HYPERLINK("))
        copy[start + tag.find(formula) + formula.size() - 2] = '_';
}

std::string copyOfContent(std::string_view xml)
{
    std::string copy;
    for (size_t start = xml.find(cellStart); start != xml.npos; start = xml.find(cellStart)) {
        const size_t end = std::min(xml.find('<', start + 1), xml.size());
        copy += xml.substr(0, start);
        appendCellTag(copy, xml.substr(start, end - start), xml.substr(end));
        xml.remove_prefix(end);
    }
    return copy.append(xml);
}

} // namespace

std::string odsCopyForGnumeric(std::string_view ods)
{
    Zip zip(ods);
    std::vector<ZipFile> files;
    for (const char *name : {"mimetype", "styles.xml", "meta.xml", "META-INF/manifest.xml", "content.xml"}) {
        if (!zip.has(name))
            continue;
        std::optional<std::string> content = zip.contentOf(name, mostBytesOfPart);
        if (!content)
            return {};
        files.push_back({name, std::move(*content)});
    }
    if (!zip.has("content.xml"))
        return {};
    std::string copy = copyOfContent(files.back().content);
    if (copy == files.back().content)
        return {};
    files.back().content = std::move(copy);
    return zipOf(files);
}

} // namespace sowl
