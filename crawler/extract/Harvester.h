#pragma once

#include "crawler/extract/PageRun.h"

#include <set>

namespace sowl {

/// Runs the `harvest` steps of one visit, and holds what they find until the page is done.
class Harvester
{
public:
    /// Gives a digest of what the document says, its own address aside. `seen` is null unless origins are noted.
    std::optional<Digest> run(const Step &step, PageRun &run, const std::shared_ptr<const SeenPage> &seen);
    void writeTo(Extraction &extraction);

private:
    Extraction m_found;
    /// A step under a loop reads the whole document, so once is enough.
    std::map<std::weak_ptr<Page>, std::set<uint32_t>, std::owner_less<>> m_done;
};

} // namespace sowl
