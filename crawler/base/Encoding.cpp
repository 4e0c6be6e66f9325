#include "crawler/base/Encoding.h"

#include "crawler/base/Icu.h"
#include "ontology/Handle.h"
#include "ontology/Utf8.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <myencoding/encoding.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

namespace sowl {
namespace {

std::string nameOf(myencoding_t encoding)
{
    const char *name = encoding == MyENCODING_NOT_DETERMINED ? nullptr : myencoding_name_by_id(encoding, nullptr);
    return name ? name : "";
}

/// An XHTML page may name its encoding only in its XML declaration.
std::string declaredByXml(std::string_view bytes)
{
    static const QRegularExpression declaration(QStringLiteral(R"(\A\s*<\?xml\s[^>]*encoding\s*=\s*["']([-\w]+))"));
    const std::string name = encodingNamed(declaration.match(toQt(bytes.substr(0, 200))).captured(1).toStdString());
    // What could be read as ASCII is not UTF-16.
    return name.empty() || name.starts_with("UTF") ? "UTF-8" : name;
}

/// MyHTML's prescan does not pass over comments, so it sees only what lies between them.
myencoding_t declaredByMeta(std::string_view bytes)
{
    for (size_t start = 0; start < bytes.size();) {
        const size_t comment = std::min(bytes.find("<!--", start), bytes.size());
        const myencoding_t encoding = myencoding_prescan_stream_to_determine_encoding(&bytes[start], comment - start);
        if (encoding != MyENCODING_NOT_DETERMINED)
            return encoding;
        start = bytes.find("-->", comment);
    }
    return MyENCODING_NOT_DETERMINED;
}

/// Browsers read these as their later, larger forms, which ICU has other names for.
const char *converterFor(const std::string &encoding)
{
    if (encoding == "EUC-KR")
        return "windows-949";
    if (encoding == "GBK")
        return "GB18030";
    return encoding == "BIG5" ? "Big5-HKSCS" : encoding.c_str();
}

std::string encodingOf(std::string_view bytes, std::string_view setting, std::string_view contentType,
                       Declaration declaration)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    if (!setting.empty())
        return encodingNamed(setting);
    myencoding_t encoding = MyENCODING_NOT_DETERMINED;
    if (!myencoding_extracting_character_encoding_from_charset(contentType.data(), contentType.size(), &encoding)
        && declaration == Declaration::Html)
        encoding = declaredByMeta(bytes);
    if (encoding != MyENCODING_NOT_DETERMINED)
        return nameOf(encoding);
    return declaration == Declaration::None ? "UTF-8" : declaredByXml(bytes);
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

} // namespace

std::string encodingNamed(std::string_view label)
{
    myencoding_t encoding = MyENCODING_NOT_DETERMINED;
    return !label.empty() && myencoding_by_name(label.data(), label.size(), &encoding) ? nameOf(encoding) : "";
}

DecodedPage decodeAs(std::string_view bytes, const std::string &encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    const Handle<UConverter, ucnv_close> converter(ucnv_open(converterFor(encoding), &status));
    ucnv_setToUCallBack(converter.get(), markMisfit, nullptr, nullptr, nullptr, &status);
    // A byte gives at most two units, as a misfit does. Left to grow its own buffer for those, ICU may never end.
    icu::UnicodeString text;
    const auto room = int32_t(std::min<size_t>(2 * bytes.size() + 1, INT32_MAX / 2));
    text.releaseBuffer(
        ucnv_toUChars(converter.get(), text.getBuffer(room), room, bytes.data(), int32_t(bytes.size()), &status));
    DecodedPage page{.text = toUtf8(text.tempSubString(text.startsWith(u'\uFEFF') ? 1 : 0)),
                     .encoding = encoding,
                     .isKnown = U_SUCCESS(status) != 0};
    page.hasMisfits = page.text.find(misfitMark) != std::string::npos;
    return page;
}

DecodedPage decodePage(std::string_view bytes, std::string_view setting, std::string_view contentType,
                       Declaration declaration)
{
    std::string encoding = encodingOf(bytes, setting, contentType, declaration);
    if (encoding == "UTF-8" && !bytes.starts_with("\uFEFF") && QUtf8StringView(bytes).isValidUtf8())
        return {std::string(bytes), std::move(encoding)};
    return decodeAs(bytes, encoding);
}

std::string encodeForServer(std::string_view text, const std::string &encoding)
{
    if (encoding.empty() || encoding.starts_with("UTF"))
        return std::string(text);
    std::string bytes;
    for (size_t at = 0; at < text.size();) {
        const char32_t c = nextCodePoint(text, at);
        QStringEncoder encoder(converterFor(encoding), QStringConverter::Flag::Stateless);
        const QByteArray encoded = c < 0x80 ? QByteArray(1, char(c)) : QByteArray(encoder(QString::fromUcs4(&c, 1)));
        bytes += encoder.hasError() ? "&#" + std::to_string(uint32_t(c)) + ';' : encoded.toStdString();
    }
    return bytes;
}

} // namespace sowl
