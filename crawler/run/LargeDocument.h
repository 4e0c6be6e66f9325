#pragma once

#include "crawler/document/pieces/Pieces.h"
#include "crawler/extract/Extraction.h"
#include "crawler/extract/RecordSteps.h"
#include "crawler/run/Crawl.h"

namespace sowl {

/// Runs a template on the pieces of a document, on all cores, with the outcome that it would have on the whole.
class LargeDocument
{
public:
    using Run = std::function<Extraction(const Source &, const Piece &)>;

    /// An error without a reason only says why it must be read whole.
    static Result<LargeDocument> cut(const Plan &plan, const Visit &visit, const Download &download,
                                     const CrawlOptions &options, const std::atomic<bool> &stop);

    /// Gives `take` what comes of each piece but one, in turn. What comes of that one is returned, with all that is to
    /// be said of the document.
    Result<Extraction> read(const Run &run, const std::function<void(Extraction)> &take) const;

private:
    LargeDocument(const Plan &plan, std::string url, RecordSteps steps, Pieces pieces, unsigned threads,
                  const std::atomic<bool> &stop);

    /// Begins them in order, and none after a failure. Gives the first of those.
    Failure forEachPiece(const std::function<Failure(size_t number)> &work) const;
    Result<std::vector<Piece>> piecesWithPositions() const;

    const Plan &m_plan;
    const std::string m_url;
    const RecordSteps m_steps;
    const Pieces m_pieces;
    const unsigned m_threads;
    const std::atomic<bool> &m_stop;
};

} // namespace sowl
