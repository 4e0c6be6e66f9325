#pragma once

#include "crawler/base/EncodingLabels.h"
#include "ontology/Result.h"

#include <memory>
#include <string>
#include <string_view>

namespace sowl {

inline constexpr std::string_view replacementCharacter = "\uFFFD";
/// Stands for bytes that fit no character, since a page may state U+FFFD itself. It is a noncharacter, which Unicode
/// keeps for such use, and one that XML allows in names.
inline constexpr std::string_view misfitMark = "\U0001FFFF";

struct DecodedPage
{
    std::string text;     ///< UTF-8, with `misfitMark` for misfits.
    std::string encoding; ///< What it was read as.
    bool hasMisfits = false;
    bool isKnown = true; ///< Browsers name a few encodings only to refuse them.
};

Error unknownEncoding(const std::string &encoding);

/// Turns bytes into UTF-8 as they come. `encoding` is any name that ICU knows.
class Decoder
{
public:
    explicit Decoder(const std::string &encoding);

    bool isKnown() const { return m_isLatin10 || m_converter; }
    std::string decode(std::string_view bytes, bool areLast);

private:
    const bool m_isLatin10;
    std::shared_ptr<void> m_converter;
};

DecodedPage decodeAs(std::string_view bytes, const std::string &encoding);

/// Where a document may name its own encoding.
enum class Declaration { Html, Xml, None };

/// Goes by the byte-order mark, else `setting`, else the header, else the page's own declaration, else UTF-8.
std::string encodingOf(std::string_view bytes, std::string_view setting, std::string_view contentType,
                       Declaration declaration);
DecodedPage decodePage(std::string_view bytes, std::string_view setting, std::string_view contentType,
                       Declaration declaration = Declaration::Html);

/// The bytes that a browser sends for `text` in a query or a form of a page in `encoding`.
std::string encodeForServer(std::string_view text, const std::string &encoding);

} // namespace sowl
