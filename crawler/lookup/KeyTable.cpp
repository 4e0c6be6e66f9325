#include "crawler/lookup/KeyTable.h"

#include "crawler/document/Item.h"
#include "crawler/document/NameKey.h"

namespace sowl {

std::string lookUpKeyOf(std::string_view text)
{
    std::string key = nameKey(text);
    std::erase(key, ' ');
    return key;
}

void KeyTable::add(std::string_view label, std::string_view value, uint32_t rank)
{
    const std::string key = lookUpKeyOf(label);
    if (key.empty())
        return;
    m_entries.push_back({digestOf(key).low, m_texts.size(), uint32_t(label.size()), uint32_t(value.size()), rank});
    m_texts.append(label).append(value);
    m_digest = digestOf(m_digest, key, value, uint64_t(rank));
}

void KeyTable::index()
{
    std::ranges::sort(m_entries, {}, [](const Entry &entry) { return std::pair(entry.hash, entry.rank); });
}

std::vector<std::string_view> KeyTable::find(std::string_view text) const
{
    const std::string key = lookUpKeyOf(text);
    std::vector<std::string_view> values;
    uint32_t rank = UINT32_MAX;
    for (const Entry &entry : std::ranges::equal_range(m_entries, digestOf(key).low, {}, &Entry::hash)) {
        if (entry.rank > rank || lookUpKeyOf(labelOf(entry)) != key)
            continue;
        rank = entry.rank;
        values.push_back(valueOf(entry));
    }
    sortUnique(values);
    return values;
}

void KeyTable::forEach(const Visit &visit) const
{
    for (const Entry &entry : m_entries)
        visit(labelOf(entry), valueOf(entry));
}

} // namespace sowl
