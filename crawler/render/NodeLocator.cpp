#include "crawler/render/NodeLocator.h"

#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

#include <QHashFunctions>

namespace sowl {
namespace {

/// A click may show or hide a part of the element that it is known by.
std::string wholeTextOf(const Document &document, NodeId node)
{
    return textOf(document, {node}, {}, HiddenParts::Keep);
}

/// Nodes of one kind have the same tags above them. Classes and ids come and go, so they do not count.
std::vector<size_t> kindsIn(const Document &document)
{
    std::vector<size_t> kinds(document.size());
    const std::hash<std::string_view> hash;
    for (NodeId node = 1; node < document.size(); ++node) {
        const std::string_view field = document.is(node, "input") ? document.attribute(node, "type").value_or("") : "";
        kinds[node] = qHashMulti(kinds[document.parent(node)], int(document.kind(node)),
                                 hash(document.isElement(node) ? document.name(node) : ""), hash(field));
    }
    return kinds;
}

std::vector<NodeId> nodesOfKind(const std::vector<size_t> &kinds, size_t kind)
{
    std::vector<NodeId> nodes;
    for (NodeId node = 0; node < kinds.size(); ++node) {
        if (kinds[node] == kind)
            nodes.push_back(node);
    }
    return nodes;
}

std::vector<NodeId> childrenOfKind(const Document &document, const std::vector<size_t> &kinds, NodeId parent,
                                   size_t kind)
{
    std::vector<NodeId> children;
    for (NodeId child = document.firstChild(parent); child != noNode; child = document.next(child)) {
        if (kinds[child] == kind)
            children.push_back(child);
    }
    return children;
}

std::array<std::set<std::string>, 2> wordsIn(const Snapshot &snapshot, NodeId element)
{
    const Document &document = snapshot.page.document();
    std::array<std::set<std::string>, 2> words;
    for (NodeId node = element; node < document.end(element); ++node) {
        const bool isRead = document.kind(node) == Document::Kind::Text && !document.isUnread(document.parent(node));
        if (isRead && !snapshot.ticks(node, snapshot)) {
            for (const QString &word : toQt(document.data(node)).simplified().split(u' ', Qt::SkipEmptyParts))
                words[0].insert(word.toStdString());
        }
        for (uint32_t index = 0; index < document.attributeCount(node); ++index) {
            if (!isOneOf(document.attributeName(node, index), {"class", "style", "id"}))
                words[1].emplace(document.attributeValue(node, index));
        }
    }
    return words;
}

} // namespace

NodeLocator::NodeLocator(const Snapshot &snapshot, NodeId node)
    : m_documentId(snapshot.documentId), m_targetContent(contentOf(snapshot, {node}, snapshot)),
      m_targetText(node == 0 ? "" : wholeTextOf(snapshot.page.document(), node))
{
    const Document &document = snapshot.page.document();
    const std::vector<size_t> kinds = kindsIn(document);
    std::vector<NodeId> others;
    for (;; node = document.parent(node)) {
        others = nodesOfKind(kinds, kinds[node]);
        std::erase(others, node);
        const std::string text = others.empty() ? "" : wholeTextOf(document, node);
        if (std::ranges::none_of(others, [&](NodeId other) { return wholeTextOf(document, other) == text; }))
            break;
        const auto twins = childrenOfKind(document, kinds, document.parent(node), kinds[node]);
        m_way.insert(m_way.begin(), {kinds[node], size_t(std::ranges::find(twins, node) - twins.begin())});
    }
    m_key = snapshot.keyOf(node);
    m_kind = kinds[node];
    m_isAlone = others.empty();
    m_content = contentOf(snapshot, {node}, snapshot);
    if (node == 0 || (m_isAlone && !m_way.empty()))
        return;
    m_ownWords = wordsIn(snapshot, node);
    for (const NodeId other : others) {
        const auto shared = wordsIn(snapshot, other);
        for (const size_t part : {0, 1}) {
            for (const std::string &word : shared[part])
                m_ownWords[part].erase(word);
        }
    }
}

bool NodeLocator::hasOwnWords(const Snapshot &snapshot, NodeId node) const
{
    const auto words = wordsIn(snapshot, node);
    const auto hasMost = [&](size_t part) {
        const auto has = [&](const std::string &word) { return words[part].contains(word); };
        return 2 * size_t(std::ranges::count_if(m_ownWords[part], has)) > m_ownWords[part].size();
    };
    // Attributes may only number the rows, so they cannot vouch for one alone.
    return hasMost(0) && (m_isAlone || m_ownWords[1].size() < 2 || hasMost(1));
}

NodeId NodeLocator::findAnchor(const Snapshot &snapshot, const std::vector<size_t> &kinds, Likeness likeness) const
{
    const auto isEqual = [&](NodeId node) { return contentOf(snapshot, {node}, snapshot) == m_content; };
    const auto isSimilar = [&](NodeId node) { return likeness != Likeness::Equal && hasOwnWords(snapshot, node); };
    // A script may keep a node and put another record into it.
    const NodeId same = snapshot.documentId == m_documentId ? snapshot.nodeWithKey(m_key) : noNode;
    if (same != noNode && isEqual(same))
        return same;
    std::vector<NodeId> nodes = nodesOfKind(kinds, m_kind);
    if (const auto equal = std::ranges::find_if(nodes, isEqual); equal != nodes.end())
        return *equal;
    if (same != noNode && isSimilar(same))
        return same;
    if (m_isAlone && nodes.size() == 1 && (likeness == Likeness::Loose || !m_way.empty()))
        return nodes.front();
    if (same != noNode && m_isAlone && !m_way.empty())
        return same;
    std::erase_if(nodes, std::not_fn(isSimilar));
    return nodes.size() == 1 ? nodes.front() : noNode;
}

NodeId NodeLocator::findIn(const Snapshot &snapshot, Likeness likeness) const
{
    const Document &document = snapshot.page.document();
    const std::vector<size_t> kinds = kindsIn(document);
    NodeId node = findAnchor(snapshot, kinds, likeness);
    bool hadChoice = false;
    for (const Turn &turn : m_way) {
        const auto twins = node == noNode ? std::vector<NodeId>() : childrenOfKind(document, kinds, node, turn.kind);
        node = turn.place < twins.size() ? twins[turn.place] : noNode;
        hadChoice |= twins.size() > 1;
    }
    if (node == noNode || !hadChoice || contentOf(snapshot, {node}, snapshot) == m_targetContent)
        return node;
    // Attributes change with an element's state, and with the session.
    return likeness != Likeness::Equal && wholeTextOf(document, node) == m_targetText ? node : noNode;
}

} // namespace sowl
