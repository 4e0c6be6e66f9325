#include "ontology/RdfReader.h"

#include "ontology/Utf8.h"
#include "ontology/XmlReader.h"
#include "ontology/jsonld/Value.h"

#include <QRegularExpression>

namespace sowl {
namespace {

bool startsLike(const QString &head, const char *pattern)
{
    const QString lead = QStringLiteral(R"(\A(?:\s|#[^\n]*+)*+(?:%1))").arg(QLatin1String(pattern));
    return QRegularExpression(lead).match(head).hasMatch();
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

Result<RdfDocument> readRdf(const QByteArray &bytes, const std::string &baseIri, const LoadContext &loadContext)
{
    constexpr qsizetype headSize = 16384;
    const QString head = decodeLeniently(bytes.left(headSize));
    if (startsLike(head, R"((?i)(<\?xml[^>]*>\s*)?(<!doctype html|<html[\s>]))"))
        return Error{Tr::tr("this is %1, which cannot be read; use the ontology's Turtle or RDF/XML file")
                         .arg(Tr::tr("a web page")),
                     1};
    // An IRI holds no space, and the root element of RDF/XML cannot do without one.
    if (startsLike(head, R"(<[?!]|<[\w.:-]+\s)"))
        return isOwlXml(bytes) ? readOwlXml(bytes, baseIri) : readRdfXml(bytes, baseIri);
    if (startsLike(head, R"((Prefix|Ontology)\s*\()"))
        return needsConverting(Tr::tr("OWL's functional syntax"));
    if (startsLike(head, R"((Prefix|Ontology|Class|ObjectProperty|DataProperty):\s)"))
        return needsConverting(Tr::tr("OWL's Manchester syntax"));

    const bool isJson = startsLike(head, R"((\[\s*)?\{\s*"|\[\s*\{|\[\s*\]\s*\z)");
    // A literal of Turtle may hold any character, but a NUL at the start means UTF-16 without a byte-order mark.
    const Result<std::string> text = decodeTextFile(bytes, !isJson && !head.left(2).contains(QChar(0)));
    if (!text)
        return text.error();
    if (isJson)
        return readJsonLdDocument(*text, {baseIri, loadContext});
    return readTurtleFamily(*text, baseIri);
}

} // namespace sowl
