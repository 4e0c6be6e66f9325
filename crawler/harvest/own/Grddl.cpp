#include "crawler/access/AddressRule.h"
#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/harvest/own/PlainXml.h"
#include "crawler/harvest/own/Program.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>
#include <QUrl>

#include <map>
#include <set>

namespace sowl {
namespace {

constexpr std::string_view xslt = "http://www.w3.org/1999/XSL/Transform";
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

/// libxml2 needs no space after an operator, so `1ordocument(…)` is a call too.
Failure checkCalls(const QString &attribute)
{
    static const QRegularExpression reading(QStringLiteral(R"(document\s*+\()"));
    static const QRegularExpression extension(QStringLiteral(R"((?<!:):((?:[-.\w]|[^\x00-\x7F])++)\s*+\()"));
    // Those of EXSLT that only compute.
    static const QStringList harmless =
        QStringLiteral("node-set object-type align concat decode-uri encode-uri padding replace split tokenize "
                       "difference distinct has-same-node intersection leading trailing abs highest lowest max min "
                       "power sqrt add add-duration date day-in-month duration month-in-year seconds time year")
            .split(u' ');
    if (attribute.contains(reading))
        return Error{Tr::tr("a stylesheet may not call %1").arg(QLatin1String("document()"))};
    for (const QRegularExpressionMatch &call : extension.globalMatch(attribute)) {
        if (!harmless.contains(call.captured(1)))
            return Error{Tr::tr("a stylesheet may not call %1").arg(call.captured(1) + QLatin1String("()"))};
    }
    return {};
}

Failure checkElement(const XmlTag &tag)
{
    const bool isInstruction = tag.name.space == xslt || tag.name.space.starts_with("http://exslt.org/");
    if (isInstruction && tag.name.local == "document")
        return Error{Tr::tr("a stylesheet may not write files")};
    for (const XmlAttribute &attribute : tag.attributes) {
        if (Failure failure = checkCalls(toQt(attribute.value)))
            return failure;
    }
    return {};
}

/// Brings XSLT 1.0 from the web to a folder, in a form that can reach nothing but the document that it is run on.
///
/// `xsltproc` can be told not to write and not to use the network, but not to leave local files unread. XSLT reads
/// through its parser, through `xsl:include` and `xsl:import`, and through `document()`. So each stylesheet is written
/// anew as plain XML, those that it names are fetched here, and the function is refused. Its name can only stand in an
/// attribute, as long as no extension evaluates a text; therefore only listed extensions are let through.
class Stylesheets
{
public:
    static constexpr size_t most = 20; ///< For one document.

    Stylesheets(const ProgramFolder &folder, Fetch fetch) : m_folder(folder), m_fetch(std::move(fetch)) {}

    /// The path of the copy. `namedBy` is the address of the document or stylesheet that asks for it.
    Result<QString> bring(const std::string &address, const std::string &namedBy)
    {
        const auto refuse = [&](const Error &error) {
            return Error{error.in(toQt(withoutCredentials(address))), 0, reason::extractor};
        };
        if (!isWebUrl(address) && !(isFileUrl(address) && isFileUrl(namedBy)))
            return refuse({Tr::tr("a stylesheet is not loaded from there")});
        if (const auto known = m_names.find(address); known != m_names.end())
            return m_folder.pathOf(known->second);
        if (m_names.size() >= most)
            return refuse({Tr::tr("a document may use at most %1 stylesheets").arg(most)});
        const QString name = m_names[address] = QStringLiteral("stylesheet-%1").arg(m_names.size() + 1);

        const DownloadPtr loaded =
            m_fetch({.url = std::string(withoutFragment(address)), .ledFrom = leaderOf(namedBy)});
        if (loaded->failure || loaded->isOverLimit)
            return refuse(loaded->failure.value_or(Error{Tr::tr("the limit on pages was reached")}));
        const auto text = confinedCopyOf(*loaded);
        if (!text)
            return refuse(text.error());
        if (const Failure failure = m_folder.put(name, *text))
            return Error{failure->message, 0, reason::extractor};
        return m_folder.pathOf(name);
    }

private:
    Result<std::string> confinedCopyOf(const Download &stylesheet)
    {
        std::string copyUrl;
        XmlAttribute linkToCopy{{.local = "href"}};
        return plainXmlOf(stylesheet.body, XmlEncoding::Declared, [&](XmlTag &tag) -> Failure {
            // In any namespace, so that nothing depends on two parsers agreeing about that.
            if (!isOneOf(tag.name.local, {"include", "import"}) || !tag.attribute("href"))
                return checkElement(tag);
            const std::string link(*tag.attribute("href"));
            const auto copy = bring(resolveUrl(link, stylesheet.url).value_or(link), stylesheet.url);
            if (!copy)
                return copy.error();
            // An absolute address, since `xml:base` would move any other.
            copyUrl = QUrl::fromLocalFile(*copy).toEncoded().toStdString();
            linkToCopy.value = copyUrl;
            tag.attributes = {&linkToCopy, 1};
            return {};
        });
    }

    const ProgramFolder &m_folder;
    Fetch m_fetch;
    std::map<std::string, QString> m_names;
};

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
