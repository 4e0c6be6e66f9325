#pragma once

#include "ontology/jsonld/Keyword.h"
#include "ontology/jsonld/ReadState.h"
#include "ontology/jsonld/Value.h"

#include <unordered_map>

namespace sowl::jsonld {

enum class Direction : uint8_t { None, LeftToRight, RightToLeft };

/// Refuses all but `ltr`, `rtl` and null.
Direction directionOf(const Value &value);

/// Where a context is written.
struct Source
{
    std::shared_ptr<const Value> document; ///< Keeps its parts alive.
    std::string url;
};

struct TermDefinition
{
    std::string iri; ///< Or a keyword, or a blank node. Empty if the term is to be ignored.
    std::string type;
    std::optional<std::string> language; ///< Empty for none, whatever the default.
    std::optional<Direction> direction;
    std::string index;
    std::string nest;
    Keywords container;
    bool isPrefix = false;
    bool isProtected = false;
    bool isReverse = false;
    const Value *context = nullptr;
    Source source; ///< Of `context`.

    bool meansTheSameAs(const TermDefinition &other) const;
};

class Context;
using ContextPointer = std::shared_ptr<const Context>;

/// An active context. It holds only the terms that differ from the one below it, and never changes once it is made.
class Context
{
public:
    struct Defaults
    {
        std::optional<std::string> base; ///< Unset for the document's own, and empty for none.
        std::optional<std::string> vocabulary;
        std::string language;
        Direction direction = Direction::None;
        ContextPointer previous;       ///< What nested nodes go back to.
        bool leansOnSchemaOrg = false; ///< `vocabulary` stands in for the terms of schema.org's context.
    };

    static const ContextPointer &initial();
    static std::shared_ptr<Context> above(const ContextPointer &below);

    /// Null if there is none.
    const TermDefinition *find(std::string_view term) const { return shared(term).get(); }
    const std::shared_ptr<const TermDefinition> &shared(std::string_view term) const;
    /// Null removes the term.
    void set(const std::string &term, std::shared_ptr<const TermDefinition> definition);
    bool hasProtectedTerms() const { return m_protectedCount > 0; }
    /// The keyword that `key` is, or stands for.
    Keyword keywordOf(std::string_view key) const;
    void addPrefixesTo(Prefixes &prefixes) const;

    Defaults defaults;
    bool isCached = false; ///< It outlives the document.

private:
    struct Hash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    ContextPointer m_below;
    size_t m_layers = 0;
    std::unordered_map<std::string, std::shared_ptr<const TermDefinition>, Hash, std::equal_to<>> m_terms;
    size_t m_protectedCount = 0;
};

enum class RelativeTo : uint8_t { Base, Vocabulary, VocabularyOrBase };

/// IRI Expansion (JSON-LD 1.1 API, 5.2). Empty stands for null.
std::string expandIri(ReadState &reading, const Context &context, std::string_view text, RelativeTo relativeTo);

/// What stands before the colon of a compact IRI, or nothing.
std::string_view prefixOf(std::string_view text);

inline bool isBlank(std::string_view id)
{
    return id.starts_with("_:");
}

} // namespace sowl::jsonld
