#include "LayoutTree.h"

#include "LayoutTemplate.h"
#include "crawler/document/Text.h"

#include <stdexcept>

namespace layouts {
namespace {

using sowl::Document;
using sowl::NodeId;

std::shared_ptr<sowl::Page> parsePage(const std::string &html, const std::string &url)
{
    auto page = sowl::Page::parse(html, "text/html; charset=utf-8", url, {});
    if (!page)
        throw std::runtime_error(page.error().message.toStdString());
    return std::make_shared<sowl::Page>(std::move(*page));
}

Node copyOf(const Document &document, NodeId id)
{
    if (!document.isElement(id))
        return {.text = std::string(document.data(id))};
    Node node{.tag = std::string(document.name(id))};
    for (uint32_t index = 0; index < document.attributeCount(id); ++index)
        node.attributes.emplace_back(document.attributeName(id, index), document.attributeValue(id, index));
    for (NodeId child = document.firstChild(id); child != sowl::noNode; child = document.next(child)) {
        node.children.push_back(copyOf(document, child));
        if (document.kind(child) == Document::Kind::Comment)
            node.children.back().tag = "!--";
    }
    return node;
}

std::string escaped(std::string_view text)
{
    return sowl::toQt(text).toHtmlEscaped().toStdString();
}

/// Writes HTML without markers, and lists the nodes in the order in which a parser will number them.
struct Writer
{
    std::string html;
    std::vector<const Node *> nodes{nullptr};
    bool isInText = false;

    void write(const Node &node)
    {
        if (node.tag == "loose") {
            if (node.children.empty())
                return;
            write(node.children.front());
            nodes.back() = &node;
        } else if (node.tag.empty()) {
            if (!std::exchange(isInText, true))
                nodes.push_back(&node);
            html += escaped(node.text);
        } else {
            nodes.push_back(&node);
            isInText = false;
            if (node.tag == "!--")
                html += "<!--" + node.text + "-->";
            else
                writeElement(node);
            isInText = false;
        }
    }

    void writeElement(const Node &node)
    {
        html += "<" + node.tag;
        for (const auto &[name, value] : node.attributes) {
            if (!name.starts_with('%'))
                html += " " + name + "=\"" + escaped(value) + '"';
        }
        html += '>';
        for (const Node &child : node.children)
            write(child);
        if (!node.is({"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}))
            html += "</" + node.tag + ">";
    }
};

void requireSameTree(const Document &document, const std::vector<const Node *> &nodes)
{
    bool isSame = document.size() == nodes.size();
    for (NodeId id = 1; isSame && id < document.size(); ++id)
        isSame = document.isElement(id) ? document.name(id) == nodes[id]->tag : nodes[id]->is({"", "loose", "!--"});
    if (!isSame)
        throw std::runtime_error("a browser would build another tree");
}

sowl::Item runFrom(const Document &document, const std::vector<const Node *> &nodes, NodeId first)
{
    NodeId next = document.next(first);
    while (next != sowl::noNode && !nodes[next]->has("%run") && !nodes[next]->has("%stop"))
        next = document.next(next);
    return sowl::Item::run(first, next == sowl::noNode ? document.end(document.parent(first)) : next);
}

} // namespace

bool Node::is(std::initializer_list<std::string_view> tags) const
{
    return std::ranges::find(tags, tag) != tags.end();
}

bool Node::has(std::string_view attribute) const
{
    return std::ranges::any_of(attributes, [&](const auto &entry) { return entry.first == attribute; });
}

std::string Node::get(std::string_view attribute) const
{
    const auto found = std::ranges::find_if(attributes, [&](const auto &entry) { return entry.first == attribute; });
    return found == attributes.end() ? "" : found->second;
}

void Node::set(const std::string &attribute, const std::string &value)
{
    const auto found = std::ranges::find_if(attributes, [&](const auto &entry) { return entry.first == attribute; });
    if (found == attributes.end())
        attributes.emplace_back(attribute, value);
    else
        found->second = value;
}

void Node::addClass(const std::string &name)
{
    set("class", sowl::simplified(get("class") + " " + name));
}

void Node::forEach(const std::function<void(Node &)> &visit)
{
    for (Node &child : children)
        child.forEach(visit);
    if (!is({"", "!--"}))
        visit(*this);
}

std::vector<Field> fieldsIn(std::string_view marker)
{
    std::vector<Field> fields;
    for (std::string entry : split(marker, ',')) {
        const bool isList = std::erase(entry, '*') > 0;
        const auto words = split(entry, '@');
        fields.push_back({words.at(0), words.size() > 1 ? words[1] : "", isList});
    }
    return fields;
}

Node parseTree(const std::string &html)
{
    const auto page = parsePage(html, "https://example.org/");
    return copyOf(page->document(), page->document().firstElement(0));
}

ExtractorInput specimenOf(const Node &html, const Layout &layout, bool hasDoctype, const std::string &url)
{
    Writer writer{hasDoctype ? "<!DOCTYPE html>" : ""};
    writer.write(html);
    ExtractorInput input{writer.html, parsePage(writer.html, url)};
    const Document &document = input.page->document();
    requireSameTree(document, writer.nodes);

    Record blank;
    for (const Field &field : layout.fields)
        blank.values[field.name] = {};
    if (!layout.isList)
        input.records.push_back(blank);
    for (NodeId id = 1; id < document.size(); ++id) {
        const Node &node = *writer.nodes[id];
        if (node.startsRecord())
            input.records.emplace_back(blank).item =
                node.has("%run") ? runFrom(document, writer.nodes, id) : sowl::Item{id};
        if (node.has("%next") && input.nextLink == sowl::noNode)
            input.nextLink = id;
        if ((node.has("%") || node.has("%link")) && input.records.empty())
            throw std::runtime_error("a marker stands before the first record");
        if (node.has("%link"))
            input.records.back().detailLink = id;
        for (const Field &field : fieldsIn(node.get("%"))) {
            const std::string value = field.attribute.empty() ? sowl::textOf(document, sowl::Item{id})
                                                              : std::string(sowl::trimmed(node.get(field.attribute)));
            if (!value.empty())
                input.records.back().values.at(field.name).push_back({id, value});
        }
    }
    return input;
}

} // namespace layouts
