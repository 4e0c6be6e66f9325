#include "crawler/document/CsvParser.h"
#include "crawler/document/pieces/TextPieces.h"

namespace sowl {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

/// On the way, it finds every fault that reading would.
Result<std::optional<Cut>> findCut(const Window &window, const CsvSyntax &dialect)
{
    std::string_view text = window.text;
    const size_t skipped = window.linesBefore == 0 && skipPrefix(text, byteOrderMark) ? byteOrderMark.size() : 0;
    for (CsvReader reader(text, dialect, uint32_t(window.linesBefore + 1)); !reader.isAtEnd();) {
        const Failure failure = reader.read(nullptr);
        if (reader.isAtEnd() && !window.isLast)
            break;
        if (failure)
            return *failure;
        if (const size_t end = skipped + reader.position(); end >= window.leastBytes && !reader.isAtEnd())
            return std::optional(Cut{end, end});
    }
    return std::optional<Cut>();
}

} // namespace

Result<Pieces> cutCsv(const Cutting &cutting)
{
    const auto made = TextPieces::decoded(cutting, Declaration::None);
    const Result<std::string> head = made ? (*made)->head() : made.error();
    if (!head)
        return head.error();
    TextPieces &pieces = **made;
    const std::string start = decodeAs(*head, "UTF-8").text;
    CsvSyntax dialect = dialectOf(start, cutting.type);
    Failure failure = whyNoCsv(start);
    const auto cut = [&] { return pieces.cut([&](const Window &window) { return findCut(window, dialect); }); };
    if (!failure && (failure = cut()) && dialect.dropQuotes())
        failure = cut();
    if (failure)
        return *failure;

    Sheet top{.name = sheetNameOf(cutting.download.url), .namesDelimiter = dialect.isNamed};
    for (size_t index = 0; index < pieces.count() && !showsHeader(top, cutting.headerRows); ++index) {
        const Result<TextPieces::Text> piece = pieces.bytes(index);
        Result<Sheet> more =
            piece ? readCsvRows(decodeAs(piece->text, "UTF-8").text, dialect, piece->linesBefore) : piece.error();
        if (!more)
            return more.error();
        std::ranges::move(more->rows, std::back_inserter(top.rows));
    }
    QStringList ofHeader;
    const SheetTop header(top, cutting.headerRows, ofHeader);
    return TextPieces::asPages(
        *made, DocumentKind::Sheets,
        [=, name = top.name, last = pieces.count() - 1](const TextPieces::Text &piece, size_t index,
                                                        QStringList &remarks) -> Result<Document> {
            Result<Sheet> sheet = readCsvRows(piece.text, dialect, piece.linesBefore);
            if (!sheet)
                return sheet.error();
            sheet->name = name;
            remarks = index == 0 ? ofHeader : QStringList();
            return treeOfRows(std::move(*sheet), header, index == last, remarks);
        });
}

} // namespace sowl
