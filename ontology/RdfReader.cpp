#include "ontology/RdfReader.h"

#include "ontology/TextScan.h"
#include "ontology/Utf8.h"
#include "ontology/XmlReader.h"
#include "ontology/jsonld/Value.h"

#include <QRegularExpression>

namespace sowl {
namespace {

QRegularExpression startOf(const char *pattern)
{
    return QRegularExpression(QStringLiteral(R"(\A(?:\s|#[^\n]*+)*+(?:%1))").arg(QLatin1String(pattern)));
}

Error needsConverting(const QString &syntax)
{
    return {Tr::tr("this is %1, which cannot be read. To convert it, open it in Protégé, choose File > Save as and "
                   "then Turtle Syntax; or run “robot convert --input FILE --output ontology.ttl”")
                .arg(syntax),
            1};
}

bool isOwlXml(const QByteArray &bytes)
{
    return hasXmlRoot({bytes.data(), size_t(bytes.size())}, [](const XmlTag &root) {
        return root.name.local == "Ontology" && root.name.space == owl.iri && !root.attribute(rdf.iri, "about");
    });
}

Result<RdfDocument> readJsonLdDocument(const std::string &text, JsonLdOptions options)
{
    RdfDocument document;
    options.warn = [&](const QString &message) { document.warnings.push_back(message); };
    const auto add = [&](const Triple &triple, const Term *) { document.graph.add(triple); };
    if (const Failure failure = readJsonLd(text, options, add, &document.prefixes))
        return *failure;
    if (document.graph.size() == 0 && !document.warnings.empty() && !jsonld::hasContext(text))
        return Error{Tr::tr("this is JSON without a “@context”, and so not JSON-LD"), 1};
    return document;
}

} // namespace

RdfSyntax rdfSyntaxOf(const QByteArray &bytes)
{
    using enum RdfSyntax;
    constexpr qsizetype headSize = 16384;
    static const std::pair<RdfSyntax, QRegularExpression> starts[] = {
        {Html, startOf(R"((?i)(<\?xml[^>]*>\s*)?(<!doctype html|<html[\s>]))")},
        // An IRI holds no space, and the root element of RDF/XML cannot do without one.
        {RdfXml, startOf(R"(<[?!]|<[\w.:-]+\s)")},
        {Functional, startOf(R"((Prefix|Ontology)\s*\()")},
        {Manchester, startOf(R"((Prefix|Ontology|Class|ObjectProperty|DataProperty):\s)")},
        {JsonLd, startOf(R"((\[\s*)?\{\s*"|\[\s*\{|\[\s*\]\s*\z)")}};
    const QString head = decodeLeniently(bytes.left(headSize));
    for (const auto &[syntax, start] : starts) {
        if (head.contains(start))
            return syntax == RdfXml && isOwlXml(bytes) ? OwlXml : syntax;
    }
    return Turtle;
}

bool isMadeUpLabel(std::string_view label)
{
    return (skipPrefix(label, "b") || skipPrefix(label, "genid")) && !label.empty()
           && std::ranges::all_of(label, isDigit);
}

Result<RdfDocument> readRdf(const QByteArray &bytes, const std::string &baseIri, const LoadContext &loadContext)
{
    const RdfSyntax syntax = rdfSyntaxOf(bytes);
    switch (syntax) {
    case RdfSyntax::Html:
        return Error{Tr::tr("this is %1, which cannot be read; use the ontology's Turtle or RDF/XML file")
                         .arg(Tr::tr("a web page")),
                     1};
    case RdfSyntax::RdfXml: return readRdfXml(bytes, baseIri);
    case RdfSyntax::OwlXml: return readOwlXml(bytes, baseIri);
    case RdfSyntax::Functional: return needsConverting(Tr::tr("OWL's functional syntax"));
    case RdfSyntax::Manchester: return needsConverting(Tr::tr("OWL's Manchester syntax"));
    default: break;
    }
    const bool isJson = syntax == RdfSyntax::JsonLd;
    // A literal of Turtle may hold any character, but a NUL at the start means UTF-16 without a byte-order mark.
    const Result<std::string> text =
        decodeTextFile(bytes, !isJson && !decodeLeniently(bytes.left(8)).left(2).contains(QChar(0)));
    if (!text)
        return text.error();
    return isJson ? readJsonLdDocument(*text, {baseIri, loadContext}) : readTurtleFamily(*text, baseIri);
}

} // namespace sowl
