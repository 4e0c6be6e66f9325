#include "crawler/document/html/Tokenizer.h"

#include "crawler/base/CharacterReferences.h"
#include "ontology/ByteScan.h"

namespace sowl::html {
namespace {

using enum Token::Kind;

enum Trait : uint8_t { Space = 1, EndsTagName = 2, EndsAttributeName = 4, Capital = 8 };

constexpr auto traits = [] {
    std::array<uint8_t, 256> all{};
    for (size_t index = 0; index < all.size(); ++index) {
        const char c = char(index);
        const bool endsName = isWhiteSpace(c) || c == '/' || c == '>' || c == 0;
        all[index] = uint8_t((isWhiteSpace(c) ? Space : 0) | (endsName ? EndsTagName : 0)
                             | (endsName || c == '=' ? EndsAttributeName : 0) | (c != toLower(c) ? Capital : 0));
    }
    return all;
}();

bool has(char c, int trait)
{
    return (traits[static_cast<unsigned char>(c)] & trait) != 0;
}

char *afterSpace(char *at)
{
    while (has(*at, Space))
        ++at;
    return at;
}

/// Its first character may be any.
char *afterName(char *at, Trait end)
{
    // A needless write would stall the read of the whole name that follows.
    if (has(*at, Capital))
        *at = toLower(*at);
    for (++at;; ++at) {
        while (!has(*at, end | Capital))
            ++at;
        if (!has(*at, Capital))
            return at;
        *at = toLower(*at);
    }
}

} // namespace

Tokenizer::Tokenizer(Tree &tree) : m_tree(tree), m_page(tree.page()), m_end(m_page + tree.pageSize()), m_at(m_page) {}

/// Or the page's end.
template<unsigned char... wanted>
char *Tokenizer::find(char *from) const
{
    return from + (findAnyOf<0, wanted...>(from, m_end + Tree::padding) - from);
}

bool Tokenizer::beginsMarkup(const char *at) const
{
    return at[0] == '<' && (isLetter(at[1]) || (at[1] == '/' && at[2] != 0) || at[1] == '!' || at[1] == '?');
}

Tree::Slice Tokenizer::resolved(Tree::Slice text, bool isAttribute)
{
    m_resolved.clear();
    appendResolved(m_resolved, m_tree.view(text), isAttribute);
    return m_tree.replace(text, m_resolved);
}

void Tokenizer::next(Token &token, bool isInForeignElement)
{
    while (m_at != m_end) {
        if (!beginsMarkup(m_at))
            return readText(token);
        const bool isEndTag = m_at[1] == '/';
        char *const name = m_at + (isEndTag ? 2 : 1);
        if (isLetter(*name)) {
            token.kind = isEndTag ? EndTag : StartTag;
            m_at = name;
            if (readTag(token))
                return;
        } else if (m_at[1] == '!') {
            m_at += 2;
            return readDeclaration(token, isInForeignElement);
        } else if (*name == '>') {
            m_at = name + 1;
        } else {
            m_at = name;
            token.kind = Comment;
            token.text = takeUntil(">");
            return;
        }
    }
    token.kind = End;
}

inline void Tokenizer::readText(Token &token)
{
    char *const start = m_at;
    bool hasReferences = false;
    for (m_at = find<'<', '&'>(m_at); m_at != m_end && !beginsMarkup(m_at); m_at = find<'<', '&'>(m_at + 1))
        hasReferences |= *m_at == '&';
    token.kind = Text;
    token.text = hasReferences ? resolved(sliceOf(start, m_at), false) : sliceOf(start, m_at);
}

/// False if the page ends in it.
inline bool Tokenizer::readTag(Token &token)
{
    char *at = afterName(m_at, EndsTagName);
    token.name = sliceOf(m_at, at);
    token.tag = tagNamed({m_at, at});
    token.firstAttribute = uint32_t(m_tree.attributes().size());
    token.attributeCount = 0;
    token.marks = 0;
    token.closesItself = false;
    while (*(at = afterSpace(at)) != '>') {
        if (at == m_end) {
            m_at = at;
            return false;
        }
        if (*at == '/') {
            token.closesItself = *++at == '>';
            continue;
        }
        char *const nameEnd = afterName(at, EndsAttributeName);
        const std::string_view name(at, nameEnd);
        Tree::Attribute attribute{sliceOf(at, nameEnd), {}};
        at = afterSpace(nameEnd);
        if (*at == '=') {
            m_at = afterSpace(at + 1);
            attribute.value = readValue();
            at = m_at;
        }
        if (token.kind == EndTag || (token.attributeCount > 0 && isRepeated(token, name)))
            continue;
        m_tree.attributes().push_back(attribute);
        token.marks |= Document::marksOfAttribute(name, m_tree.view(attribute.value));
        ++token.attributeCount;
    }
    m_at = at + 1;
    return true;
}

inline Tree::Slice Tokenizer::readValue()
{
    const char quote = *m_at;
    const bool isQuoted = quote == '"' || quote == '\'';
    char *const start = m_at + (isQuoted ? 1 : 0);
    bool hasReferences = false;
    char *end = start;
    for (;; hasReferences = true, ++end) {
        if (quote == '"')
            end = find<'"', '&'>(end);
        else
            end = isQuoted ? find<'\'', '&'>(end) : find<' ', '\n', '\t', '\f', '>', '&'>(end);
        if (*end != '&')
            break;
    }
    m_at = end + (isQuoted && end != m_end ? 1 : 0);
    return hasReferences ? resolved(sliceOf(start, end), true) : sliceOf(start, end);
}

inline bool Tokenizer::isRepeated(const Token &token, std::string_view name)
{
    constexpr uint32_t few = 32;
    const auto earlier = std::span(m_tree.attributes()).last(token.attributeCount);
    if (token.attributeCount < few) {
        return (token.marks & Document::markOf(Document::Feature::Attribute, name)) != 0
               && std::ranges::any_of(earlier,
                                      [&](const Tree::Attribute &one) { return m_tree.view(one.name) == name; });
    }
    if (const auto first = m_names.find(m_tree.view(earlier.front().name));
        first == m_names.end() || first->data() != m_page + earlier.front().name.start) {
        m_names = std::unordered_set<std::string_view>();
        for (const Tree::Attribute &one : earlier)
            m_names.insert(m_tree.view(one.name));
    }
    return !m_names.insert(name).second;
}

Tree::Slice Tokenizer::takeUntil(std::string_view end)
{
    const std::string_view rest(m_at, m_end);
    const size_t size = std::min(rest.find(end), rest.size());
    const Tree::Slice taken = sliceOf(m_at, m_at + size);
    m_at += std::min(size + end.size(), rest.size());
    return taken;
}

Tree::Slice Tokenizer::takeRest()
{
    return sliceOf(std::exchange(m_at, m_end), m_end);
}

void Tokenizer::readDeclaration(Token &token, bool isInForeignElement)
{
    constexpr std::string_view doctype = "doctype";
    constexpr std::string_view cdata = "[CDATA[";
    const std::string_view rest(m_at, m_end);
    if (rest.starts_with("--"))
        return readComment(token);
    token.kind = Comment;
    if (equalIgnoringCase(rest.substr(0, doctype.size()), doctype)) {
        token.kind = Doctype;
        m_at += doctype.size();
    } else if (isInForeignElement && rest.starts_with(cdata)) {
        token.kind = Text;
        m_at += cdata.size();
    }
    token.text = takeUntil(token.kind == Text ? "]]>" : ">");
}

void Tokenizer::readComment(Token &token)
{
    char *const start = m_at + 2;
    for (m_at = find<'>'>(start);; m_at = find<'>'>(m_at + 1)) {
        std::string_view data(start, m_at);
        if (data.ends_with("--!"))
            data.remove_suffix(3);
        else if (data.ends_with("--"))
            data.remove_suffix(2);
        else if (data == "-" || (m_at == m_end && data.ends_with('-')))
            data.remove_suffix(1);
        else if (!data.empty() && m_at != m_end)
            continue;
        token.kind = Comment;
        token.text = sliceOf(start, start + data.size());
        m_at += m_at == m_end ? 0 : 1;
        return;
    }
}

bool Tokenizer::isTagAt(const char *at, std::string_view name) const
{
    return size_t(m_end - at) > name.size() && equalIgnoringCase({at, name.size()}, name)
           && has(at[name.size()], EndsTagName);
}

/// After `<!--` and `<script`, an end tag closes only that inner script (13.2.5.15 to 31).
char *Tokenizer::endOfScript() const
{
    enum { Plain, Escaped, InInnerScript } state = Plain;
    for (char *at = m_at;; ++at) {
        at = state == Plain ? find<'<'>(at) : find<'<', '>'>(at);
        if (at == m_end)
            return at;
        if (*at == '>') {
            state = at[-1] == '-' && at[-2] == '-' ? Plain : state;
        } else if (at[1] == '/' && isTagAt(at + 2, "script")) {
            if (state != InInnerScript)
                return at;
            state = Escaped;
        } else if (state == Plain && std::string_view(at, m_end).starts_with("<!--")) {
            state = Escaped;
        } else if (state == Escaped && isTagAt(at + 1, "script")) {
            state = InInnerScript;
        }
    }
}

Tree::Slice Tokenizer::takeRawText(Tag tag)
{
    char *end = tag == "script"_tag ? endOfScript() : find<'<'>(m_at);
    while (end != m_end && (end[1] != '/' || !isTagAt(end + 2, nameOf(tag))))
        end = find<'<'>(end + 1);
    const Tree::Slice text = sliceOf(std::exchange(m_at, end), end);
    Token endTag;
    next(endTag, false);
    return "title textarea"_tags.has(tag) && contains(m_tree.view(text), '&') ? resolved(text, false) : text;
}

} // namespace sowl::html
