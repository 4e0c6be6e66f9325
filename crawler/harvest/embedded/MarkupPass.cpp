#include "crawler/harvest/embedded/MarkupPass.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/embedded/Spelling.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/IriReference.h"

namespace sowl::embedded {
namespace {

constexpr size_t leastAllowance = size_t(64) << 20;
constexpr size_t allowanceForByte = 8;
constexpr qsizetype mostWarnings = 20;

/// Less what a browser overlooks in a link.
std::string tidied(std::string_view reference)
{
    std::string text(trimmed(reference));
    std::erase_if(text, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
    if (schemeOf(text).empty() || isWebUrl(text))
        std::replace(text.begin(), text.begin() + ptrdiff_t(std::min(text.find_first_of("?#"), text.size())), '\\',
                     '/');
    return text;
}

size_t bytesIn(const Term &term)
{
    return term.text.size() + term.datatype.size() + term.language.size();
}

} // namespace

bool isHtml(const Page &page)
{
    if (page.kind() != DocumentKind::Xml)
        return page.kind() == DocumentKind::Html;
    const NodeId root = page.document().firstElement(0);
    return root != noNode && page.document().is(root, "html");
}

bool isFeed(const Page &page)
{
    const Document &document = page.document();
    const NodeId root = page.kind() == DocumentKind::Xml ? document.firstElement(0) : noNode;
    if (root == noNode)
        return false;
    const std::string_view name = document.name(root);
    const std::string declaration = prefixOf(name).empty() ? "xmlns" : std::string("xmlns:").append(prefixOf(name));
    return withoutPrefix(name) == "rss"
           || (isOneOf(withoutPrefix(name), {"feed", "entry"})
               && document.attribute(root, declaration) == atomNamespace);
}

std::string_view prefixOf(std::string_view name)
{
    const size_t colon = name.find(':');
    return name.substr(0, colon == std::string_view::npos ? 0 : colon);
}

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

MarkupPass::MarkupPass(const Page &page, QString syntax)
    : m_document(page.document()), m_syntax(std::move(syntax)), m_isHtml(embedded::isHtml(page)),
      m_isXml(page.kind() == DocumentKind::Xml), m_address(escapeIri(withoutCredentials(withoutFragment(page.url())))),
      m_allowance(leastAllowance + allowanceForByte * m_document.byteSize()), m_scopeOf(m_document.size())
{
    m_scopeOf[0] = &m_scopes.emplace_back(Scope{m_isHtml ? &htmlBase() : &m_address});
}

const std::string &MarkupPass::htmlBase()
{
    for (const NodeId node : m_document.elementsNamed("base")) {
        if (const auto href = m_document.attribute(node, "href")) {
            const std::string base = resolveAgainst(*href, m_address);
            // `about:blank` and `javascript:` can be the base of nothing.
            const bool hasPath = base.compare(schemeOf(base).size(), 2, ":/") == 0;
            return hasPath ? m_bases.emplace_back(withoutFragment(base)) : m_address;
        }
    }
    return m_address;
}

const MarkupPass::Scope &MarkupPass::scopeAt(NodeId node)
{
    static const AttributeName lang("lang");
    static const AttributeName xmlLang("xml:lang");
    static const AttributeName xmlBase("xml:base");
    std::vector<NodeId> unknown;
    for (NodeId at = node; !m_scopeOf[at]; at = m_document.parent(at))
        unknown.push_back(at);
    for (; !unknown.empty(); unknown.pop_back()) {
        const NodeId at = unknown.back();
        const Scope *scope = m_scopeOf[m_document.parent(at)];
        auto language = xmlLang.of(m_document, at);
        if (!language && m_isHtml)
            language = lang.of(m_document, at);
        const auto base = m_isXml ? xmlBase.of(m_document, at) : std::nullopt;
        if (language || base) {
            scope = &m_scopes.emplace_back(
                Scope{base ? &m_bases.emplace_back(withoutFragment(resolveAgainst(*base, *scope->base))) : scope->base,
                      language ? language : scope->language});
        }
        m_scopeOf[at] = scope;
    }
    return *m_scopeOf[node];
}

std::string MarkupPass::resolveAgainst(std::string_view reference, const std::string &base)
{
    return spend(reference.size() + base.size()) ? escapeIri(resolveIri(tidied(reference), base)) : std::string();
}

std::string_view MarkupPass::namespaceAt(NodeId element, std::string_view prefix)
{
    const std::string name = prefix.empty() ? "xmlns" : std::string("xmlns:").append(prefix);
    for (NodeId node = element; node != 0 && step(1 + m_document.attributeCount(node));
         node = m_document.parent(node)) {
        for (uint32_t index = 0; index < m_document.attributeCount(node); ++index) {
            if (m_document.attributeName(node, index) == name)
                return m_document.attributeValue(node, index);
        }
    }
    return {};
}

std::string MarkupPass::textIn(NodeId element)
{
    std::string text;
    for (NodeId node = element + 1; node < m_document.end(element) && step();) {
        if (m_document.kind(node) == Document::Kind::Text && spend(m_document.data(node).size()))
            text += m_document.data(node);
        node = m_document.isUnread(node) ? m_document.end(node) : node + 1;
    }
    return text;
}

std::string MarkupPass::checkedLanguage(std::string_view text)
{
    if (spend(text.size()) && text != m_lastLanguage.first) {
        const auto tag = languageTagOf(trimmed(text));
        if (!tag)
            warn(Tr::tr("\"%1\" is no language tag, so its texts have no language"), text);
        m_lastLanguage = {std::string(text), tag.value_or("")};
    }
    return m_lastLanguage.second;
}

Term MarkupPass::stringAt(NodeId node, std::string text, std::string_view usualLanguage)
{
    return Term::literal(std::move(text), {}, checkedLanguage(scopeAt(node).language.value_or(usualLanguage)));
}

Term MarkupPass::timeAt(NodeId node, std::string text)
{
    std::string type = timeTypeOf(text);
    return type.empty() ? stringAt(node, std::move(text)) : Term::literal(std::move(text), std::move(type));
}

void MarkupPass::add(const Term &subject, const std::string &predicate, const Term &object)
{
    if (spend(sizeof(Triple) + bytesIn(subject) + predicate.size() + bytesIn(object)))
        m_extracted.triples.push_back({subject, predicate, object});
}

void MarkupPass::warn(const QString &message, std::string_view value)
{
    constexpr size_t mostBytes = 200;
    if (m_extracted.warnings.size() >= mostWarnings)
        return;
    const QString shown = toQt(value.substr(0, mostBytes)).simplified() + (value.size() > mostBytes ? "…" : "");
    const QString text = m_syntax + QLatin1String(": ") + message.arg(shown);
    if (!m_extracted.warnings.contains(text))
        m_extracted.warnings += text;
}

Result<Extracted> MarkupPass::finish()
{
    if (!isSpent())
        return std::move(m_extracted);
    return Error{Tr::tr("%1: the markup repeats its data so often that reading it passes the limit of %2 MiB")
                     .arg(m_syntax)
                     .arg(m_allowance >> 20),
                 0, reason::unreadable};
}

} // namespace sowl::embedded
