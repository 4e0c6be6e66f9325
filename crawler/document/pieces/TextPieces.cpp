#include "crawler/document/pieces/TextPieces.h"

#include "crawler/base/Stop.h"

namespace sowl {
namespace {

constexpr size_t headBytes = 256 << 10;
constexpr size_t blockBytes = 1 << 20;
constexpr size_t mostRecordBytes = 64 << 20;

int64_t linesIn(std::string_view text)
{
    int64_t count = 0;
    for (size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1))
        ++count;
    return count > 0 ? count : std::ranges::count(text, '\r');
}

} // namespace

TextPieces::TextPieces(const Cutting &cutting)
    : m_spool(cutting.download.spool), m_url(cutting.download.url), m_pieceBytes(cutting.pieceBytes),
      m_stop(cutting.stop)
{
}

Result<std::shared_ptr<TextPieces>> TextPieces::decoded(const Cutting &cutting, Declaration declaration)
{
    auto pieces = std::make_shared<TextPieces>(cutting);
    const Result<std::string> head = pieces->head();
    if (!head)
        return head.error();
    pieces->m_encoding = encodingOf(*head, cutting.encodingSetting, cutting.download.contentType, declaration);
    if (pieces->m_encoding == "UTF-8")
        return pieces;
    Decoder decoder(pieces->m_encoding);
    if (!decoder.isKnown())
        return unknownEncoding(pieces->m_encoding);
    const Result<std::shared_ptr<Spool>> copy = Spool::create();
    if (!copy)
        return copy.error();
    const Spool &original = *cutting.download.spool;
    for (size_t at = 0; at < original.size(); at += blockBytes) {
        const Result<std::string> bytes = cutting.stop ? runWasStopped() : original.read(at, blockBytes);
        if (Failure failure =
                bytes ? (*copy)->append(decoder.decode(*bytes, at + blockBytes >= original.size())) : bytes.error())
            return *failure;
    }
    pieces->m_spool = *copy;
    return pieces;
}

Result<std::string> TextPieces::head() const
{
    return m_spool->read(0, headBytes);
}

Failure TextPieces::cut(const FindCut &findCut)
{
    m_pieces.clear();
    Piece piece{.opening = std::make_shared<std::string>()};
    int64_t lines = 0;
    for (size_t wanted = m_pieceBytes + m_pieceBytes / 4;;) {
        Result<std::string> text = m_stop ? runWasStopped() : m_spool->read(piece.start, wanted);
        if (!text)
            return text.error();
        const size_t added = piece.opening->size();
        const bool isLast = piece.start + text->size() == m_spool->size();
        text->insert(0, *piece.opening);
        piece.linesBefore = lines - linesIn(*piece.opening);
        Result<std::optional<Cut>> found = findCut({*text, added + m_pieceBytes, isLast, piece.linesBefore});
        if (!found)
            return found.error();
        if (!*found && isLast) {
            piece.size = text->size() - added;
            m_pieces.push_back(std::move(piece));
            return {};
        }
        if (!*found) {
            if (wanted > mostRecordBytes)
                return Error{Tr::tr("one of its records is larger than %1 MB").arg(mostRecordBytes >> 20)};
            wanted *= 2;
            continue;
        }
        Cut &cut = **found;
        piece.size = cut.end - added;
        piece.closing = std::move(cut.closing);
        m_pieces.push_back(piece);
        lines += linesIn(std::string_view(*text).substr(added, cut.resumption - added));
        piece.start += cut.resumption - added;
        piece.closing.clear();
        if (cut.opening != *piece.opening)
            piece.opening = std::make_shared<std::string>(std::move(cut.opening));
        wanted = m_pieceBytes + m_pieceBytes / 4;
    }
}

Result<TextPieces::Text> TextPieces::bytes(size_t index) const
{
    const Piece &piece = m_pieces[index];
    Result<std::string> own = m_spool->read(piece.start, piece.size);
    if (!own)
        return own.error();
    return Text{*piece.opening + std::move(*own) + piece.closing, piece.linesBefore};
}

Pieces TextPieces::asPages(std::shared_ptr<const TextPieces> pieces, DocumentKind kind, Parse parse)
{
    const size_t count = pieces->count();
    return {count, [pieces = std::move(pieces), kind, parse = std::move(parse)](size_t index) -> Result<Page> {
                Result<Text> piece = pieces->bytes(index);
                if (!piece)
                    return piece.error();
                piece->text = decodePage(piece->text, "utf-8", {}, Declaration::None).text;
                QStringList remarks;
                Result<Document> tree = parse(*piece, index, remarks);
                if (!tree)
                    return tree.error();
                Page page(std::move(*tree), pieces->m_url, pieces->m_encoding, holds(piece->text, misfitMark), kind);
                page.remark(remarks);
                return page;
            }};
}

} // namespace sowl
