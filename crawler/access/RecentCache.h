#pragma once

#include <list>
#include <memory>
#include <string>
#include <unordered_map>

namespace sowl {

/// Keeps what was used last, up to a number of bytes. Its owner guards it.
template<typename T>
class RecentCache
{
public:
    explicit RecentCache(size_t mostBytes) : m_mostBytes(mostBytes) {}

    std::shared_ptr<const T> find(const std::string &key)
    {
        const auto found = m_places.find(key);
        if (found == m_places.end())
            return {};
        m_entries.splice(m_entries.begin(), m_entries, found->second);
        return found->second->value;
    }

    void add(const std::string &key, std::shared_ptr<const T> value, size_t bytes)
    {
        constexpr size_t bookkeeping = 400;
        bytes += key.size() + bookkeeping;
        if (m_places.contains(key) || bytes > m_mostBytes)
            return;
        m_entries.push_front({key, std::move(value), bytes});
        m_places.emplace(m_entries.front().key, m_entries.begin());
        for (m_bytes += bytes; m_bytes > m_mostBytes; m_entries.pop_back()) {
            m_bytes -= m_entries.back().bytes;
            m_places.erase(m_entries.back().key);
        }
    }

    void remove(const std::string &key)
    {
        const auto place = m_places.extract(key);
        if (!place)
            return;
        m_bytes -= place.mapped()->bytes;
        m_entries.erase(place.mapped());
    }

    void clear()
    {
        m_places.clear();
        m_entries.clear();
        m_bytes = 0;
    }

private:
    struct Entry
    {
        std::string key;
        std::shared_ptr<const T> value;
        size_t bytes;
    };

    const size_t m_mostBytes;
    size_t m_bytes = 0;
    std::list<Entry> m_entries; ///< The last used first.
    std::unordered_map<std::string_view, typename std::list<Entry>::iterator> m_places;
};

} // namespace sowl
