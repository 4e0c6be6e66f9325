#pragma once

#include "crawler/query/sparql/Budget.h"

#include <unicode/uversion.h>

#include <memory>

U_NAMESPACE_BEGIN
class RegexPattern;
U_NAMESPACE_END

namespace sowl::sparql {

/// A regular expression with XPath's flags and replacements. A search that cannot be finished throws an `Error`.
class Regex
{
public:
    static std::optional<Regex> compile(std::string_view pattern, std::string_view flags);

    bool matches(std::string_view text, const Budget &budget) const;
    /// None if the replacement is wrong.
    std::optional<std::string> replace(std::string_view text, std::string_view replacement, Budget &budget) const;

private:
    std::shared_ptr<const icu::RegexPattern> m_pattern;
    bool m_isLiteral = false;
};

} // namespace sowl::sparql
