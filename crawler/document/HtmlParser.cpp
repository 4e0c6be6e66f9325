#include "crawler/document/HtmlParser.h"

#include "crawler/base/Reason.h"
#include "crawler/document/PlainTokens.h"
#include "ontology/Ascii.h"
#include "ontology/Handle.h"

#include <csetjmp>
#include <ctime>
#include <set>

namespace sowl {
namespace {

/// A tree keeps the memory of its largest page, so one that has held a large page is not reused.
constexpr size_t mostBytesForReuse = 1 << 20;
constexpr size_t mostNodesForReuse = 30'000;

/// The parser joins adjacent texts by copying all before them, which takes quadratic time and memory. It does not
/// recognise them under this tag, and `DocumentBuilder` joins them instead.
constexpr myhtml_tag_id_t hiddenText = MyHTML_TAG__UNDEF;

double secondsOfThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

/// Some small pages keep the parser busy for long or fill the memory, and it has no way to stop but a jump.
class Guard
{
public:
    enum Verdict { Sound, TooDeep, TooManyNodes, TooSlow, Broken };

    Guard(size_t bytes, size_t mostOpenElements) : m_mostOpenElements(mostOpenElements), m_mostNodes(bytes + 100'000)
    {
        // An ordinary page takes a hundredth of this. Each tag may search all open elements.
        const double depth = std::max(1.0, double(mostOpenElements) / 4096);
        m_deadline = secondsOfThread() + 2 * depth * depth + double(bytes) / 1e6;
    }

    /// No object with a destructor may live in this frame.
    Verdict parse(myhtml_tree_t *tree, std::string_view html)
    {
        myhtml_callback_tree_node_insert_set(tree, checkNode, this);
        myhtml_callback_after_token_done_set(tree, checkToken, this);
        if (setjmp(m_exit) != 0)
            return m_verdict;
        return myhtml_parse(tree, MyENCODING_UTF_8, html.data(), html.size()) == MyHTML_STATUS_OK ? Sound : Broken;
    }

    size_t nodeCount() const { return m_nodes; }

private:
    void leaveIf(bool isPastLimit, Verdict verdict)
    {
        if (isPastLimit) {
            m_verdict = verdict;
            std::longjmp(m_exit, 1);
        }
    }

    /// A formatting element is copied, with its attributes, each time that it is reopened.
    static void checkNode(myhtml_tree_t *tree, myhtml_tree_node_t *node, void *context)
    {
        constexpr size_t bytesOfNode = 128;
        Guard &guard = *static_cast<Guard *>(context);
        if (node->tag_id == MyHTML_TAG__TEXT)
            node->tag_id = hiddenText;
        ++guard.m_nodes;
        for (auto *attribute = node->token ? node->token->attr_first : nullptr; attribute; attribute = attribute->next)
            guard.m_nodes += 1 + (attribute->key.length + attribute->value.length) / bytesOfNode;
        guard.leaveIf(tree->open_elements->length > guard.m_mostOpenElements, TooDeep);
        guard.leaveIf(guard.m_nodes > guard.m_mostNodes, TooManyNodes);
    }

    static void *checkToken(myhtml_tree_t * /*tree*/, myhtml_token_node_t *token, void *context)
    {
        constexpr size_t bytesBetweenChecks = 4096;
        constexpr size_t mostRootAttributes = 10'000;
        Guard &guard = *static_cast<Guard *>(context);
        // The attributes of a repeated tag are each compared with all earlier ones, in one step.
        if (token->tag_id == MyHTML_TAG_HTML || token->tag_id == MyHTML_TAG_BODY) {
            for (const myhtml_token_attr_t *attribute = token->attr_first; attribute; attribute = attribute->next)
                guard.leaveIf(++guard.m_rootAttributes > mostRootAttributes, TooSlow);
        }
        if (token->raw_begin >= guard.m_nextCheck) {
            guard.m_nextCheck = token->raw_begin + bytesBetweenChecks;
            guard.leaveIf(secondsOfThread() > guard.m_deadline, TooSlow);
        }
        return context;
    }

    std::jmp_buf m_exit{};
    Verdict m_verdict = Sound;
    size_t m_mostOpenElements;
    size_t m_mostNodes;
    double m_deadline;
    size_t m_nodes = 0;
    size_t m_rootAttributes = 0;
    size_t m_nextCheck = 32 << 10;
};

Error errorOf(Guard::Verdict verdict, size_t mostOpenElements)
{
    switch (verdict) {
    case Guard::TooDeep:
        return {Tr::tr("the page nests more than %1 elements (--max-nesting)").arg(mostOpenElements), 0,
                reason::nesting};
    case Guard::TooManyNodes:
        return {Tr::tr("the page's badly nested tags multiply without bound"), 0, reason::nesting};
    case Guard::TooSlow: return {Tr::tr("the page's tags take too long to parse (--max-nesting)"), 0, reason::nesting};
    default: return {Tr::tr("the HTML parser ran out of memory"), 0, reason::unreadable};
    }
}

std::string_view view(const mycore_string_t &text)
{
    return {text.data, text.length};
}

/// A browser keeps only the first attribute of a name; the parser keeps all, and makes a nameless one of `a />`.
void addAttributes(DocumentBuilder &builder, const myhtml_token_attr_t *first)
{
    constexpr size_t few = 16;
    std::set<std::pair<myhtml_namespace_t, std::string_view>> laterNames;
    size_t count = 0;
    for (const myhtml_token_attr_t *attribute = first; attribute; attribute = attribute->next, ++count) {
        const std::string_view name = view(attribute->key);
        bool isRepeat = count >= few && !laterNames.emplace(attribute->ns, name).second;
        const myhtml_token_attr_t *early = first;
        for (size_t index = 0; index < std::min(count, few); ++index, early = early->next)
            isRepeat |= early->ns == attribute->ns && view(early->key) == name;
        if (isRepeat || name.empty())
            continue;
        if (attribute->ns == MyHTML_NAMESPACE_XLINK)
            builder.addAttribute(std::string("xlink:").append(name), view(attribute->value));
        else
            builder.addAttribute(name, view(attribute->value));
    }
}

void openElement(DocumentBuilder &builder, const myhtml_tree_node_t &node)
{
    size_t size = 0;
    const char *name = myhtml_tag_name_by_id(node.tree, node.tag_id, &size);
    builder.openElement({name, size}, node.ns != MyHTML_NAMESPACE_HTML);
    if (node.token && node.token->attr_first)
        addAttributes(builder, node.token->attr_first);
}

bool isTemplate(const myhtml_tree_node_t &node)
{
    return node.tag_id == MyHTML_TAG_TEMPLATE && node.ns == MyHTML_NAMESPACE_HTML;
}

std::optional<std::string_view> attributeOf(const myhtml_tree_node_t &node, std::string_view name)
{
    for (const myhtml_token_attr_t *one = node.token ? node.token->attr_first : nullptr; one; one = one->next) {
        if (view(one->key) == name)
            return view(one->value);
    }
    return {};
}

/// The first `<template shadowrootmode>` among the element's children, or null.
const myhtml_tree_node_t *shadowRootOf(const myhtml_tree_node_t &element)
{
    for (const myhtml_tree_node_t *child = element.child; child; child = child->next) {
        if (!isTemplate(*child)
            || !isOneOf(toLower(attributeOf(*child, "shadowrootmode").value_or("")), {"open", "closed"}))
            continue;
        const std::string_view name = myhtml_tag_name_by_id(element.tree, element.tag_id, nullptr);
        const bool mayHaveOne =
            contains(name, '-')
            || isOneOf(name, {"article", "aside", "blockquote", "body", "div", "footer", "h1", "h2", "h3", "h4", "h5",
                              "h6", "header", "main", "nav", "p", "section", "span"});
        return mayHaveOne ? child : nullptr;
    }
    return nullptr;
}

/// Whether the host has a child that is shown in place of what the slot holds.
bool isFilled(const myhtml_tree_node_t &slot, const myhtml_tree_node_t &root)
{
    for (const myhtml_tree_node_t *child = root.parent->child; child; child = child->next) {
        if (child != &root && child->tag_id != MyHTML_TAG__COMMENT
            && attributeOf(*child, "slot").value_or("") == attributeOf(slot, "name").value_or(""))
            return true;
    }
    return false;
}

/// As in the browser's snapshots, a shadow root's content comes before its host's own children.
Document flatten(const myhtml_tree_t &tree, size_t bytes)
{
    struct Level
    {
        const myhtml_tree_node_t *next;
        const myhtml_tree_node_t *shadowRoot = nullptr; ///< It is passed over among the children.
        bool isElement = false;
        const myhtml_tree_node_t *enclosingRoot = nullptr;
    };
    DocumentBuilder builder(bytes);
    for (std::vector<Level> levels{{tree.document->child}}; !levels.empty();) {
        Level &level = levels.back();
        if (!level.next) {
            if (level.isElement)
                builder.closeElement();
            levels.pop_back();
            continue;
        }
        const myhtml_tree_node_t *node = std::exchange(level.next, level.next->next);
        if (node->tag_id == hiddenText) {
            builder.addText(view(node->token->str));
        } else if (node->tag_id == MyHTML_TAG__COMMENT) {
            builder.addComment(view(node->token->str));
        } else if (node->tag_id != MyHTML_TAG__DOCTYPE && node != level.shadowRoot) {
            openElement(builder, *node);
            // In a browser, what a template holds is not among its children.
            const myhtml_tree_node_t *root = isTemplate(*node) ? nullptr : shadowRootOf(*node);
            const myhtml_tree_node_t *around = level.enclosingRoot;
            const bool isEmpty =
                isTemplate(*node)
                || (around && std::string_view(myhtml_tag_name_by_id(node->tree, node->tag_id, nullptr)) == "slot"
                    && isFilled(*node, *around));
            levels.push_back({isEmpty ? nullptr : node->child, root, true, around});
            if (root)
                levels.push_back({.next = root->child, .enclosingRoot = root});
        }
    }
    return builder.finish(tree.compat_mode == MyHTML_TREE_COMPAT_MODE_QUIRKS);
}

struct Parser
{
    Parser()
    {
        myhtml_init(library.get(), MyHTML_OPTIONS_PARSE_MODE_SINGLE, 1, 0);
        myhtml_tree_init(tree.get(), library.get());
    }

    Handle<myhtml_t, myhtml_destroy> library{myhtml_create()};
    Handle<myhtml_tree_t, myhtml_tree_destroy> tree{myhtml_tree_create()};
    PlainTokens shortcut;
};

} // namespace

Result<Document> parseHtml(std::string_view html, size_t mostOpenElements, bool takesShortcut)
{
    thread_local std::optional<Parser> parser;
    if (!parser)
        parser.emplace();
    // A text that outgrows its block of memory is copied to one that is larger by only this much.
    parser->tree->mchar->origin_size = std::max<size_t>(32 << 10, html.size() / 2);
    parser->shortcut.attach(*parser->tree, html, takesShortcut);
    Guard guard(html.size(), mostOpenElements);
    if (const Guard::Verdict verdict = guard.parse(parser->tree.get(), html.empty() ? " " : html)) {
        parser.reset();
        return errorOf(verdict, mostOpenElements);
    }
    Document document = flatten(*parser->tree, html.size());
    if (html.size() > mostBytesForReuse || guard.nodeCount() > mostNodesForReuse)
        parser.reset();
    return document;
}

} // namespace sowl
