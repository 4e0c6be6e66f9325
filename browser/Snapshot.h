#pragma once

#include "crawler/document/Page.h"
#include "crawler/scenario/Json.h"

namespace sowl {

/// The browser's tree at one moment. Its node ids lead back to live nodes until the next one is taken.
struct Snapshot
{
    int generation = 0;
    Page page;

    /// From the answer of the script's `snapshot`.
    static std::optional<Snapshot> read(const Json &answer);
};

} // namespace sowl
