#include "crawler/render/Snapshot.h"

#include "crawler/base/Encoding.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

namespace sowl {

std::optional<Snapshot> Snapshot::read(const Json &answer)
{
    const Json &tokens = member(answer, "tokens");
    if (!tokens.is_array())
        return {};
    bool hasMisfits = false;
    const auto text = [&](const Json &token) -> const std::string & {
        const auto &read = token.get_ref<const std::string &>();
        hasMisfits = hasMisfits || read.find(replacementCharacter) != std::string::npos;
        return read;
    };
    DocumentBuilder builder;
    for (const Json &token : tokens) {
        if (token.is_string()) {
            builder.addText(text(token));
        } else if (token.is_array()) {
            builder.openElement(text(token[0]), token[1] == 1);
            for (size_t at = 2; at + 1 < token.size(); at += 2)
                builder.addAttribute(text(token[at]), text(token[at + 1]));
        } else if (token.is_object()) {
            builder.addComment(textOf(token, "text"));
        } else {
            builder.closeElement();
        }
    }
    Snapshot snapshot{answer.value("generation", 0),
                      Page(builder.finish(flagOf(answer, "quirks")), textOf(answer, "url"),
                           encodingNamed(textOf(answer, "encoding")), hasMisfits),
                      textOf(answer, "documentId")};
    if (const Json &keys = member(answer, "keys"); keys.size() == snapshot.page.document().size())
        keys.get_to(snapshot.keys);
    for (const Json &node : member(answer, "ticking")) {
        if (node < snapshot.page.document().size())
            snapshot.ticking.insert(snapshot.keyOf(node.get<NodeId>()));
    }
    return snapshot;
}

Snapshot Snapshot::copy() const
{
    return {generation, Page(page.document(), page.url(), page.encoding(), page.hasMisfitBytes()), documentId, keys,
            ticking};
}

NodeId Snapshot::nodeWithKey(uint32_t key) const
{
    const size_t node = keys.empty() ? key : size_t(std::ranges::find(keys, key) - keys.begin());
    return node < page.document().size() ? NodeId(node) : noNode;
}

bool Snapshot::ticks(NodeId node, const Snapshot &later) const
{
    const std::set<uint32_t> &known = later.documentId == documentId ? later.ticking : ticking;
    for (; node != 0 && !(known.empty() && ticking.empty()); node = page.document().parent(node)) {
        if (known.contains(keyOf(node)) || ticking.contains(keyOf(node)))
            return true;
    }
    return false;
}

Digest contentOf(const Document &document, const Item &row, const std::function<bool(NodeId)> &ticks)
{
    Hasher hasher;
    Items clocks;
    for (NodeId node = row.node; node < row.contentEnd(document); ++node) {
        if (ticks && document.kind(node) == Document::Kind::Text && ticks(node)) {
            std::string words(document.data(node));
            std::erase_if(words, [](char letter) { return !isLetter(letter); });
            hasher << words;
            clocks.push_back({node});
        }
        for (uint32_t index = 0; index < document.attributeCount(node); ++index) {
            if (const std::string_view name = document.attributeName(node, index); name != "class" && name != "style")
                hasher << document.attributeValue(node, index);
        }
    }
    // Steps can read hidden parts, and a row stays the same when a script unfolds one.
    return (hasher << textOf(document, row, clocks, HiddenParts::Keep)).digest();
}

Digest contentOf(const Snapshot &snapshot, const Item &row, const Snapshot &later)
{
    return contentOf(snapshot.page.document(), row, [&](NodeId node) { return snapshot.ticks(node, later); });
}

} // namespace sowl
