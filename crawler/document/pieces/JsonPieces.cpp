#include "crawler/document/JsonTree.h"
#include "crawler/document/pieces/TextPieces.h"
#include "ontology/ByteScan.h"

namespace sowl {
namespace {

struct Container
{
    bool isArray = false;
    size_t index = 0;
    std::string_view key; ///< Of its present member, in its quotes.
};

/// Its closing quote, or `end`.
const char *endOfString(const char *quote, const char *end)
{
    const char *at = findAnyOf<'"', '\\'>(quote + 1, end);
    while (at != end && *at == '\\')
        at = findAnyOf<'"', '\\'>(std::min(at + 2, end), end);
    return at;
}

Cut cutAt(size_t comma, const std::vector<Container> &open, const RecordPlaces &records)
{
    Cut cut{comma, comma + 1};
    for (size_t level = 0; level < open.size(); ++level) {
        const Container &container = open[level];
        cut.closing.insert(cut.closing.begin(), container.isArray ? ']' : '}');
        cut.opening += container.isArray ? '[' : '{';
        for (size_t index = 0; container.isArray && index < std::min(container.index, records.levels[level]); ++index)
            cut.opening += "null,";
        if (!container.isArray && level + 1 < open.size())
            cut.opening.append(container.key).append(":");
    }
    return cut;
}

Result<std::optional<Cut>> findCut(const Window &window, const RecordPlaces &records)
{
    const char *const begin = window.text.data();
    const char *const end = begin + window.text.size();
    const auto findMark = [end](const char *from) {
        return findAnyOf<'"', '{', '}', '[', ']', ',', '\'', '/', '('>(from, end);
    };
    std::vector<Container> open;
    for (const char *at = findMark(begin); at != end; at = findMark(at + 1)) {
        if (*at == '{' || *at == '[') {
            open.push_back({*at == '['});
        } else if (open.empty() || *at == '\'' || *at == '/' || *at == '(') {
            return Error{Tr::tr("it is not strict JSON")};
        } else if (*at == '"') {
            const char *const quote = std::exchange(at, endOfString(at, end));
            if (at == end)
                break;
            if (open.back().key.empty())
                open.back().key = {quote, at + 1};
        } else if (*at != ',') {
            open.pop_back();
        } else {
            ++open.back().index;
            open.back().key = {};
            if (size_t(at - begin) < window.leastBytes || open.size() > records.levels.size())
                continue;
            // A stray comma must stay, to be reported.
            if (const char *next = std::find_if_not(at + 1, end, isSpace); next != end && *next != ']' && *next != '}')
                return std::optional(cutAt(size_t(at - begin), open, records));
        }
    }
    return std::optional<Cut>();
}

Result<std::optional<Cut>> findEndOfLine(const Window &window)
{
    const size_t end = window.text.find('\n', window.leastBytes);
    return end == window.text.npos ? std::nullopt : std::optional(Cut{end + 1, end + 1});
}

} // namespace

Result<Pieces> cutJson(const Cutting &cutting)
{
    const auto pieces = TextPieces::decoded(cutting, Declaration::None);
    const Result<std::string> head = pieces ? (*pieces)->head() : pieces.error();
    if (!head)
        return head.error();
    const bool isLines = isJsonLinesType(cutting.type) || hasSeveralValues(decodeAs(*head, "UTF-8").text);
    if (isLines && cutting.records.levels.front() > 0)
        return Error{Tr::tr("its lines are selected by their index")};
    const auto findInValue = [&](const Window &window) { return findCut(window, cutting.records); };
    if (const Failure failure = (*pieces)->cut(isLines ? FindCut(findEndOfLine) : findInValue))
        return *failure;
    return TextPieces::asPages(
               *pieces, DocumentKind::Json,
               [isLines, mostNesting = cutting.mostNesting](const TextPieces::Text &piece, size_t, QStringList &) {
                   return parseJsonDocument(piece.text, mostNesting, isLines, piece.linesBefore);
               })
        .checkedByParsing();
}

} // namespace sowl
