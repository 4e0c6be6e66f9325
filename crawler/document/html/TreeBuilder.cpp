#include "crawler/document/html/TreeBuilder.h"

#include "crawler/base/Reason.h"

#include <ctime>

namespace sowl::html {
namespace {

using enum Token::Kind;

double secondsOfThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

Error tooManyNodes()
{
    return {Tr::tr("the page's badly nested tags multiply without bound"), 0, reason::nesting};
}

} // namespace

TreeBuilder::TreeBuilder(std::string page, const HtmlOptions &options)
    : m_options(options), m_tree(std::move(page)), m_mostNodes(m_tree.pageSize() + 100'000)
{
}

Failure TreeBuilder::checkLimits()
{
    if (m_open.size() > m_options.mostNesting)
        return tooDeep(m_options.mostNesting);
    if (m_copyCost > m_mostNodes)
        return tooManyNodes();
    // Each tag may search all open elements. An ordinary page takes a thousandth of this.
    const double depth = std::max(1.0, double(m_options.mostNesting) / 4096);
    if (m_deadline == 0)
        m_deadline = secondsOfThread() + 2 * depth * depth + double(m_tree.pageSize()) / 1e6;
    else if (secondsOfThread() > m_deadline)
        return Error{Tr::tr("the page's tags take too long to parse (--max-nesting)"), 0, reason::nesting};
    return {};
}

Result<Document> TreeBuilder::build() &&
{
    constexpr size_t tokensBetweenChecks = 4096;
    Token token;
    for (size_t count = 1;; ++count) {
        m_tokenizer.next(token, !m_open.isEmpty() && foreignTags.has(m_open.top().tag));
        if (token.kind == End)
            break;
        if (std::exchange(m_skipsLineFeed, false) && token.kind == Text && m_tree.view(token.text).starts_with('\n'))
            token.text = {token.text.start + 1, token.text.size - 1};
        process(token);
        if (m_open.size() > m_options.mostNesting || m_copyCost > m_mostNodes || count % tokensBetweenChecks == 0) {
            if (Failure failure = checkLimits())
                return *failure;
        }
    }
    // All that the end does is to add a missing head and body.
    while (m_open.has("template"_tag))
        closeTemplate();
    (this->*m_mode)(token);
    std::optional<Document> document = std::move(m_tree).finish(m_hasQuirks, m_options.keepsTemplates, 2 * m_mostNodes);
    return document ? Result<Document>(std::move(*document)) : tooManyNodes();
}

void TreeBuilder::process(Token &token)
{
    if (!m_open.isEmpty() && foreignTags.has(m_open.top().tag) && isForeign(token))
        inForeignContent(token);
    else if (m_mode == &TreeBuilder::inBody)
        inBody(token); // Unlike a call through the pointer, this can be inlined.
    else
        (this->*m_mode)(token);
}

void TreeBuilder::reprocess(Mode mode, Token &token)
{
    m_mode = mode;
    process(token);
}

// 13.2.4.1.
void TreeBuilder::resetMode()
{
    const size_t index =
        m_open.find("td th tr tbody thead tfoot caption colgroup table template head body frameset"_tags, {});
    switch (m_open[index].tag) {
    case "td"_tag:
    case "th"_tag: m_mode = &TreeBuilder::inCell; break;
    case "tr"_tag: m_mode = &TreeBuilder::inRow; break;
    case "caption"_tag: m_mode = &TreeBuilder::inCaption; break;
    case "colgroup"_tag: m_mode = &TreeBuilder::inColumnGroup; break;
    case "table"_tag: m_mode = &TreeBuilder::inTable; break;
    case "template"_tag: m_mode = m_templateModes.back(); break;
    case "head"_tag: m_mode = &TreeBuilder::inHead; break;
    case "body"_tag: m_mode = &TreeBuilder::inBody; break;
    case "frameset"_tag: m_mode = &TreeBuilder::inFrameset; break;
    case "html"_tag: m_mode = &TreeBuilder::afterHead; break;
    default: m_mode = &TreeBuilder::inTableBody;
    }
}

// 13.2.6.1.
Tree::Place TreeBuilder::fosterPlace() const
{
    const OpenElement &last = m_open[m_open.find("table template"_tags, {})];
    return last.tag == "table"_tag ? Tree::Place{m_tree.parent(last.node), last.node} : Tree::Place{last.node};
}

void TreeBuilder::openImplied(Tag tag)
{
    const Tree::Place place = m_open.isEmpty() ? Tree::Place() : placeIn(m_open.top());
    m_open.push({m_tree.addElement(place, {tag, m_tree.store(nameOf(tag))}, false), tag});
}

void TreeBuilder::addRawText(const Token &token)
{
    const NodeId element = addElement(token);
    Tree::Slice text = m_tokenizer.takeRawText(token.tag);
    if (token.tag == "textarea"_tag && m_tree.view(text).starts_with('\n'))
        text = {text.start + 1, text.size - 1};
    m_tree.addText({element}, text);
}

/// From the start of a text.
Tree::Slice TreeBuilder::takeWhiteSpace(Token &token) const
{
    std::string_view rest = token.kind == Text ? m_tree.view(token.text) : "";
    const Tree::Slice space{token.text.start, uint32_t(takeWhile(rest, isWhiteSpace).size())};
    token.text = {space.start + space.size, token.text.size - space.size};
    return space;
}

/// True if nothing is left of the token.
bool TreeBuilder::keepsWhiteSpaceAndComment(Token &token)
{
    addText(takeWhiteSpace(token));
    if (token.kind == Comment)
        m_tree.addComment(placeIn(m_open.top()), token.text);
    return token.kind == Comment || token.kind == Doctype || (token.kind == Text && token.text.size == 0);
}

void TreeBuilder::dropNul(Token &token)
{
    std::string text(m_tree.view(token.text));
    std::erase(text, Tree::nul.front());
    token.text = m_tree.replace(token.text, text);
}

std::optional<std::string_view> TreeBuilder::attributeOf(const Token &token, std::string_view name)
{
    for (const auto &attribute : std::span(m_tree.attributes()).subspan(token.firstAttribute, token.attributeCount)) {
        if (m_tree.view(attribute.name) == name)
            return m_tree.view(attribute.value);
    }
    return {};
}

} // namespace sowl::html
