#pragma once

#include "crawler/access/Accessor.h"

namespace sowl {

/// Keeps the answers to the browser's requests from one run to the next. Any thread may call it.
class AnswerStore
{
public:
    /// One request may get different answers, as one for "the next page" does.
    struct Occasion
    {
        std::string visit;
        size_t count = 0; ///< How often the visit has made the same request before.
    };

    AnswerStore() = default;
    virtual ~AnswerStore() = default;
    Q_DISABLE_COPY_MOVE(AnswerStore)

    virtual bool isOffline() const = 0;
    /// What lets the server say that the stored answer still holds.
    virtual AccessData validatorsOf(const Request &request, const Occasion &occasion) = 0;
    /// A failure if there is none.
    virtual Response recall(const Request &request, const Occasion &occasion) = 0;
    virtual void keep(const Request &request, const Occasion &occasion, const Response &response) = 0;
};

} // namespace sowl
