#pragma once

#include "crawler/lookup/KeyTable.h"
#include "crawler/lookup/Service.h"

#include <atomic>

namespace sowl {

/// For each text, the entries whose labels are most like it, whatever their accents and the order of their words.
/// A score is from 0 to 100.
std::vector<LinkCandidates> nearMatchesIn(const KeyTable &table, const std::vector<std::string> &texts,
                                          const std::atomic<bool> &stop);

} // namespace sowl
