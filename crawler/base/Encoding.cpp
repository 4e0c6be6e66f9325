#include "crawler/base/Encoding.h"

#include "crawler/base/Icu.h"
#include "crawler/base/Reason.h"
#include "ontology/Utf8.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <simdjson.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

namespace sowl {
namespace {

/// ICU lacks this encoding. Below 0xA0 its bytes are their characters' numbers.
constexpr std::string_view latin10 = "ISO-8859-16";
constexpr std::u16string_view upperLatin10 = u"\u00A0ĄąŁ€„Š§š©Ș«Ź\u00ADźŻ°±ČłŽ”¶·žčș»ŒœŸżÀÁÂĂÄĆÆÇÈÉÊËÌÍÎÏ"
                                             u"ĐŃÒÓÔŐÖŚŰÙÚÛÜĘȚßàáâăäćæçèéêëìíîïđńòóôőöśűùúûüęțÿ";
constexpr unsigned char firstOfUpper = 0xA0;
static_assert(firstOfUpper + upperLatin10.size() == 256);

/// An XHTML page may name its encoding only in its XML declaration.
std::string declaredByXml(std::string_view bytes)
{
    static const QRegularExpression declaration(QStringLiteral(R"(\A\s*<\?xml\s[^>]*encoding\s*=\s*["']([-\w]+))"));
    const std::string name = encodingNamed(declaration.match(toQt(bytes.substr(0, 200))).captured(1).toStdString());
    // What could be read as ASCII is not UTF-16.
    return name.empty() || name.starts_with("UTF") ? "UTF-8" : name;
}

/// Browsers read these as their later, larger forms, which ICU has other names for.
const char *converterFor(const std::string &encoding)
{
    if (encoding == "EUC-KR")
        return "windows-949";
    if (encoding == "GBK")
        return "GB18030";
    return encoding == "Big5" ? "Big5-HKSCS" : encoding.c_str();
}

void markMisfit(const void * /*context*/, UConverterToUnicodeArgs *arguments, const char * /*bytes*/, int32_t /*size*/,
                UConverterCallbackReason cause, UErrorCode *status)
{
    static const icu::UnicodeString mark = toIcu(misfitMark);
    if (cause != UCNV_UNASSIGNED && cause != UCNV_ILLEGAL && cause != UCNV_IRREGULAR)
        return;
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, mark.getBuffer(), mark.length(), 0, status);
}

std::optional<std::string> bytesOf(char32_t c, const std::string &encoding)
{
    if (encoding == latin10) {
        const auto *found = std::ranges::find(upperLatin10, c);
        return found == upperLatin10.end()
                   ? std::nullopt
                   : std::optional(std::string(1, char(firstOfUpper + (found - upperLatin10.begin()))));
    }
    QStringEncoder encoder(converterFor(encoding), QStringConverter::Flag::Stateless);
    const QByteArray encoded = encoder(QString::fromUcs4(&c, 1));
    return encoder.hasError() ? std::nullopt : std::optional(encoded.toStdString());
}

} // namespace

std::string encodingOf(std::string_view bytes, std::string_view setting, std::string_view contentType,
                       Declaration declaration)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    if (!setting.empty())
        return encodingNamed(setting);
    std::string encoding = encodingOfContentType(contentType);
    if (encoding.empty() && declaration == Declaration::Html)
        encoding = encodingOfMeta(bytes);
    if (!encoding.empty())
        return encoding;
    return declaration == Declaration::None ? "UTF-8" : declaredByXml(bytes);
}

Error unknownEncoding(const std::string &encoding)
{
    return {Tr::tr("the page's encoding \"%1\" cannot be read; name another in the setting \"encoding\"")
                .arg(toQt(encoding)),
            0, reason::unreadable};
}

Decoder::Decoder(const std::string &encoding) : m_isLatin10(encoding == latin10)
{
    UErrorCode status = U_ZERO_ERROR;
    if (UConverter *converter = m_isLatin10 ? nullptr : ucnv_open(converterFor(encoding), &status)) {
        m_converter.reset(converter, ucnv_close);
        ucnv_setToUCallBack(converter, markMisfit, nullptr, nullptr, nullptr, &status);
    }
}

std::string Decoder::decode(std::string_view bytes, bool areLast)
{
    std::string text;
    if (!m_converter) {
        for (const unsigned char byte : m_isLatin10 ? bytes : "")
            text += utf8Of(byte < firstOfUpper ? byte : upperLatin10[byte - firstOfUpper]);
        return text;
    }
    // A byte gives at most two units, as a misfit does. With less room for those, ICU may never end.
    constexpr size_t blockBytes = 1 << 16;
    constexpr size_t mostPending = 16;
    std::u16string units(2 * (std::min(bytes.size(), blockBytes) + mostPending), 0);
    do {
        const std::string_view block = bytes.substr(0, blockBytes);
        bytes.remove_prefix(block.size());
        const char *from = block.data();
        char16_t *to = units.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(static_cast<UConverter *>(m_converter.get()), &to, to + units.size(), &from, from + block.size(),
                       nullptr, UBool(areLast && bytes.empty()), &status);
        icu::UnicodeString(false, units.data(), int32_t(to - units.data())).toUTF8String(text);
    } while (!bytes.empty());
    return text;
}

DecodedPage decodeAs(std::string_view bytes, const std::string &encoding)
{
    constexpr std::string_view byteOrderMark = "\uFEFF";
    Decoder decoder(encoding);
    DecodedPage page{.text = decoder.decode(bytes, true), .encoding = encoding, .isKnown = decoder.isKnown()};
    page.text.erase(0, page.text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    page.hasMisfits = page.text.find(misfitMark) != std::string::npos;
    return page;
}

DecodedPage decodePage(std::string_view bytes, std::string_view setting, std::string_view contentType,
                       Declaration declaration)
{
    std::string encoding = encodingOf(bytes, setting, contentType, declaration);
    if (encoding == "UTF-8" && !bytes.starts_with("\uFEFF")) {
        // The parser of HTML adds a little, and should not need another copy for that.
        constexpr size_t spareBytes = 1024;
        DecodedPage page{.encoding = encoding};
        page.text.reserve(bytes.size() + spareBytes);
        page.text = bytes;
        if (simdjson::validate_utf8(page.text))
            return page;
    }
    return decodeAs(bytes, encoding);
}

std::string encodeForServer(std::string_view text, const std::string &encoding)
{
    if (encoding.empty() || encoding.starts_with("UTF"))
        return std::string(text);
    std::string bytes;
    for (size_t at = 0; at < text.size();) {
        const char32_t c = nextCodePoint(text, at);
        bytes += c < 0x80 ? std::string(1, char(c))
                          : bytesOf(c, encoding).value_or("&#" + std::to_string(uint32_t(c)) + ';');
    }
    return bytes;
}

} // namespace sowl
