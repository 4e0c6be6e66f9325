#pragma once

#include "crawler/document/html/Tree.h"

#include <unordered_set>

namespace sowl::html {

constexpr bool isWhiteSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\f' || c == '\r';
}

struct Token : Tree::Element
{
    enum class Kind : uint8_t { Text, StartTag, EndTag, Comment, Doctype, End };

    Kind kind = Kind::End;
    bool closesItself = false;
    Tree::Slice text; ///< A whole run of characters, or what a comment or doctype holds.

    bool opens(TagSet tags) const { return kind == Kind::StartTag && tags.has(tag); }
    bool closes(TagSet tags) const { return kind == Kind::EndTag && tags.has(tag); }
};

/// HTML, 13.2.5. Names are put into lower case, and references resolved, where they stand in the page.
class Tokenizer
{
public:
    explicit Tokenizer(Tree &tree);

    void next(Token &token, bool isInForeignElement);
    /// The content of a `script`, a `title` or their like, which was just opened. Its end tag is passed too.
    Tree::Slice takeRawText(Tag tag);
    Tree::Slice takeRest();

private:
    Tree::Slice sliceOf(const char *from, const char *to) const
    {
        return {uint32_t(from - m_page), uint32_t(to - from)};
    }
    template<unsigned char... wanted>
    char *find(char *from) const;
    bool beginsMarkup(const char *at) const;
    bool isTagAt(const char *at, std::string_view name) const;
    char *endOfScript() const;
    Tree::Slice resolved(Tree::Slice text, bool isAttribute);

    void readText(Token &token);
    bool readTag(Token &token);
    Tree::Slice readValue();
    bool isRepeated(const Token &token, std::string_view name);
    void readDeclaration(Token &token, bool isInForeignElement);
    void readComment(Token &token);
    Tree::Slice takeUntil(std::string_view end);

    Tree &m_tree;
    char *const m_page;
    char *const m_end; ///< Only here does a NUL stand.
    char *m_at;
    std::string m_resolved;
    std::unordered_set<std::string_view> m_names; ///< Of a tag with many attributes.
};

} // namespace sowl::html
