#pragma once

#include "crawler/base/Download.h"
#include "crawler/document/Page.h"
#include "crawler/document/pieces/RecordPlaces.h"

// A large document as small ones of its type, each with some of its records and the elements around them.
namespace sowl {

struct Cutting
{
    const Download &download; ///< It has a spool.
    std::string type;
    RecordPlaces records;
    size_t pieceBytes;
    size_t mostNesting;
    std::string_view encodingSetting;
    const std::atomic<bool> &stop;
    std::optional<HeaderRange> headerRows;
};

struct Pieces
{
    size_t count = 0;
    /// Any thread may call it.
    std::function<Result<Page>(size_t index)> page;
    /// If it is set, all pieces must pass it before any is used.
    std::function<Failure(size_t index)> check;

    /// For a format whose faults show only when it is parsed. A document that is cut off must give no records.
    Pieces checkedByParsing() &&
    {
        check = [page = page](size_t index) {
            const Result<Page> parsed = page(index);
            return parsed ? Failure() : parsed.error();
        };
        return std::move(*this);
    }
};

// An error without a reason only says why the document cannot be cut. It may still be read whole.
Result<Pieces> cutCsv(const Cutting &cutting);
Result<Pieces> cutJson(const Cutting &cutting);
Result<Pieces> cutXml(const Cutting &cutting);
Result<Pieces> cutXlsx(const Cutting &cutting);

} // namespace sowl
