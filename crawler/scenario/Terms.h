#pragma once

#include "crawler/base/Json.h"
#include "ontology/Prefixes.h"

namespace sowl {

/// How a scenario spells terms: as full IRIs, `prefix:name`, or bare names under its base.
class Terms
{
public:
    static constexpr std::string_view defaultBase = "http://example.org/data/";
    /// The `reason` of such an error of `expand`.
    static constexpr std::string_view unknownPrefix = "unknown-prefix";

    explicit Terms(const Json &scenario);

    const std::string &base() const { return m_base; }
    const Prefixes &prefixes() const { return m_prefixes; }
    Result<std::string> expand(std::string_view term) const;
    /// Empty for a term that cannot be expanded.
    std::string iriOf(std::string_view term) const;
    /// Of a term or a list, without those that cannot be expanded.
    std::vector<std::string> irisOf(const Json &terms) const;
    std::string compact(std::string_view iri) const;

private:
    std::string m_base;
    Prefixes m_prefixes = Prefixes::standard();
};

} // namespace sowl
