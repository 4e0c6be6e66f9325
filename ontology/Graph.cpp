#include "ontology/Graph.h"

#include "ontology/Handle.h"
#include "ontology/SerdText.h"

#include <sord/sord.h>

namespace sowl {
namespace {

using Iterator = Handle<SordIter, sord_iter_free>;

struct NodeReleaser
{
    SordWorld *world;
    void operator()(SordNode *node) const { sord_node_free(world, node); }
};
using Node = std::unique_ptr<SordNode, NodeReleaser>;

Node toNode(SordWorld *world, const Term &term)
{
    if (term.isIri())
        return {sord_new_uri(world, toBytes(term.text)), {world}};
    if (!term.isLiteral())
        return {sord_new_blank(world, toBytes(term.text)), {world}};
    const Node datatype = term.datatype.empty() ? Node(nullptr, {world}) : toNode(world, Term::iri(term.datatype));
    const char *language = term.language.empty() ? nullptr : term.language.c_str();
    return {sord_new_literal(world, datatype.get(), toBytes(term.text), language), {world}};
}

Term toTerm(const SordNode *node)
{
    Term term = Term::iri(fromBytes(sord_node_get_string(node)));
    if (sord_node_get_type(node) == SORD_BLANK) {
        term.kind = Term::Kind::Blank;
    } else if (sord_node_get_type(node) == SORD_LITERAL) {
        term.kind = Term::Kind::Literal;
        if (const SordNode *datatype = sord_node_get_datatype(node))
            term.datatype = fromBytes(sord_node_get_string(datatype));
        if (const char *language = sord_node_get_language(node))
            term.language = language;
    }
    return term;
}

} // namespace

struct Graph::Store
{
    Handle<SordWorld, sord_world_free> world{sord_world_new()};
    Handle<SordModel, sord_free> model{sord_new(world.get(), SORD_SPO, false)};
};

Graph::Graph() : m_store(std::make_unique<Store>()) {}
Graph::Graph(Graph &&) noexcept = default;
Graph &Graph::operator=(Graph &&) noexcept = default;
Graph::~Graph() = default;

void Graph::add(const Triple &triple)
{
    SordWorld *world = m_store->world.get();
    const Node subject = toNode(world, triple.subject);
    const Node predicate = toNode(world, Term::iri(triple.predicate));
    const Node object = toNode(world, triple.object);
    const SordQuad quad = {subject.get(), predicate.get(), object.get(), nullptr};
    sord_add(m_store->model.get(), quad);
}

size_t Graph::size() const
{
    return sord_num_quads(m_store->model.get());
}

void Graph::forEach(const std::function<void(const Triple &)> &visit) const
{
    for (const Iterator at(sord_begin(m_store->model.get())); !sord_iter_end(at.get()); sord_iter_next(at.get())) {
        visit({toTerm(sord_iter_get_node(at.get(), SORD_SUBJECT)),
               toTerm(sord_iter_get_node(at.get(), SORD_PREDICATE)).text,
               toTerm(sord_iter_get_node(at.get(), SORD_OBJECT))});
    }
}

std::vector<Term> Graph::objects(const Term &subject, const std::string &predicate) const
{
    const Node subjectNode = toNode(m_store->world.get(), subject);
    const Node predicateNode = toNode(m_store->world.get(), Term::iri(predicate));
    const Iterator at(sord_search(m_store->model.get(), subjectNode.get(), predicateNode.get(), nullptr, nullptr));
    std::vector<Term> found;
    for (; !sord_iter_end(at.get()); sord_iter_next(at.get()))
        found.push_back(toTerm(sord_iter_get_node(at.get(), SORD_OBJECT)));
    return found;
}

} // namespace sowl
