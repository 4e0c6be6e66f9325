#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace sowl {

/// Short names for namespaces.
class Prefixes
{
public:
    /// `rdf`, `rdfs`, `owl` and `xsd`.
    static Prefixes standard();
    /// Whether Turtle and XML both take `prefix` as one.
    static bool isValid(std::string_view prefix);

    void set(std::string prefix, std::string iri) { m_namespaces[std::move(prefix)] = std::move(iri); }
    bool has(std::string_view prefix) const { return m_namespaces.contains(prefix); }
    std::optional<std::string> prefixOf(std::string_view namespaceIri) const;

    /// The IRI of `prefix:name`, if the prefix is known.
    std::optional<std::string> expand(std::string_view name) const;
    /// `prefix:name` under the longest namespace that fits, else the IRI itself.
    std::string compact(std::string_view iri) const;

    auto begin() const { return m_namespaces.begin(); }
    auto end() const { return m_namespaces.end(); }

private:
    std::map<std::string, std::string, std::less<>> m_namespaces;
};

} // namespace sowl
