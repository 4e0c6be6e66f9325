#pragma once

#include "crawler/extract/Extraction.h"

#include <set>

namespace sowl {

/// Whether a form that held a password is answered, with no redirect, by a page that asks for the same one.
bool asksForPasswordAgain(const Request &request, const Download &answer, std::string_view encodingSetting);

/// Tells when a start page's log-in has failed. The pages after it then load well, and say something else.
class LogIn
{
public:
    explicit LogIn(const Plan &plan);

    /// Of an event, an inline form or an inline call that reads nothing. Null if none failed.
    const Problem *failureIn(const Extraction &extraction) const;
    /// A warning, if a start page has such a failure, and leads on.
    std::optional<Problem> doubtAbout(const Visit &visit, const Extraction &extraction) const;

private:
    std::set<Path> m_steps;
};

} // namespace sowl
