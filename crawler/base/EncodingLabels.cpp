#include "crawler/base/EncodingLabels.h"

#include "ontology/TextScan.h"

#include <map>
#include <unordered_map>

namespace sowl {
namespace {

struct Labelled
{
    std::string_view name;
    std::string_view otherLabels;
};

// Encoding, 4.2.
constexpr Labelled encodings[] = {
    {"UTF-8", "unicode-1-1-utf-8 unicode11utf8 unicode20utf8 utf8 x-unicode20utf8"},
    {"IBM866", "866 cp866 csibm866"},
    {"ISO-8859-2", "csisolatin2 iso-ir-101 iso8859-2 iso88592 iso_8859-2 iso_8859-2:1987 l2 latin2"},
    {"ISO-8859-3", "csisolatin3 iso-ir-109 iso8859-3 iso88593 iso_8859-3 iso_8859-3:1988 l3 latin3"},
    {"ISO-8859-4", "csisolatin4 iso-ir-110 iso8859-4 iso88594 iso_8859-4 iso_8859-4:1988 l4 latin4"},
    {"ISO-8859-5", "csisolatincyrillic cyrillic iso-ir-144 iso8859-5 iso88595 iso_8859-5 iso_8859-5:1988"},
    {"ISO-8859-6", "arabic asmo-708 csiso88596e csiso88596i csisolatinarabic ecma-114 iso-8859-6-e iso-8859-6-i "
                   "iso-ir-127 iso8859-6 iso88596 iso_8859-6 iso_8859-6:1987"},
    {"ISO-8859-7", "csisolatingreek ecma-118 elot_928 greek greek8 iso-ir-126 iso8859-7 iso88597 iso_8859-7 "
                   "iso_8859-7:1987 sun_eu_greek"},
    {"ISO-8859-8", "csiso88598e csisolatinhebrew hebrew iso-8859-8-e iso-ir-138 iso8859-8 iso88598 iso_8859-8 "
                   "iso_8859-8:1988 visual"},
    {"ISO-8859-8-I", "csiso88598i logical"},
    {"ISO-8859-10", "csisolatin6 iso-ir-157 iso8859-10 iso885910 l6 latin6"},
    {"ISO-8859-13", "iso8859-13 iso885913"},
    {"ISO-8859-14", "iso8859-14 iso885914"},
    {"ISO-8859-15", "csisolatin9 iso8859-15 iso885915 iso_8859-15 l9"},
    {"ISO-8859-16", ""},
    {"KOI8-R", "cskoi8r koi koi8 koi8_r"},
    {"KOI8-U", "koi8-ru"},
    {"macintosh", "csmacintosh mac x-mac-roman"},
    {"windows-874", "dos-874 iso-8859-11 iso8859-11 iso885911 tis-620"},
    {"windows-1250", "cp1250 x-cp1250"},
    {"windows-1251", "cp1251 x-cp1251"},
    {"windows-1252", "ansi_x3.4-1968 ascii cp1252 cp819 csisolatin1 ibm819 iso-8859-1 iso-ir-100 iso8859-1 "
                     "iso88591 iso_8859-1 iso_8859-1:1987 l1 latin1 us-ascii x-cp1252"},
    {"windows-1253", "cp1253 x-cp1253"},
    {"windows-1254", "cp1254 csisolatin5 iso-8859-9 iso-ir-148 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 l5 "
                     "latin5 x-cp1254"},
    {"windows-1255", "cp1255 x-cp1255"},
    {"windows-1256", "cp1256 x-cp1256"},
    {"windows-1257", "cp1257 x-cp1257"},
    {"windows-1258", "cp1258 x-cp1258"},
    {"x-mac-cyrillic", "x-mac-ukrainian"},
    {"GBK", "chinese csgb2312 csiso58gb231280 gb2312 gb_2312 gb_2312-80 iso-ir-58 x-gbk"},
    {"gb18030", ""},
    {"Big5", "big5-hkscs cn-big5 csbig5 x-x-big5"},
    {"EUC-JP", "cseucpkdfmtjapanese x-euc-jp"},
    {"ISO-2022-JP", "csiso2022jp"},
    {"Shift_JIS", "csshiftjis ms932 ms_kanji shift-jis sjis windows-31j x-sjis"},
    {"EUC-KR", "cseuckr csksc56011987 iso-ir-149 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 "
               "windows-949"},
    {"replacement", "csiso2022kr hz-gb-2312 iso-2022-cn iso-2022-cn-ext iso-2022-kr"},
    {"UTF-16BE", "unicodefffe"},
    {"UTF-16LE", "csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff utf-16"},
    {"x-user-defined", ""},
};

/// Up to the next `delimiter`, which is passed too.
std::string_view takeThrough(std::string_view &text, std::string_view delimiter)
{
    const std::string_view taken = text.substr(0, text.find(delimiter));
    text.remove_prefix(std::min(taken.size() + delimiter.size(), text.size()));
    return taken;
}

std::string_view takeValue(std::string_view &text, char end)
{
    takeWhile(text, isSpace);
    for (const std::string_view quote : {"\"", "'"}) {
        if (skipPrefix(text, quote))
            return takeThrough(text, quote);
    }
    return takeWhile(text, [=](char c) { return !isSpace(c) && c != end; });
}

/// Up to the tag's end.
bool takeAttributes(std::string_view &html, const auto &take)
{
    const auto isBetween = [](char c) { return isSpace(c) || c == '/'; };
    while (takeWhile(html, isBetween), !html.empty() && html.front() != '>') {
        const std::string_view name = takeWhile(html, [&](char c) { return !isBetween(c) && c != '=' && c != '>'; });
        takeWhile(html, isSpace);
        take(name, skipPrefix(html, "=") ? takeValue(html, '>') : "");
    }
    return skipPrefix(html, ">");
}

std::string takeEncodingOfMeta(std::string_view &html)
{
    std::map<std::string, std::string_view> attributes;
    const auto note = [&](std::string_view name, std::string_view value) { attributes.emplace(toLower(name), value); };
    if (!takeAttributes(html, note))
        return {};
    if (attributes.contains("charset"))
        return encodingNamed(attributes["charset"]);
    return equalIgnoringCase(attributes["http-equiv"], "content-type") ? encodingOfContentType(attributes["content"])
                                                                       : "";
}

} // namespace

std::string encodingNamed(std::string_view label)
{
    static const auto names = [] {
        std::unordered_map<std::string, std::string_view> all;
        for (const auto &[name, labels] : encodings) {
            all.emplace(toLower(name), name);
            for (const std::string_view other : piecesOf(labels, isSpace))
                all.emplace(other, name);
        }
        return all;
    }();
    const auto found = names.find(toLower(takePiece(label, isSpace)));
    return found != names.end() && std::ranges::all_of(label, isSpace) ? std::string(found->second) : "";
}

std::string encodingOfContentType(std::string_view contentType)
{
    const std::string lower = toLower(contentType);
    for (std::string_view rest = lower; takeThrough(rest, "charset"), !rest.empty();) {
        takeWhile(rest, isSpace);
        if (skipPrefix(rest, "=")) {
            std::string_view label = takeValue(rest, ';');
            return encodingNamed(takeThrough(label, ","));
        }
    }
    return {};
}

// HTML, 13.2.3.2.
std::string encodingOfMeta(std::string_view html)
{
    while (takeThrough(html, "<"), !html.empty()) {
        if (html.starts_with("!--")) {
            takeThrough(html, "-->");
            continue;
        }
        if (!isLetter(html.front())) {
            if (contains(std::string_view("!?/"), html.front()))
                takeThrough(html, ">");
            continue;
        }
        const std::string name = toLower(takeWhile(html, [](char c) { return !isSpace(c) && c != '/' && c != '>'; }));
        if (name != "meta") {
            takeAttributes(html, [](std::string_view, std::string_view) {});
        } else if (const std::string encoding = takeEncodingOfMeta(html); !encoding.empty()) {
            // What could be read as ASCII is not UTF-16.
            return encoding.starts_with("UTF") ? "UTF-8" : (encoding == "x-user-defined" ? "windows-1252" : encoding);
        }
        if (isOneOf(name, {"script", "style", "textarea", "title", "xmp"})) {
            do
                takeThrough(html, "</");
            while (!html.empty() && !equalIgnoringCase(html.substr(0, name.size()), name));
        }
    }
    return {};
}

} // namespace sowl
