#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/embedded/Rdfa.h"
#include "crawler/harvest/embedded/Spelling.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl::embedded {
namespace {

constexpr Namespace elements{"http://purl.org/dc/elements/1.1/"};
constexpr Namespace terms{"http://purl.org/dc/terms/"};

constexpr std::string_view elementNames = "contributor coverage creator date description format identifier language "
                                          "publisher relation rights source subject title type";
constexpr std::string_view laterNames =
    "abstract accessRights accrualMethod accrualPeriodicity accrualPolicy alternative audience available "
    "bibliographicCitation conformsTo created dateAccepted dateCopyrighted dateSubmitted educationLevel extent "
    "hasFormat hasPart hasVersion instructionalMethod isFormatOf isPartOf isReferencedBy isReplacedBy isRequiredBy "
    "issued isVersionOf license mediator medium modified provenance references replaces requires rightsHolder spatial "
    "tableOfContents temporal valid";
/// These tell only how the element's value is written. Others change its meaning, as in `DC.Creator.Address`.
constexpr std::string_view harmlessQualifiers = "PersonalName CorporateName DOI ISBN ISSN URI URL URN";
/// The encoding schemes that are datatypes. The others, such as LCSH, are sets of concepts.
constexpr std::string_view datatypeNames =
    "Box ISO3166 ISO639-2 ISO639-3 Period Point RFC1766 RFC3066 RFC4646 RFC5646 URI W3CDTF";

/// The name as `list` spells it, or nothing.
std::string_view spellingIn(std::string_view list, std::string_view name)
{
    for (const std::string_view word : wordsIn(list)) {
        if (equalIgnoringCase(word, name))
            return word;
    }
    return {};
}

/// What stands before the first dot or colon, and after it.
std::pair<std::string_view, std::string_view> split(std::string_view name)
{
    const size_t mark = name.find_first_of(".:");
    return {name.substr(0, mark), mark == std::string_view::npos ? "" : name.substr(mark + 1)};
}

/// Reads `meta` and `link` elements as DCMI's "Expressing Dublin Core metadata using HTML" and RFC 2731 lay down.
class DublinCore
{
public:
    explicit DublinCore(MarkupPass &pass) : m_pass(pass), m_document(pass.document()), m_page(Term::iri(pass.address()))
    {
    }

    void declare(NodeId link)
    {
        const std::string_view href = value(link, "href");
        for (const std::string_view word : wordsIn(value(link, "rel"))) {
            const auto [keyword, prefix] = split(word);
            if (!equalIgnoringCase(keyword, "schema") || href.empty() || !m_pass.spend(href.size()))
                continue;
            // Pages also name the older namespaces, or the documentation.
            const QString text = toQt(href).toLower();
            const bool isDublinCore = text.contains(u"purl.org/dc") || text.contains(u"dublin");
            const std::string_view present = text.contains(u"terms") ? terms.iri : elements.iri;
            m_namespaces[toLower(prefix)] = isDublinCore ? present : href;
        }
    }

    void addLink(NodeId link)
    {
        const std::string_view href = value(link, "href");
        for (const std::string_view word : wordsIn(value(link, "rel"))) {
            // A colon makes it RDFa's.
            if (const auto property = contains(word, ':') || href.empty() ? std::nullopt : propertyOf(word))
                m_pass.add(m_page, *property, Term::iri(m_pass.resolve(href, link)));
        }
    }

    void addMeta(NodeId meta)
    {
        std::string_view name = value(meta, "name");
        if (name.empty() && !contains(value(meta, "property"), ':'))
            name = value(meta, "property");
        const std::string_view content = value(meta, "content");
        const auto property = content.empty() ? std::nullopt : propertyOf(name);
        if (!property)
            return;
        const std::string datatype = datatypeOf(value(meta, "scheme"));
        const Term typed = Term::literal(std::string(content), datatype == xsd("string") ? "" : datatype);
        m_pass.add(m_page, *property, datatype.empty() ? m_pass.stringAt(meta, typed.text) : typed);
    }

private:
    std::string_view value(NodeId node, std::string_view name) const
    {
        return trimmed(m_document.attribute(node, name).value_or(""));
    }

    std::string_view namespaceOf(std::string_view prefix) const
    {
        const auto found = m_namespaces.find(toLower(prefix));
        return found == m_namespaces.end() ? std::string_view() : found->second;
    }

    std::optional<std::string> propertyOf(std::string_view name)
    {
        const auto [prefix, rest] = split(name);
        const Namespace space{namespaceOf(prefix)};
        if (rest.empty() || (space.iri != elements.iri && space.iri != terms.iri))
            return {};
        const auto [main, qualifier] = split(rest);
        const std::string_view element = spellingIn(elementNames, main);
        if (!element.empty() && (qualifier.empty() || !spellingIn(harmlessQualifiers, qualifier).empty()))
            return space(element);
        // Only `terms` has these, whichever the page names: `DC.abstract`, `DC.Date.Created`.
        if (const std::string_view later = spellingIn(laterNames, element.empty() ? rest : qualifier); !later.empty())
            return terms(later);
        m_pass.warn(Tr::tr("Dublin Core has no term \"%1\", so it is left out"), name);
        return {};
    }

    std::string datatypeOf(std::string_view scheme) const
    {
        const auto [prefix, rest] = split(scheme);
        const std::string_view space = rest.empty() ? terms.iri : namespaceOf(prefix);
        if (space == xsd.iri)
            return escapeIri(xsd(rest));
        const std::string_view name = spellingIn(datatypeNames, rest.empty() ? prefix : rest);
        return name.empty() || (space != terms.iri && space != elements.iri) ? std::string() : terms(name);
    }

    MarkupPass &m_pass;
    const Document &m_document;
    Term m_page;
    std::map<std::string, std::string_view> m_namespaces{
        {"dc", elements.iri}, {"dcterms", terms.iri}, {"dct", terms.iri}};
};

/// A picture's `title` is not the page's.
NodeId titleIn(const Document &document)
{
    for (const NodeId title : document.elementsNamed("title")) {
        if (!document.isForeign(title) || document.is(document.parent(title), "head"))
            return title;
    }
    return noNode;
}

} // namespace
} // namespace sowl::embedded

sowl::Result<sowl::Extracted> sowl::extractMetadata(const ExtractorInput &input)
{
    using namespace embedded;
    if (!isHtml(input.page))
        return Extracted();
    const Document &document = input.page.document();
    const NodeId title = titleIn(document);
    const std::vector<NodeId> links = document.elementsNamed("link");
    std::vector<NodeId> metas = document.elementsNamed("meta");
    MarkupPass pass(input.page, Tr::tr("metadata"));

    if (std::string text = title == noNode ? "" : simplified(pass.textIn(title)); !text.empty())
        pass.add(Term::iri(pass.address()), terms("title"), pass.stringAt(title, std::move(text)));

    DublinCore dublinCore(pass);
    for (const NodeId link : links)
        dublinCore.declare(link);
    for (const NodeId meta : metas)
        dublinCore.addMeta(meta);
    for (const NodeId link : links)
        dublinCore.addLink(link);

    std::erase_if(
        metas, [&](NodeId meta) { return !openGraphNamesOf(document, meta) || !document.attribute(meta, "content"); });
    addOpenGraph(pass, metas);
    return pass.finish();
}
