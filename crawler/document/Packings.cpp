#include "crawler/document/Packings.h"

#include "crawler/base/Url.h"
#include "crawler/document/Zip.h"
#include "ontology/Ascii.h"

namespace sowl {

using namespace std::string_view_literals;

Packing packingOf(std::string_view head)
{
    constexpr size_t placeOfTarMark = 257;
    const auto hasAt = [head](size_t place, std::string_view mark) {
        return head.size() > place && head.substr(place).starts_with(mark);
    };
    if (head.starts_with("\x1F\x8B"))
        return Packing::Gzip;
    if (isZip(head) || head.starts_with("PK\5\6"))
        return Packing::Zip;
    if (hasAt(placeOfTarMark, "ustar\0"sv) || hasAt(placeOfTarMark, "ustar  \0"sv))
        return Packing::Tar;
    const bool isBzip2 = head.starts_with("BZh") && (hasAt(4, "1AY&SY") || hasAt(4, "\x17rE8P\x90"));
    const bool isZstandard = head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("\x50\x2A\x4D\x18");
    return isBzip2 || isZstandard || head.starts_with("\xFD\x37zXZ") ? Packing::OtherCompression : Packing::None;
}

std::string_view withoutCompressionSuffix(std::string_view name)
{
    const size_t dot = name.rfind('.');
    return dot != name.npos && isOneOf(toLower(name.substr(dot)), {".gz", ".bz2", ".xz", ".zst"}) ? name.substr(0, dot)
                                                                                                  : name;
}

bool isNamedLikeArchive(std::string_view url)
{
    const std::string name = toLower(withoutCompressionSuffix(withoutQuery(url)));
    return name.ends_with(".zip") || name.ends_with(".tar") || name.ends_with(".tgz");
}

} // namespace sowl
