#include "crawler/document/FeedText.h"

#include "crawler/base/CharacterReferences.h"
#include "ontology/Result.h"
#include "ontology/TextScan.h"
#include "ontology/Utf8.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <set>

namespace sowl {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

size_t sizeThrough(std::string_view text, std::string_view end)
{
    const size_t at = text.find(end);
    return at == text.npos ? text.size() : at + end.size();
}

/// Of the comment, instruction or CDATA section that `text` starts with; 0 if there is none.
size_t sizeOfVerbatim(std::string_view text)
{
    if (text.starts_with("<!--"))
        return sizeThrough(text, "-->");
    if (text.starts_with("<![CDATA["))
        return sizeThrough(text, "]]>");
    return text.starts_with("<?") ? sizeThrough(text, "?>") : 0;
}

size_t sizeOfDoctype(std::string_view text)
{
    const size_t mark = text.find_first_of("[>");
    const size_t subset = mark != text.npos && text[mark] == '[' ? sizeThrough(text, "]") : 0;
    return subset + sizeThrough(text.substr(subset), ">");
}

/// Of one thing that may stand before a feed's root; 0 at anything else.
size_t sizeInProlog(std::string_view text)
{
    if (!text.empty() && isSpace(text.front()))
        return 1;
    if (text.starts_with(byteOrderMark))
        return byteOrderMark.size();
    if (text.starts_with("<!DOCTYPE") && !equalIgnoringCase(text.substr(0, 14), "<!DOCTYPE html"))
        return sizeOfDoctype(text);
    return sizeOfVerbatim(text);
}

std::string_view fromRoot(std::string_view text)
{
    while (const size_t size = sizeInProlog(text))
        text.remove_prefix(size);
    return text;
}

std::string_view nameOfTag(std::string_view text)
{
    return text.starts_with('<') ? text.substr(1, text.find_first_of(" \t\r\n/>") - 1) : std::string_view();
}

std::string_view typeOfText(std::string_view text)
{
    const std::string_view root = fromRoot(text);
    const std::string_view qualified = nameOfTag(root);
    const std::string_view name = qualified.substr(qualified.find(':') + 1);
    const std::string_view tag = root.substr(0, root.find('>'));
    if (name == "rss")
        return "application/rss+xml";
    if (name == "feed" && (holds(tag, "//www.w3.org/2005/Atom") || holds(root, "<entry")))
        return "application/atom+xml";
    const bool namesRss = holds(tag, "//purl.org/rss/1.0/\"") || holds(tag, "//purl.org/rss/1.0/'")
                          || holds(tag, "//my.netscape.com/rdf/simple/0.9/");
    return name == "RDF" && namesRss ? "application/rdf+xml" : "";
}

bool isForbidden(char32_t c)
{
    return (c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xFFFE || c == 0xFFFF;
}

std::string withoutControlCharacters(std::string_view text)
{
    std::string kept(text);
    std::ranges::replace_if(
        kept, [](char c) { return c == '\v' || c == '\f'; }, ' ');
    std::erase_if(kept, [](char c) { return isForbidden(static_cast<unsigned char>(c)); });
    return kept;
}

std::string withoutDeclaration(std::string_view prolog)
{
    std::string kept;
    while (const size_t size = sizeInProlog(prolog)) {
        const std::string_view part = prolog.substr(0, size);
        if (nameOfTag(part) == "?xml" || part == byteOrderMark)
            kept.append(size_t(std::ranges::count(part, '\n')), '\n');
        else
            kept += part;
        prolog.remove_prefix(size);
    }
    return kept;
}

/// Entries after the root's end stay, so that they fail the feed and are not lost.
std::string_view withoutAppendix(std::string_view root)
{
    const std::string end = "</" + std::string(nameOfTag(root)) + '>';
    const size_t at = root.rfind(end);
    const std::string_view appendix = at == root.npos ? std::string_view() : root.substr(at + end.size());
    const bool hasEntries = holds(appendix, "<item") || holds(appendix, "<entry") || holds(appendix, "<loc>");
    return hasEntries ? root : root.substr(0, root.size() - appendix.size());
}

using Entities = std::set<std::string, std::less<>>;

/// As they are used: `&name;`.
Entities entitiesDeclaredIn(std::string_view prolog)
{
    static const QRegularExpression declaration(QStringLiteral(R"(<!ENTITY\s++([^\s%]++))"));
    Entities entities;
    for (const QRegularExpressionMatch &match : declaration.globalMatch(toQt(prolog)))
        entities.insert('&' + match.captured(1).toStdString() + ';');
    return entities;
}

/// Appends what the `&` at the start of `text` begins, and gives the size of that.
size_t appendReference(std::string &out, std::string_view text, const Entities &declared)
{
    const std::string_view name = text.substr(0, text.find_first_of(";&< ", 1) + 1);
    if (declared.contains(name)) {
        out += name;
        return name.size();
    }
    const CharacterReference reference = characterReferenceAt(text).value_or(CharacterReference{"&", 1});
    for (size_t at = 0; at < reference.text.size();) {
        const char32_t c = nextCodePoint(reference.text, at);
        out += isForbidden(c) ? " " : "&#" + std::to_string(uint32_t(c)) + ';';
    }
    return reference.size;
}

bool startsWithTag(std::string_view text)
{
    return text.size() == 1 || isLetter(text[1]) || !isAscii(text[1]) || contains(std::string_view("/_:!"), text[1]);
}

} // namespace

std::string_view rootNameOf(std::string_view text)
{
    return nameOfTag(fromRoot(text));
}

std::string_view feedTypeOf(std::string_view bytes)
{
    constexpr size_t wideHeadBytes = 32768;
    const auto marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (marked == QStringConverter::Utf8)
        return typeOfText(bytes);
    return typeOfText(QString(QStringDecoder(marked)(bytes.substr(0, wideHeadBytes))).toStdString());
}

std::string mendFeed(std::string_view text)
{
    const std::string clean = withoutControlCharacters(text);
    std::string_view rest = fromRoot(clean);
    std::string out = withoutDeclaration(std::string_view(clean).substr(0, clean.size() - rest.size()));
    const Entities declared = entitiesDeclaredIn(out);
    for (rest = withoutAppendix(rest); !rest.empty();) {
        size_t size = sizeOfVerbatim(rest);
        if (rest.front() == '&') {
            size = appendReference(out, rest, declared);
        } else if (size == 0 && rest.front() == '<' && !startsWithTag(rest)) {
            out += "&lt;";
            size = 1;
        } else {
            size = size > 0 ? size : std::min(rest.find_first_of("&<", 1), rest.size());
            out += rest.substr(0, size);
        }
        rest.remove_prefix(size);
    }
    return out;
}

} // namespace sowl
