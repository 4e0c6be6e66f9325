#include "editor/panels/exports/RdfaStatement.h"

#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

constexpr std::string_view ownPrefix = "scheme-";

/// No initial context has a prefix of these names, and none is declared.
bool isPlainScheme(std::string_view name)
{
    return isOneOf(name, {"http", "https", "ftp", "file", "mailto", "urn"});
}

std::string resourceOf(const Term &term)
{
    return term.isBlank() ? "_:" + term.text : term.text;
}

void set(Attributes &attributes, const std::string &name, std::string value)
{
    std::erase_if(attributes, [&](const auto &attribute) { return attribute.first == name; });
    attributes.emplace_back(name, std::move(value));
}

void addWords(Attributes &attributes, const std::string &name, const std::vector<std::string> &iris, RdfaNames &names)
{
    for (const std::string &iri : iris) {
        const auto found = std::ranges::find(attributes, name, &Attributes::value_type::first);
        if (found == attributes.end())
            attributes.emplace_back(name, names.ofTerm(iri));
        else
            found->second += ' ' + names.ofTerm(iri);
    }
}

} // namespace

RdfaNames::RdfaNames(const Prefixes &prefixes)
{
    // RDFa reads prefixes in lower case.
    for (const auto &[prefix, iri] : prefixes) {
        const std::string name = toLower(prefix);
        if (Prefixes::isValid(name) && !isPlainScheme(name) && !name.starts_with(ownPrefix) && !m_offered.has(name))
            m_offered.set(name, iri);
    }
}

std::string RdfaNames::ofTerm(const std::string &iri)
{
    const std::string_view name = localName(iri);
    const std::string space(namespaceOf(iri));
    const bool isSimple = !name.empty() && std::ranges::all_of(name, [](char c) {
        return isLetter(c) || isDigit(c) || c == '_' || c == '-';
    });
    const auto prefix = isSimple ? m_offered.prefixOf(space) : std::nullopt;
    if (!prefix)
        return ofResource(iri);
    m_used.set(*prefix, space);
    return (*prefix + ':').append(name);
}

std::string RdfaNames::ofResource(const std::string &iri)
{
    if (iri.starts_with("_:"))
        return iri;
    // `geo:50,14` could be a prefixed name, and an address would lose its `/../`.
    const std::string scheme(schemeOf(iri));
    if (isPlainScheme(scheme) && iri.find("/.") == std::string::npos)
        return iri;
    const size_t split = std::min(iri.find_first_not_of('/', scheme.size() + 1), iri.size());
    const std::string space = iri.substr(0, split);
    std::string prefix = m_used.prefixOf(space).value_or("");
    if (prefix.empty()) {
        prefix = std::string(ownPrefix) + std::to_string(std::distance(m_used.begin(), m_used.end()));
        m_used.set(prefix, space);
    }
    return prefix + ':' + iri.substr(split);
}

std::string RdfaNames::declarations() const
{
    std::string text;
    for (const auto &[prefix, iri] : m_used)
        text.append(text.empty() ? "" : " ").append(prefix).append(": ").append(iri);
    return text;
}

bool RdfaStatement::add(const Triple &triple)
{
    const auto note = [&](std::vector<std::string> &list, const std::string &iri) {
        if (!contains(list, iri))
            list.push_back(iri);
        return true;
    };
    const auto takesResource = [&](const std::string &iri) {
        if (m_resource.empty())
            m_resource = iri;
        return m_resource == iri;
    };
    const std::string subject = resourceOf(triple.subject);
    if (m_subject.empty())
        m_subject = subject;
    if (m_subject != subject)
        return triple.object == Term::iri(m_subject) && takesResource(subject)
               && note(m_reverseRelations, triple.predicate);
    if (triple.object.isLiteral()) {
        if (!m_literal)
            m_literal = triple.object;
        return m_literal == triple.object && note(m_properties, triple.predicate);
    }
    if (rdf.nameOf(triple.predicate) == "type")
        return note(m_types, resourceOf(triple.object));
    return takesResource(resourceOf(triple.object)) && note(m_relations, triple.predicate);
}

void RdfaStatement::addTo(Attributes &attributes, RdfaNames &names, std::optional<std::string_view> text) const
{
    // A processor would prefer any of these to the text.
    const bool mayUseText = std::ranges::none_of(attributes, [](const auto &attribute) {
        return isOneOf(attribute.first, {"href", "src", "data", "value", "datetime", "content"});
    });
    set(attributes, "about", names.ofResource(m_subject));
    addWords(attributes, "typeof", m_types, names);
    addWords(attributes, "rel", m_relations, names);
    addWords(attributes, "rev", m_reverseRelations, names);
    if (!m_resource.empty())
        set(attributes, "resource", names.ofResource(m_resource));
    if (!m_literal)
        return;
    addWords(attributes, "property", m_properties, names);
    if (!mayUseText || text != m_literal->text)
        set(attributes, "content", m_literal->text);
    if (!m_literal->datatype.empty())
        return set(attributes, "datatype", names.ofTerm(m_literal->datatype));
    std::erase_if(attributes, [](const auto &attribute) { return attribute.first == "xml:lang"; });
    set(attributes, "lang", m_literal->language);
}

} // namespace sowl
