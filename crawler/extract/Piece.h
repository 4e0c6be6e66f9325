#pragma once

#include "crawler/base/DigestSet.h"

#include <functional>
#include <map>

namespace sowl {

/// What one page remembers of its individuals, over all its pieces.
class IndividualsSoFar
{
public:
    /// How many before this one had the same key to mint from.
    uint64_t takeNumber(const Digest &key) { return m_minted.insert(key) ? 0 : ++m_repeated[key]; }
    /// Whether an earlier row with another content has had this name.
    bool sharesName(const Digest &name, const Digest &content)
    {
        const bool isNewRow = m_named.insert(digestOf(name, content));
        return !m_named.insert(name) && isNewRow;
    }

private:
    DigestSet m_minted;
    std::map<Digest, uint64_t> m_repeated;
    DigestSet m_named;
};

/// Says that a page is one piece of a large document.
struct Piece
{
    size_t index = 0;
    std::map<uint32_t, uint32_t> rowsBefore; ///< By the id of a step.
    /// Waits until the pieces that go before it are done.
    std::function<IndividualsSoFar &()> soFar;
};

} // namespace sowl
