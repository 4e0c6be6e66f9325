#pragma once

#include "crawler/base/Encoding.h"
#include "crawler/document/pieces/Pieces.h"

namespace sowl {

/// Where a text is cut, and what makes both parts whole again.
struct Cut
{
    size_t end = 0;
    size_t resumption = 0; ///< Where the next part begins.
    std::string closing;
    std::string opening;
};

/// The start of what is left of a document, after the opening that the last cut gave it.
struct Window
{
    std::string_view text;
    size_t leastBytes = 0; ///< A cut before this makes too small a piece.
    bool isLast = false;
    int64_t linesBefore = 0;
};

/// Gives nothing if the window has no place for a cut.
using FindCut = std::function<Result<std::optional<Cut>>(const Window &)>;

Result<std::optional<Cut>> findXmlCut(const Window &window, const RecordPlaces &records);

/// A text on the disk, and the places at which it is cut.
class TextPieces
{
public:
    struct Text
    {
        std::string text;
        int64_t linesBefore = 0; ///< What a line's number in it lacks.
    };

    /// The bytes as they are.
    explicit TextPieces(const Cutting &cutting);
    /// In UTF-8, whatever the document's encoding.
    static Result<std::shared_ptr<TextPieces>> decoded(const Cutting &cutting, Declaration declaration);

    /// Some kilobytes, which may end within a character.
    Result<std::string> head() const;
    Failure cut(const FindCut &findCut);
    size_t count() const { return m_pieces.size(); }
    Result<Text> bytes(size_t index) const;

    using Parse = std::function<Result<Document>(const Text &, size_t index, QStringList &remarks)>;
    static Pieces asPages(std::shared_ptr<const TextPieces> pieces, DocumentKind kind, Parse parse);

private:
    struct Piece
    {
        size_t start = 0;
        size_t size = 0;
        int64_t linesBefore = 0;
        std::shared_ptr<const std::string> opening;
        std::string closing;
    };

    SpoolPtr m_spool;
    const std::string m_url;
    const size_t m_pieceBytes;
    const std::atomic<bool> &m_stop;
    std::string m_encoding = "UTF-8";
    std::vector<Piece> m_pieces;
};

} // namespace sowl
