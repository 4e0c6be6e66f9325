#include "editor/authoring/values/NearMatches.h"

#include "crawler/base/Accents.h"
#include "crawler/document/Item.h"

#include <unordered_map>

namespace sowl {
namespace {

constexpr double weakest = 40;
constexpr size_t mostCandidates = 9;

/// Its pairs of letters, with the ends of its words.
std::vector<uint32_t> pairsOf(std::string_view text)
{
    std::vector<uint32_t> pairs;
    char16_t last = u' ';
    for (const QChar c : withoutAccents(toQt(text).toCaseFolded().normalized(QString::NormalizationForm_D)) + u' ') {
        const char16_t letter = c.isLetterOrNumber() ? c.unicode() : u' ';
        if (letter != u' ' || last != u' ')
            pairs.push_back(uint32_t(last) << 16 | letter);
        last = letter;
    }
    sortUnique(pairs);
    return pairs;
}

void offer(LinkCandidates &best, std::string_view label, std::string_view value, double score)
{
    if (score < weakest || (best.size() == mostCandidates && score <= best.back().score))
        return;
    if (const auto same = std::ranges::find(best, value, &LinkCandidate::link); same != best.end()) {
        if (same->score >= score)
            return;
        best.erase(same);
    }
    best.insert(std::ranges::upper_bound(best, score, std::greater(), &LinkCandidate::score),
                {std::string(value), std::string(label), {}, score});
    best.resize(std::min(best.size(), mostCandidates));
}

} // namespace

std::vector<LinkCandidates> nearMatchesIn(const KeyTable &table, const std::vector<std::string> &texts,
                                          const std::atomic<bool> &stop)
{
    // A table may be large, so it is passed once, and the texts are indexed.
    std::unordered_map<uint32_t, std::vector<size_t>> textsWith;
    std::vector<size_t> sizes;
    for (const std::string &text : texts) {
        const std::vector<uint32_t> pairs = pairsOf(text);
        for (const uint32_t pair : pairs)
            textsWith[pair].push_back(sizes.size());
        sizes.push_back(pairs.size());
    }
    std::vector<LinkCandidates> all(texts.size());
    std::vector<size_t> shared(texts.size());
    std::vector<size_t> touched;
    table.forEach([&](std::string_view label, std::string_view value) {
        const std::vector<uint32_t> pairs = stop ? std::vector<uint32_t>() : pairsOf(label);
        for (const uint32_t pair : pairs) {
            const auto found = textsWith.find(pair);
            for (const size_t index : found == textsWith.end() ? std::span<const size_t>() : found->second) {
                if (shared[index]++ == 0)
                    touched.push_back(index);
            }
        }
        // Dice's coefficient.
        for (const size_t index : touched)
            offer(all[index], label, value,
                  200.0 * double(std::exchange(shared[index], 0)) / double(sizes[index] + pairs.size()));
        touched.clear();
    });
    return all;
}

} // namespace sowl
