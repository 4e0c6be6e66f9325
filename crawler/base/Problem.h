#pragma once

#include "ontology/Result.h"

#include <algorithm>
#include <vector>

namespace sowl {

/// Something to tell the user, with its place in the scenario and on the web.
struct Problem
{
    enum class Severity {
        Note, ///< Often meant, so only the editor shows it.
        Warning,
        Error,
    };

    Severity severity = Severity::Error;
    QString message;
    std::string path;    ///< A JSON pointer into the scenario.
    std::string address; ///< The page, if it arose on one.
    std::string reason;  ///< One of `Reason.h`, for a page that failed or was left out.

    bool isError() const { return severity == Severity::Error; }
};

using Problems = std::vector<Problem>;

inline bool hasErrors(const Problems &problems)
{
    return std::ranges::any_of(problems, &Problem::isError);
}

/// Text from a page or a file in quotation marks. It stays whole, so that a secret in it can be found and masked.
QString quote(std::string_view text);

/// A sentence that offers the one of `known` that `word` is probably a slip for, or nothing.
QString suggestion(std::string_view word, const std::vector<std::string_view> &known);

} // namespace sowl
