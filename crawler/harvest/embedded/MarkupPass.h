#pragma once

#include "crawler/harvest/ExtractorInput.h"

#include <deque>

namespace sowl::embedded {

inline constexpr Namespace xhtml{"http://www.w3.org/1999/xhtml"};
inline constexpr std::string_view atomNamespace = "http://www.w3.org/2005/Atom";

/// An attribute's name with its mark, for asking every element of a page.
class AttributeName
{
public:
    explicit AttributeName(std::string_view name)
        : m_name(name), m_mark(Document::markOf(Document::Feature::Attribute, name))
    {
    }

    std::optional<std::string_view> of(const Document &document, NodeId node) const
    {
        return document.mayHave(node, m_mark) ? document.attribute(node, m_name) : std::nullopt;
    }

private:
    std::string_view m_name;
    uint64_t m_mark;
};

/// HTML or XHTML.
bool isHtml(const Page &page);
/// XML whose root is that of RSS or Atom.
bool isFeed(const Page &page);
/// What stands before the colon of a qualified name, or nothing.
std::string_view prefixOf(std::string_view name);
std::string_view withoutPrefix(std::string_view name);

/// One extractor's pass over a page: the bases and languages of its nodes, what was found, and a limit on the effort.
///
/// All that a page can multiply is paid for from one allowance. Once that is spent, answers are empty and cost
/// nothing, and `finish` gives the error.
class MarkupPass
{
public:
    /// `syntax` names what is read, for messages.
    MarkupPass(const Page &page, QString syntax);

    const Document &document() const { return m_document; }
    bool isHtml() const { return m_isHtml; }
    /// The document itself, whatever its base.
    const std::string &address() const { return m_address; }
    const std::string &baseAt(NodeId node) { return *scopeAt(node).base; }
    /// An IRI that is fit to be written.
    std::string resolve(std::string_view reference, NodeId node) { return resolveAgainst(reference, baseAt(node)); }
    /// The namespace that `xmlns` attributes give the prefix at this element, or nothing.
    std::string_view namespaceAt(NodeId element, std::string_view prefix);

    /// The characters inside the element as they stand, less those of scripts and style sheets in it.
    std::string textIn(NodeId element);
    /// A string in the language of the node, or in `usualLanguage` if nothing around it names one.
    Term stringAt(NodeId node, std::string text, std::string_view usualLanguage = {});
    /// A date, time or duration if it is spelled as one, else a string.
    Term timeAt(NodeId node, std::string text);
    /// An empty tag, after a warning, if the text is no language tag.
    std::string checkedLanguage(std::string_view text);
    Term newBlank() { return Term::blank('b' + std::to_string(++m_blanks)); }

    void add(const Term &subject, const std::string &predicate, const Term &object);
    std::vector<Triple> &triples() { return m_extracted.triples; }
    /// `message` has a `%1` for `value`, which is cut short.
    void warn(const QString &message, std::string_view value);

    /// Both say whether the allowance holds.
    bool spend(size_t bytes) { return (m_spent += bytes) <= m_allowance; }
    bool step(size_t count = 1) { return spend(count * bytesOfStep); }
    bool isSpent() const { return m_spent > m_allowance; }

    Result<Extracted> finish();

private:
    static constexpr size_t bytesOfStep = 4;

    struct Scope
    {
        const std::string *base = nullptr;
        std::optional<std::string_view> language; ///< As written.
    };

    const Scope &scopeAt(NodeId node);
    const std::string &htmlBase();
    std::string resolveAgainst(std::string_view reference, const std::string &base);

    const Document &m_document;
    QString m_syntax;
    bool m_isHtml;
    bool m_isXml;
    std::string m_address;
    size_t m_allowance;
    size_t m_spent = 0;
    size_t m_blanks = 0;
    Extracted m_extracted;

    std::deque<std::string> m_bases;
    std::deque<Scope> m_scopes;
    std::vector<const Scope *> m_scopeOf;               ///< For each node that was asked about, and its ancestors.
    std::pair<std::string, std::string> m_lastLanguage; ///< As written, and as a tag.
};

/// What the element holds as an `rdf:XMLLiteral`, with the namespaces that it uses. If XML cannot hold that, there is
/// only a warning.
std::optional<Term> xmlLiteralOf(MarkupPass &pass, NodeId element);
/// The same as `rdf:HTML`.
Term htmlLiteralOf(MarkupPass &pass, NodeId element);

} // namespace sowl::embedded
