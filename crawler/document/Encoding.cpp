#include "crawler/document/Encoding.h"

#include "ontology/Utf8.h"

#include <QStringEncoder>

#include <myencoding/encoding.h>

namespace sowl {
namespace {

std::string nameOf(myencoding_t encoding)
{
    const char *name = encoding == MyENCODING_NOT_DETERMINED ? nullptr : myencoding_name_by_id(encoding, nullptr);
    return name ? name : "";
}

std::string encodingOf(std::string_view bytes, std::string_view setting, std::string_view contentType)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    if (!setting.empty())
        return encodingNamed(setting);
    myencoding_t encoding = MyENCODING_NOT_DETERMINED;
    if (!myencoding_extracting_character_encoding_from_charset(contentType.data(), contentType.size(), &encoding))
        encoding = myencoding_prescan_stream_to_determine_encoding(bytes.data(), bytes.size());
    return encoding == MyENCODING_NOT_DETERMINED ? "UTF-8" : nameOf(encoding);
}

} // namespace

std::string encodingNamed(std::string_view label)
{
    myencoding_t encoding = MyENCODING_NOT_DETERMINED;
    return !label.empty() && myencoding_by_name(label.data(), label.size(), &encoding) ? nameOf(encoding) : "";
}

DecodedPage decodePage(std::string_view bytes, std::string_view setting, std::string_view contentType)
{
    DecodedPage page{.encoding = encodingOf(bytes, setting, contentType)};
    QStringDecoder decoder(page.encoding.c_str(), QStringConverter::Flag::Stateless);
    page.text = QString(decoder(bytes)).toStdString();
    page.hasMisfits = decoder.hasError();
    return page;
}

std::string encodeForServer(std::string_view text, const std::string &encoding)
{
    if (encoding.empty() || encoding.starts_with("UTF"))
        return std::string(text);
    std::string bytes;
    for (size_t at = 0; at < text.size();) {
        const char32_t c = nextCodePoint(text, at);
        QStringEncoder encoder(encoding.c_str(), QStringConverter::Flag::Stateless);
        const QByteArray encoded = c < 0x80 ? QByteArray(1, char(c)) : QByteArray(encoder(QString::fromUcs4(&c, 1)));
        bytes += encoder.hasError() ? "&#" + std::to_string(uint32_t(c)) + ';' : encoded.toStdString();
    }
    return bytes;
}

} // namespace sowl
