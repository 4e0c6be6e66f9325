#include "browser/chromium/FrameTrees.h"

#include <ranges>

namespace sowl {
namespace {

constexpr size_t mostFrames = 200;
constexpr int bitsOfKey = 24;

/// Adds what a frame's watchers have said.
void merge(Json &outer, const Json &inner)
{
    for (const char *flag :
         {"hasScripts", "hasChanged", "hasNewContent", "hasLateTimers", "hasSetCookie", "mayGoOn", "isBusy"})
        outer[flag] = flagOf(outer, flag) || flagOf(inner, flag);
    for (const char *list : {"habits", "errors"}) {
        for (const Json &item : member(inner, list))
            outer[list].push_back(item);
    }
    if (!member(outer, "request").is_object())
        outer["request"] = member(inner, "request");
}

} // namespace

std::vector<FrameTrees::Node> FrameTrees::nodesOf(const Json &answer, size_t frame)
{
    const uint32_t number =
        frame == 0 ? 0 : m_numbers.try_emplace(textOf(answer, "documentId"), 1 + m_numbers.size() % 255).first->second;
    const Json &keys = member(answer, "keys");
    std::vector<Node> nodes(answer.value("size", size_t(0)));
    for (NodeId node = 0; node < nodes.size(); ++node)
        nodes[node] = {{frame, node}, (node < keys.size() ? keys[node].get<uint32_t>() : node) + (number << bitsOfKey)};
    for (const Json &node : member(answer, "ticking")) {
        if (node < nodes.size())
            nodes[node.get<size_t>()].isTicking = true;
    }
    return nodes;
}

FrameTrees::Tree FrameTrees::lookAt(Frame frame, Json query, std::vector<Frame> &frames, Clock::time_point deadline)
{
    Tree tree{m_page.callScript(frame.id, "look", Json::array({query}), deadline)};
    const Json hosts = member(tree.answer, "frames");
    const size_t index = frames.size();
    frame.documentId = textOf(tree.answer, "documentId");
    frame.size = tree.answer.is_object() ? tree.answer.value("size", size_t(0)) : 0;
    frames.push_back(frame);
    if (!tree.answer.contains("tokens") || (index == 0 && hosts.empty()))
        return tree;
    tree.nodes = nodesOf(tree.answer, index);
    query["isFramed"] = true;
    // From the last, so that the places of the others hold.
    for (const Json &host : hosts | std::views::reverse) {
        const NodeId node = host["node"];
        const std::string element = m_page.objectIn(frame.id, "sowl.nodeOf(" + std::to_string(node) + ')', deadline);
        const std::string id =
            textOf(member(m_page.call("DOM.describeNode", {{"objectId", element}}, deadline), "node"), "frameId");
        m_page.send("Runtime.releaseObject", {{"objectId", element}});
        if (id.empty() || frames.size() >= mostFrames)
            continue;
        Tree inner = lookAt({id, {}, index, node}, query, frames, deadline);
        merge(tree.answer, inner.answer);
        if (!inner.answer.contains("tokens")) {
            // One that gives no answer at all has no document that could be read.
            if (!inner.answer.is_object() || query["mayBeBusy"] == "always")
                continue;
            tree.answer.erase("tokens");
            break;
        }
        auto &tokens = tree.answer["tokens"].get_ref<Json::array_t &>();
        auto &added = inner.answer["tokens"].get_ref<Json::array_t &>();
        tokens.insert(tokens.begin() + host["token"].get<ptrdiff_t>(), std::move_iterator(added.begin()),
                      std::move_iterator(added.end()));
        tree.nodes.insert(tree.nodes.begin() + node + 1, inner.nodes.begin() + 1, inner.nodes.end());
    }
    return tree;
}

Json FrameTrees::look(const Json &query, Clock::time_point deadline)
{
    std::vector<Frame> frames;
    Tree tree = lookAt({m_page.mainFrame()}, query, frames, deadline);
    if (!tree.answer.contains("tokens"))
        return std::move(tree.answer);
    m_frames = std::move(frames);
    m_nodes = std::move(tree.nodes);
    if (m_nodes.empty())
        return std::move(tree.answer);
    Json keys = Json::array();
    Json ticking = Json::array();
    for (const Node &node : m_nodes) {
        if (node.isTicking)
            ticking.push_back(keys.size());
        keys.push_back(node.key);
    }
    tree.answer["keys"] = std::move(keys);
    tree.answer["ticking"] = std::move(ticking);
    return std::move(tree.answer);
}

void FrameTrees::order(std::string_view name, const Json &detail, Clock::time_point deadline)
{
    if (m_frames.empty())
        m_page.callScript(m_page.mainFrame(), "order", Json::array({name, detail}), deadline);
    for (const Frame &frame : m_frames)
        m_page.callScript(frame.id, "order", Json::array({name, detail}), deadline);
}

} // namespace sowl
