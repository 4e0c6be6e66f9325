#include "crawler/document/XmlParser.h"
#include "crawler/document/pieces/TextPieces.h"
#include "ontology/ByteScan.h"

namespace sowl {
namespace {

constexpr size_t npos = std::string_view::npos;

size_t after(std::string_view text, std::string_view mark, size_t from)
{
    const size_t at = text.find(mark, from);
    return at == npos ? npos : at + mark.size();
}

/// Just past the markup that begins at `at`, or `npos`. A doctype ends where its own declarations begin.
size_t endOfMarkup(std::string_view text, size_t at)
{
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("<!--"))
        return after(text, "-->", at + 4);
    if (rest.starts_with("<![CDATA["))
        return after(text, "]]>", at);
    if (rest.starts_with("<?"))
        return after(text, "?>", at);
    while (at != npos) {
        at += findByte(text.substr(at), [](auto c) { return (c == '>') | (c == '"') | (c == '\'') | (c == '['); });
        if (at == text.size())
            return npos;
        if (text[at] == '>' || text[at] == '[')
            return at + 1;
        at = after(text, text.substr(at, 1), at + 1);
    }
    return npos;
}

std::string_view nameOf(std::string_view tag)
{
    tag.remove_prefix(1);
    return takeWhile(tag, [](char c) { return !isSpace(c) && c != '/' && c != '>'; });
}

bool isRecord(std::string_view tag, size_t depth, const RecordPlaces &records)
{
    if (records.names.empty())
        return depth == 1;
    const std::string_view name = nameOf(tag);
    return std::ranges::any_of(records.names, std::bind_front(equalIgnoringCase, name.substr(name.find(':') + 1)));
}

} // namespace

Result<std::optional<Cut>> findXmlCut(const Window &window, const RecordPlaces &records)
{
    const std::string_view text = window.text;
    std::string_view prolog;
    std::vector<std::string_view> around; // The start tags of the open elements outside records.
    size_t depthInRecord = 0;
    for (size_t at = text.find('<'), end = 0; at != npos && (end = endOfMarkup(text, at)) != npos;
         at = text.find('<', end)) {
        const std::string_view tag = text.substr(at, end - at);
        if (tag[1] == '!' || tag[1] == '?')
            continue;
        if (tag[1] == '/') {
            if (depthInRecord > 0)
                --depthInRecord;
            else if (!around.empty())
                around.pop_back();
            continue;
        }
        if (depthInRecord == 0 && around.empty())
            prolog = text.substr(0, at);
        if (depthInRecord == 0 && !around.empty() && at >= window.leastBytes) {
            Cut cut{at, at, {}, std::string(prolog)};
            for (const std::string_view outer : around) {
                cut.opening += outer;
                cut.closing.insert(0, "</" + std::string(nameOf(outer)) + '>');
            }
            return std::optional(std::move(cut));
        }
        if (tag.ends_with("/>"))
            continue;
        if (depthInRecord > 0 || isRecord(tag, around.size(), records))
            ++depthInRecord;
        else
            around.push_back(tag);
    }
    return std::optional<Cut>();
}

Result<Pieces> cutXml(const Cutting &cutting)
{
    const auto pieces = TextPieces::decoded(cutting, Declaration::Xml);
    const auto findCut = [&](const Window &window) { return findXmlCut(window, cutting.records); };
    if (const Failure failure = pieces ? (*pieces)->cut(findCut) : pieces.error())
        return *failure;
    return TextPieces::asPages(
               *pieces, DocumentKind::Xml,
               [mostNesting = cutting.mostNesting](const TextPieces::Text &piece, size_t, QStringList &) {
                   return parseXml(piece.text, mostNesting, piece.linesBefore);
               })
        .checkedByParsing();
}

} // namespace sowl
