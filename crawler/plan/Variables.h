#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Json.h"

#include <map>
#include <set>

namespace sowl {

/// The values of `${name}`: those given for this run, else the environment's `SOWL_name`, else the scenario's.
class Variables
{
public:
    using Given = std::map<std::string, std::string>;

    Variables(Given given, const Json &defaults, bool mayLack = false)
        : m_given(std::move(given)), m_defaults(defaults), m_mayLack(mayLack)
    {
    }

    const std::set<std::string> &lacking() const { return m_lacking; }

    /// From now on it expands to its mark. Gives the value that it begins with, or nothing.
    std::string remember(const std::string &name);

    Result<std::string> expand(std::string_view text) { return fill(text, false); }
    /// Percent-encodes a value that stands for a value in the query; elsewhere it may be a whole address or a path.
    Result<std::string> expandInUrl(std::string_view text) { return fill(text, true); }
    /// The values that came from outside the scenario, in the forms that requests give them. A state's seal is made of
    /// this list, so with any other, stored pages could not be read.
    std::vector<std::string> secrets() const;
    /// What of those values no written address may hold.
    std::vector<std::string> addressSecrets() const;
    /// Of the given values, with their names.
    Digest digest() const;

private:
    std::optional<std::string> valueOf(const std::string &name);
    Result<std::string> fill(std::string_view text, bool inUrl);

    Given m_given;
    const Json &m_defaults;
    bool m_mayLack;
    std::set<std::string> m_lacking;
    std::set<std::string> m_remembered;
};

/// Hides `secrets` in a message, however they are spelled.
QString masked(const QString &message, const std::vector<std::string> &secrets);

inline constexpr size_t mostAddresses = 1'000'000;
/// Each address that the ranges in `url`, such as `{1..40}`, stand for.
Result<std::vector<std::string>> expandRanges(const std::string &url);

} // namespace sowl
