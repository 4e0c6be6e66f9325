// Where a page's block is read as search engines read it, and not as the standard says.

#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/jsonld/Expander.h"
#include "ontology/jsonld/SchemaOrg.h"

#include <QRegularExpression>

namespace sowl::jsonld {
namespace {

/// No IRI of schema.org is longer, and a context may make others very long.
constexpr size_t longestTerm = 128;

/// Words such as `CC BY 4.0` must not become a path on the site.
bool isOneAddress(const QString &link)
{
    static const QRegularExpression pathOrFile(QStringLiteral(R"(\A[#?]|\A[^\s/]*+/|\.[a-zA-Z]\w{1,4}(?:[?#]|\z))"));
    static const QRegularExpression secondAddress(QStringLiteral(R"(\s(?:https?://|www\.))"));
    return (isFullIri(link.section(u' ', 0, 0).toStdString()) || link.contains(pathOrFile))
           && !link.contains(secondAddress);
}

} // namespace

bool Expander::isSchemaOrgOfPage(const Context &context, std::string_view propertyIri) const
{
    const std::optional<std::string> &vocabulary = context.defaults.vocabulary;
    return m_reading.isOfPage()
           && ((vocabulary && isSchemaOrg(vocabulary->substr(0, longestTerm)))
               || isSchemaOrg(namespaceOf(propertyIri.substr(0, longestTerm))));
}

bool Expander::isUnfilled(const Context &context, const Value &value, std::string_view propertyIri) const
{
    if (!isSchemaOrgOfPage(context, propertyIri))
        return false;
    if (!value.isString())
        return value.isNull();
    const std::string link = toLower(linkIn(context, value.text, propertyIri));
    // Templates print these for a link that they lack. They may be an `@id` or `@type` all the same.
    return link.empty() || (!propertyIri.empty() && isOneOf(link, {"null", "undefined", "none", "true", "false"}));
}

std::string Expander::linkIn(const Context &context, const std::string &text, std::string_view propertyIri) const
{
    if (!m_reading.isOfPage())
        return text;
    static const QRegularExpression blank(QStringLiteral(R"([ \t\r\n])"));
    const bool isLoose = isSchemaOrgOfPage(context, propertyIri);
    QString link = toQt(isLoose ? m_reading.options().resolveReferences(text) : text).trimmed();
    if (isLoose && link.startsWith(u"www.", Qt::CaseInsensitive))
        link.prepend(u"http://");
    // As a browser does.
    if (link.contains(blank) && isOneAddress(link))
        link.replace(u' ', QLatin1String("%20")).remove(blank);
    return link.toStdString();
}

void Expander::resolveReferencesIn(Items &items) const
{
    for (Expanded &item : items) {
        const auto isMarkup = [](const std::string &type) {
            return type == "@json" || type == rdf("HTML") || type == rdf("XMLLiteral");
        };
        if (item.has(Keyword::List))
            resolveReferencesIn(item.properties.front().values);
        else if (item.has(Keyword::Value) && std::ranges::none_of(item.types, isMarkup))
            item.text = m_reading.options().resolveReferences(item.text);
    }
}

} // namespace sowl::jsonld
