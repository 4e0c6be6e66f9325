#include "crawler/harvest/embedded/Curies.h"

#include "crawler/document/Text.h"
#include "crawler/harvest/embedded/Spelling.h"
#include "ontology/Ascii.h"
#include "ontology/CommonNamespaces.h"
#include "ontology/Iri.h"

namespace sowl::embedded {
namespace {

constexpr Namespace xhv{"http://www.w3.org/1999/xhtml/vocab#"};
constexpr Namespace wdrs{"http://www.w3.org/2007/05/powder-s#"};

using Namespaces = std::map<std::string_view, std::string>;

/// RDFa's initial context.
Namespaces initialContext()
{
    Namespaces namespaces{
        {"", xhv("")},
        {"as", "https://www.w3.org/ns/activitystreams#"},
        {"ctag", "http://commontag.org/ns#"},
        {"dc", commonNamespace("dcterms")},
        {"dc11", commonNamespace("dc")},
        {"dqv", "http://www.w3.org/ns/dqv#"},
        {"duv", "https://www.w3.org/ns/duv#"},
        {"grddl", "http://www.w3.org/2003/g/data-view#"},
        {"ical", "http://www.w3.org/2002/12/cal/icaltzd#"},
        {"jsonld", "http://www.w3.org/ns/json-ld#"},
        {"ldp", "http://www.w3.org/ns/ldp#"},
        {"ma", "http://www.w3.org/ns/ma-ont#"},
        {"rdfa", rdfa("")},
        {"rev", "http://purl.org/stuff/rev#"},
        {"rif", "http://www.w3.org/2007/rif#"},
        {"rr", "http://www.w3.org/ns/r2rml#"},
        {"sd", "http://www.w3.org/ns/sparql-service-description#"},
        {"v", "http://rdf.data-vocabulary.org/#"},
        {"wdr", "http://www.w3.org/2007/05/powder#"},
        {"wdrs", wdrs("")},
        {"xhv", xhv("")},
        // Pages use these without declaring them, since Facebook needs no declaration.
        {"article", "http://ogp.me/ns/article#"},
        {"book", "http://ogp.me/ns/book#"},
        {"fb", "http://ogp.me/ns/fb#"},
        {"music", "http://ogp.me/ns/music#"},
        {"product", "http://ogp.me/ns/product#"},
        {"profile", "http://ogp.me/ns/profile#"},
        {"video", "http://ogp.me/ns/video#"},
    };
    for (const char *prefix :
         {"cc",  "csvw", "dcat",   "dcterms", "foaf", "gr",     "oa",   "odrl", "og",   "org",   "owl",  "prov", "qb",
          "rdf", "rdfs", "schema", "sioc",    "skos", "skosxl", "sosa", "ssn",  "time", "vcard", "void", "xml",  "xsd"})
        namespaces[prefix] = commonNamespace(prefix);
    return namespaces;
}

std::string_view initialNamespaceOf(std::string_view prefix)
{
    static const Namespaces namespaces = initialContext();
    const auto found = namespaces.find(prefix);
    return found == namespaces.end() ? std::string_view() : found->second;
}

std::optional<std::string> initialTerm(std::string_view word)
{
    for (const std::string_view name : {"license", "role", "describedby"}) {
        if (equalIgnoringCase(word, name))
            return name == "describedby" ? wdrs(name) : xhv(name);
    }
    return {};
}

/// XML's `NCName`, taking all but ASCII for letters. RDFa's terms may hold slashes too.
bool isName(std::string_view word)
{
    const auto mayStart = [](char c) { return isLetter(c) || c == '_' || !isAscii(c); };
    return !word.empty() && mayStart(word.front()) && std::ranges::all_of(word, [&](char c) {
        return mayStart(c) || isDigit(c) || c == '-' || c == '.' || c == '/';
    });
}

} // namespace

bool isOpenGraphName(std::string_view name)
{
    return isOneOf(toLower(prefixOf(name)), {"og", "article", "book", "music", "product", "profile", "video"});
}

bool holdsKnownRelation(std::string_view list)
{
    return contains(list, ':') || hasWord(list, "license", true) || hasWord(list, "describedby", true)
           || hasWord(list, "role", true);
}

void Curies::enter(NodeId element)
{
    const Document &document = m_pass.document();
    m_element = element;
    for (; !m_declared.empty() && m_declared.back()->back().end <= element; m_declared.pop_back())
        m_declared.back()->pop_back();

    for (uint32_t index = 0; index < document.attributeCount(element); ++index) {
        if (const std::string_view name = document.attributeName(element, index); name.starts_with("xmlns:"))
            declarePrefix(withoutPrefix(name), trimmed(document.attributeValue(element, index)));
    }
    if (const auto prefixes = document.attribute(element, "prefix"))
        declarePrefixes(*prefixes);
    if (const auto value = document.attribute(element, "vocab")) {
        const std::string iri = trimmed(*value).empty() ? std::string() : m_pass.resolve(*value, element);
        declare(m_vocabularies, endsWithHost(iri) ? iri + '/' : iri);
    }
}

void Curies::declare(Declarations &declarations, std::string iri)
{
    declarations.push_back({m_pass.document().end(m_element), std::move(iri)});
    m_declared.push_back(&declarations);
}

void Curies::declarePrefix(std::string_view prefix, std::string_view iri)
{
    if (isName(prefix) && prefix != "_" && !iri.empty())
        declare(m_prefixes[toLower(prefix)], std::string(iri));
}

void Curies::declarePrefixes(std::string_view list)
{
    const std::vector<std::string_view> words = wordsIn(list);
    for (size_t at = 0; at < words.size(); ++at) {
        const std::string_view prefix = prefixOf(words[at]);
        const std::string_view rest = withoutPrefix(words[at]);
        if (rest.empty() && at + 1 < words.size())
            declarePrefix(prefix, words[++at]);
        else if (isIriOfTerm(rest)) // The space after the colon is often forgotten.
            declarePrefix(prefix, rest);
    }
}

std::optional<Term> Curies::expand(std::string_view curie)
{
    const std::string_view name = withoutPrefix(curie);
    if (name.size() == curie.size() || name.starts_with("//"))
        return {};
    const std::string prefix = toLower(prefixOf(curie));
    if (prefix == "_")
        return Term::blank(std::string("n").append(name));
    const auto declared = m_prefixes.find(prefix);
    const std::string_view space = declared == m_prefixes.end() || declared->second.empty()
                                       ? initialNamespaceOf(prefix)
                                       : std::string_view(declared->second.back().iri);
    if (space.empty() || !m_pass.spend(space.size()))
        return {};
    const std::string iri = std::string(space).append(name);
    return Term::iri(schemeOf(iri).empty() ? m_pass.resolve(iri, m_element) : escapeIri(iri));
}

void Curies::warnOfPrefix(std::string_view curie)
{
    // Twitter's cards and App Links borrow the attribute, and have no namespace to declare.
    if (!isOneOf(prefixOf(curie), {"", "twitter", "al"}))
        m_pass.warn(Tr::tr("the prefix \"%1\" is not declared, so what it names is left out"), prefixOf(curie));
}

std::optional<std::string> Curies::term(std::string_view word)
{
    if (!contains(word, ':')) {
        if (vocabulary().empty())
            return initialTerm(word);
        if (!isName(word) || !m_pass.spend(vocabulary().size()))
            return {};
        return escapeIri(vocabulary() + std::string(word));
    }
    if (std::optional<Term> expanded = expand(word))
        return expanded->isIri() ? std::optional(std::move(expanded->text)) : std::nullopt;
    if (isIriOfTerm(word))
        return escapeIri(word);
    warnOfPrefix(word);
    return {};
}

std::optional<Term> Curies::resource(std::string_view value)
{
    value = trimmed(value);
    const bool isSafe = value.starts_with('[') && value.ends_with(']');
    if (isSafe)
        value = value.substr(1, value.size() - 2);
    if (std::optional<Term> expanded = expand(value))
        return expanded;
    if (isSafe) {
        warnOfPrefix(value);
        return {};
    }
    // To pass over the attribute would give its properties to another subject.
    if (!schemeOf(value).empty() && !isFullIri(value))
        m_pass.warn(Tr::tr("the prefix \"%1\" is not declared, so it is taken for the scheme of an IRI"),
                    schemeOf(value));
    return Term::iri(m_pass.resolve(value, m_element));
}

} // namespace sowl::embedded
