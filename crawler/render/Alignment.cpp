#include "crawler/render/Alignment.h"

#include "crawler/document/Text.h"

#include <QHash>

#include <deque>
#include <unordered_map>

namespace sowl {
namespace {

/// What two nodes may have in common beside their tag, from the surest sign down.
enum class Sign { Id, TextAndClass, Text, Class, Tag };

constexpr std::hash<std::string_view> hashOf{};

} // namespace

class Alignment::Keys
{
public:
    explicit Keys(const Document &tree) : document(tree), m_textBefore(tree.size() + 1)
    {
        NodeId unreadEnd = 0;
        for (NodeId node = 0; node < tree.size(); ++node) {
            // A browser that runs scripts keeps the markup in `noscript` as text.
            if (node >= unreadEnd && (tree.isUnread(node) || tree.is(node, "noscript")))
                unreadEnd = tree.end(node);
            const bool isRead = node >= unreadEnd && tree.kind(node) == Document::Kind::Text;
            const std::string_view text = isRead ? trimmed(tree.data(node)) : std::string_view();
            m_textBefore[node + 1] = m_textBefore[node] + (text.empty() ? 0 : hashOf(text));
        }
    }

    /// 0 if the node lacks that sign.
    size_t of(NodeId node, Sign sign) const
    {
        const bool isElement = document.isElement(node);
        const size_t tag = isElement ? hashOf(document.name(node)) : size_t(document.kind(node));
        const size_t text = m_textBefore[document.end(node)] - m_textBefore[node];
        const std::string_view id = isElement ? document.attribute(node, "id").value_or("") : "";
        const std::string_view classes = isElement ? document.attribute(node, "class").value_or("") : "";
        switch (sign) {
        case Sign::Id: return id.empty() ? 0 : qHashMulti(1, tag, hashOf(id));
        case Sign::TextAndClass: return qHashMulti(2, tag, text, hashOf(classes));
        case Sign::Text: return text == 0 ? 0 : qHashMulti(3, tag, text);
        case Sign::Class: return qHashMulti(4, tag, hashOf(classes));
        case Sign::Tag: break;
        }
        return qHashMulti(5, tag);
    }

    const Document &document;

private:
    std::vector<size_t> m_textBefore; ///< Sums of hashes, so that a difference is that of a subtree.
};

Alignment::Alignment(const Document &rendered, const Document &downloaded)
    : m_downloaded(rendered.size(), noNode), m_rendered(downloaded.size(), noNode)
{
    const Keys renderedKeys(rendered);
    const Keys downloadedKeys(downloaded);

    // An element that a script has moved is known by what no other element has.
    std::unordered_map<size_t, NodeId> unique;
    for (NodeId node = 1; node < downloaded.size(); ++node) {
        for (const Sign sign : {Sign::Id, Sign::Text}) {
            if (const size_t key = downloaded.isElement(node) ? downloadedKeys.of(node, sign) : 0) {
                const auto [entry, isFirst] = unique.emplace(key, node);
                entry->second = isFirst ? node : noNode;
            }
        }
    }

    pair(0, 0);
    for (NodeId node = 0; node < rendered.size(); ++node) {
        for (const Sign sign : {Sign::Id, Sign::Text}) {
            const auto moved = m_downloaded[node] == noNode ? unique.find(renderedKeys.of(node, sign)) : unique.end();
            if (moved != unique.end() && moved->second != noNode && m_rendered[moved->second] == noNode)
                pair(node, moved->second);
        }
        if (m_downloaded[node] != noNode && rendered.firstChild(node) != noNode)
            pairChildren(renderedKeys, downloadedKeys, node);
    }
}

void Alignment::pair(NodeId rendered, NodeId downloaded)
{
    m_downloaded[rendered] = downloaded;
    m_rendered[downloaded] = rendered;
}

void Alignment::pairChildren(const Keys &rendered, const Keys &downloaded, NodeId parent)
{
    for (const Sign sign : {Sign::Id, Sign::TextAndClass, Sign::Text, Sign::Class, Sign::Tag}) {
        std::unordered_map<size_t, std::deque<NodeId>> free;
        const Document &source = downloaded.document;
        for (NodeId child = source.firstChild(m_downloaded[parent]); child != noNode; child = source.next(child)) {
            if (const size_t key = m_rendered[child] == noNode ? downloaded.of(child, sign) : 0)
                free[key].push_back(child);
        }
        const Document &live = rendered.document;
        for (NodeId child = live.firstChild(parent); child != noNode && !free.empty(); child = live.next(child)) {
            const auto found = m_downloaded[child] == noNode ? free.find(rendered.of(child, sign)) : free.end();
            if (found != free.end() && !found->second.empty()) {
                pair(child, found->second.front());
                found->second.pop_front();
            }
        }
    }
}

} // namespace sowl
