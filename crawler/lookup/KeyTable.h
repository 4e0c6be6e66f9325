#pragma once

#include "crawler/base/Digest.h"
#include "ontology/Result.h"

#include <functional>

namespace sowl {

/// One spelling for texts that differ only in case or spacing.
std::string lookUpKeyOf(std::string_view text);

/// Labels with the values that they stand for. They are added, then indexed once, then asked by any thread.
class KeyTable
{
public:
    using Visit = std::function<void(std::string_view label, std::string_view value)>;

    /// A label hides the same one with a higher `rank`.
    void add(std::string_view label, std::string_view value, uint32_t rank = 0);
    void index();

    /// Sorted, and without repeats.
    std::vector<std::string_view> find(std::string_view text) const;
    void forEach(const Visit &visit) const;
    bool isEmpty() const { return m_entries.empty(); }
    /// Of all its entries.
    const Digest &digest() const { return m_digest; }

private:
    struct Entry
    {
        uint64_t hash = 0;
        size_t start = 0;
        uint32_t labelSize = 0;
        uint32_t valueSize = 0;
        uint32_t rank = 0;
    };

    std::string_view labelOf(const Entry &entry) const { return {&m_texts[entry.start], entry.labelSize}; }
    std::string_view valueOf(const Entry &entry) const
    {
        return {&m_texts[entry.start + entry.labelSize], entry.valueSize};
    }

    std::string m_texts;
    std::vector<Entry> m_entries;
    Digest m_digest;
};

} // namespace sowl
