#pragma once

#include "crawler/harvest/embedded/MarkupPass.h"

#include <map>

namespace sowl::embedded {

inline constexpr Namespace rdfa{"http://www.w3.org/ns/rdfa#"};

/// Whether the name has one of the prefixes of the Open Graph protocol, as `og:title` and `article:tag` have.
bool isOpenGraphName(std::string_view name);
/// Whether a value of `rel` or `rev` means anything without a `vocab`.
bool holdsKnownRelation(std::string_view list);

/// The prefixes and the vocabulary that are in force at an element, and what RDFa's attributes mean under them.
class Curies
{
public:
    explicit Curies(MarkupPass &pass) : m_pass(pass) {}

    /// Takes in what the element declares, and forgets what earlier ones did that do not hold it.
    void enter(NodeId element);

    /// A word of `property`, `rel`, `rev`, `typeof` or `datatype`.
    std::optional<std::string> term(std::string_view word);
    /// The value of `about` or `resource`.
    std::optional<Term> resource(std::string_view value);
    /// Empty if there is none.
    const std::string &vocabulary() const { return m_vocabularies.back().iri; }

private:
    struct Declaration
    {
        NodeId end;
        std::string iri;
    };
    /// The innermost is the last.
    using Declarations = std::vector<Declaration>;

    void declare(Declarations &declarations, std::string iri);
    void declarePrefix(std::string_view prefix, std::string_view iri);
    void declarePrefixes(std::string_view list);
    std::optional<Term> expand(std::string_view curie);
    void warnOfPrefix(std::string_view curie);

    MarkupPass &m_pass;
    NodeId m_element = 0;
    std::map<std::string, Declarations> m_prefixes;
    Declarations m_vocabularies{Declaration{noNode, ""}};
    std::vector<Declarations *> m_declared; ///< One for each declaration in force, in their order.
};

} // namespace sowl::embedded
