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

    /// What the editor tells apart. The state does not keep it.
    enum class Kind {
        Other,
        Unfinished,    ///< An address or an element is still to be picked. The step stays in the plan.
        UnknownPrefix, ///< The `value` is that prefix.
        Drift,         ///< The page no longer fits the step's fingerprint.
        UnmappedValue,
        UnfitValue, ///< It cannot be given the step's type.
        Violation,  ///< The `value` names the individual that breaks a shape.
    };

    Severity severity = Severity::Error;
    QString message;
    std::string path;    ///< A JSON pointer into the scenario.
    std::string address; ///< The page, if it arose on one.
    std::string reason;  ///< One of `Reason.h`, for a page that failed or was left out.
    Kind kind = Kind::Other;
    std::string value; ///< What it is about. Secrets are not masked in it, so it is never shown.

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
