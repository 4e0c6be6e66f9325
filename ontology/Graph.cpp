#include "ontology/Graph.h"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

namespace sowl {
namespace {

struct TermHash
{
    size_t operator()(const Term &term) const
    {
        const std::hash<std::string> hash;
        return hash(term.text) + 31 * hash(term.datatype) + 961 * hash(term.language);
    }
};

using Statement = std::array<const Term *, 3>;

/// By text, so that the order does not depend on the syntax that was read. Null comes first.
struct StatementOrder
{
    static auto keyOf(const Term &term)
    {
        // Literals come first, then IRIs, then blank nodes.
        return std::tuple_cat(std::tuple(!term.isLiteral(), term.isBlank()),
                              std::tie(term.text, term.datatype, term.language));
    }

    bool operator()(const Statement &one, const Statement &other) const
    {
        const auto [a, b] = std::ranges::mismatch(one, other);
        return a != one.end() && *b && (!*a || keyOf(**a) < keyOf(**b));
    }
};

} // namespace

struct Graph::Store
{
    std::unordered_set<Term, TermHash> terms;
    std::set<Statement, StatementOrder> statements;
};

Graph::Graph() : m_store(std::make_unique<Store>()) {}
Graph::Graph(Graph &&) noexcept = default;
Graph &Graph::operator=(Graph &&) noexcept = default;
Graph::~Graph() = default;

void Graph::add(const Triple &triple)
{
    const auto kept = [this](const Term &term) { return &*m_store->terms.insert(term).first; };
    m_store->statements.insert({kept(triple.subject), kept(Term::iri(triple.predicate)), kept(triple.object)});
}

size_t Graph::size() const
{
    return m_store->statements.size();
}

void Graph::forEach(const std::function<void(const Triple &)> &visit) const
{
    for (const auto &[subject, predicate, object] : m_store->statements)
        visit({*subject, predicate->text, *object});
}

std::vector<Term> Graph::objects(const Term &subject, const std::string &predicate) const
{
    const auto &[terms, statements] = *m_store;
    const auto keptSubject = terms.find(subject);
    const auto keptPredicate = terms.find(Term::iri(predicate));
    if (keptSubject == terms.end() || keptPredicate == terms.end())
        return {};
    const Statement first{&*keptSubject, &*keptPredicate, nullptr};
    std::vector<Term> found;
    for (auto at = statements.lower_bound(first);
         at != statements.end() && (*at)[0] == first[0] && (*at)[1] == first[1]; ++at)
        found.push_back(*(*at)[2]);
    return found;
}

} // namespace sowl
