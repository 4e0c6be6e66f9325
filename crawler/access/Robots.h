#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace sowl {

/// What one robots.txt (RFC 9309) asks of one crawler.
class Robots
{
public:
    /// What follows is not read. Section 2.5 wants at least 500 KiB.
    static constexpr size_t mostBytes = 512 << 10;

    /// Allows everything.
    Robots() = default;
    /// Any bytes will do: lines that say nothing are passed over.
    explicit Robots(std::string_view file);

    /// `target` is the path of an address, with its query.
    bool allows(std::string_view target) const;
    std::chrono::milliseconds crawlDelay() const { return m_crawlDelay; }

private:
    struct Rule
    {
        Rule(std::string_view pattern, bool isAllowing);
        bool matches(std::string_view target) const;

        std::vector<std::string> pieces; ///< What stands between the wildcards.
        size_t length = 0;
        bool allows;
        bool isAnchored;
    };

    std::vector<Rule> m_rules; ///< The first that matches decides.
    std::chrono::milliseconds m_crawlDelay{};
};

} // namespace sowl
