#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/harvest/own/PlainXml.h"
#include "crawler/harvest/own/Stylesheets.h"
#include "crawler/harvest/own/Tools.h"
#include "ontology/Iri.h"

#include <set>

namespace sowl {
namespace {

constexpr std::string_view profile = "http://www.w3.org/2003/g/data-view";
constexpr uint64_t mostMemory = 2ULL << 30;

struct Transformations
{
    std::string base;
    std::set<std::string> addresses;
};

/// GRDDL, section 2.
void addFromRoot(Transformations &found, std::string_view bytes)
{
    hasXmlRoot(bytes, [&](const XmlTag &root) {
        if (const std::string_view base = root.attribute("xml:base").value_or(""); !base.empty())
            found.base = resolveUrl(base, found.base).value_or(found.base);
        const QString links = toQt(root.attribute(std::string(profile) + '#', "transformation").value_or(""));
        for (const QString &link : links.simplified().split(u' ', Qt::SkipEmptyParts))
            found.addresses.insert(resolveUrl(link.toStdString(), found.base).value_or(link.toStdString()));
        return true;
    });
}

/// GRDDL, section 4.
void addFromLinks(Transformations &found, Page &page)
{
    const Document &document = page.document();
    bool hasProfile = false;
    for (NodeId node = 0; node < document.size(); ++node) {
        if (document.is(node, "head"))
            hasProfile |= hasWord(document.attribute(node, "profile").value_or(""), profile, false);
        if (!hasProfile || !(document.is(node, "link") || document.is(node, "a"))
            || !hasWord(document.attribute(node, "rel").value_or(""), "transformation", true))
            continue;
        if (const auto link = document.attribute(node, "href"))
            found.addresses.insert(page.resolve(*link).value_or(std::string(*link)));
    }
}

/// Stylesheets are written for a page's XML, where that is well formed; an HTML parser adds and moves elements.
Result<std::string> sourceOf(const ExtractorInput &input)
{
    if (input.page.kind() != DocumentKind::Html)
        return plainXmlOf(input.bytes, XmlEncoding::Declared);
    const auto needsNamespace = [](const XmlTag &tag) { return tag.name.space.empty() ? Failure(Error()) : Failure(); };
    auto source = plainXmlOf(decodeAs(input.bytes, input.page.encoding()).text, XmlEncoding::Utf8, needsNamespace);
    return source ? std::move(*source) : xhtmlOf(input.page.document());
}

} // namespace

Result<Extracted> extractByGrddl(Program tool, const ExtractorInput &input)
{
    Transformations found{input.page.resolve("").value_or(input.page.url())};
    addFromRoot(found, input.bytes);
    addFromLinks(found, input.page);
    if (found.addresses.empty() || !input.fetch)
        return Extracted();
    const auto source = sourceOf(input);
    if (!source)
        return Error{source.error().in(Tr::tr("the document")), 0, reason::extractor};

    const ProgramFolder folder(input);
    Stylesheets stylesheets(folder, input.fetch);
    tool.limits.memory = mostMemory;
    // A namespace would otherwise load the plug-in that is named after it.
    tool.variables += QLatin1String("LIBXSLT_PLUGINS_PATH=") + folder.pathOf(QStringLiteral("none"));
    const QStringList options = tool.arguments + QStringLiteral("--nonet --novalid --nowrite --nomkdir").split(u' ');
    const std::string base = escapeIri(withoutCredentials(withoutFragment(found.base)));
    Extracted extracted;
    for (const std::string &address : found.addresses) {
        const auto stylesheet = stylesheets.bring(address, input.page.url());
        if (!stylesheet)
            return stylesheet.error();
        tool.arguments = options + QStringList{*stylesheet, Program::fileHole};
        auto part = folder.run(tool, *source, base);
        if (!part)
            return part;
        const std::string mark = 's' + std::to_string(extracted.triples.size()) + 'x';
        for (Triple &triple : part->triples) {
            for (Term *term : {&triple.subject, &triple.object}) {
                if (term->isBlank())
                    term->text.insert(0, mark);
            }
            extracted.triples.push_back(std::move(triple));
        }
    }
    return extracted;
}

} // namespace sowl
