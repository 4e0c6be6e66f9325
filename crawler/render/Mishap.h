#pragma once

#include <QString>

#include <vector>

namespace sowl {

/// A request of a page that failed, or an error of its scripts. Only what the steps find tells whether it cost
/// anything.
struct Mishap
{
    enum class Weight : uint8_t {
        Slight, ///< As of an advert. It is told only if rows are missing.
        Notable,
        Certain, ///< The page is not what it was online.
    };

    uint64_t kind = 0; ///< The same for its like on other pages.
    QString message;
    Weight weight = Weight::Slight;
    uint64_t family = 0;       ///< The same for all requests in its folder, whose names may be those of records.
    bool isOwnRequest = false; ///< For data of the page's own site.
    bool mayPass = false;      ///< The server is in trouble, rather than saying no.
    bool isNews = false;       ///< The page has not had it before, and it may be why an event did nothing.
};

/// What came of a page's own requests and scripts.
struct PageLog
{
    std::vector<Mishap> mishaps;
    std::vector<uint64_t> answered; ///< The kinds and families of its data requests that went well.

    void operator+=(const PageLog &other);
};

} // namespace sowl
