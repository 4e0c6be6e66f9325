// Reads one case of a W3C suite from each line of standard input, and answers each with a line. Both are JSON.

#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/embedded/Microdata.h"
#include "crawler/query/sparql/Answer.h"
#include "crawler/query/sparql/Parse.h"
#include "ontology/RdfReader.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

using namespace sowl;

namespace {

Result<std::string> contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    return file.readAll().toStdString();
}

QJsonArray spelled(const Term &term)
{
    const char *kind = term.isIri() ? "iri" : term.isBlank() ? "blank" : "literal";
    return {kind, toQt(term.text), toQt(term.datatype), toQt(term.language)};
}

Failure runJsonLd(const QJsonObject &test, const std::string &text, const QuadSink &sink)
{
    JsonLdOptions options;
    options.base = test["base"].toString().toStdString();
    options.context = test["expandContext"].toString().toStdString();
    options.isVersion10 = test["processingMode"] == "json-ld-1.0";
    options.keepsBlankPredicates = test["produceGeneralizedRdf"].toBool();
    if (test.contains("rdfDirection")) {
        options.direction = test["rdfDirection"] == "i18n-datatype" ? JsonLdOptions::Direction::Datatype
                                                                    : JsonLdOptions::Direction::CompoundLiteral;
    }
    options.loadContext = [&](const std::string &url) -> Result<RemoteContext> {
        const Result<std::string> content =
            contentOf(toQt(url).replace(test["site"].toString(), test["folder"].toString()));
        if (!content)
            return content.error();
        return RemoteContext{url, std::make_shared<const std::string>(*content)};
    };
    return readJsonLd(text, options, sink);
}

Result<Extracted> runMicrodata(const QJsonObject &test, const Page &page)
{
    const Result<std::string> json = contentOf(test["registry"].toString());
    if (!json)
        return json.error();
    const QJsonObject entries = QJsonDocument::fromJson(QByteArray::fromStdString(*json)).object();
    std::vector<embedded::MicrodataVocabulary> registry;
    for (const QString &prefix : entries.keys()) {
        registry.push_back({prefix.toStdString()});
        const QJsonObject properties = entries[prefix]["properties"].toObject();
        for (const QString &name : properties.keys()) {
            for (const QJsonValue iri : properties[name].toObject())
                registry.back().implied.emplace(name.toStdString(), iri.toString().toStdString());
        }
    }
    Result<Extracted> extracted = embedded::readMicrodata(page, registry);
    // A rejected item gets only a warning, so that the page's other data stays.
    if (extracted && extracted->triples.empty() && !extracted->warnings.isEmpty())
        return Error{extracted->warnings.front()};
    return extracted;
}

Result<RdfDocument> documentAt(const QJsonValue &source)
{
    const Result<std::string> bytes = contentOf(source["input"].toString());
    if (!bytes)
        return bytes.error();
    return readRdf(QByteArray::fromStdString(*bytes), source["base"].toString().toStdString());
}

/// A solution is given as a blank node with its number, and with a property for each variable.
void giveAnswer(const QueryAnswer &answer, const QuadSink &sink)
{
    if (answer.kind == QueryAnswer::Kind::Truth)
        sink({Term::blank("answer"), "truth", Term::literal(answer.isTrue ? "true" : "false")}, nullptr);
    for (int number = 0; const QueryAnswer::Row &row : answer.rows) {
        if (answer.kind == QueryAnswer::Kind::Triples) {
            sink({*row[0], row[1]->text, *row[2]}, nullptr);
            continue;
        }
        const Term solution = Term::blank("solution" + std::to_string(number));
        sink({solution, "number", Term::literal(std::to_string(number++))}, nullptr);
        for (size_t column = 0; column < row.size(); ++column) {
            if (row[column])
                sink({solution, '?' + answer.variables[qsizetype(column)].toStdString(), *row[column]}, nullptr);
        }
    }
}

Failure runSparql(const QJsonObject &test, const std::string &text, const QuadSink &sink)
{
    const Result<sparql::Query> query = sparql::parseQuery(toQt(text), {}, test["base"].toString().toStdString());
    if (!query)
        return query.error();
    std::vector<Triple> triples;
    sparql::GraphNames graphs;
    for (const QJsonValue source : test["sources"].toArray()) {
        const Result<RdfDocument> document = documentAt(source);
        if (!document)
            return document.error();
        graphs[triples.size()] = source["graph"].toString().toStdString();
        const std::string scope = 'd' + std::to_string(triples.size());
        document->graph.forEach([&](Triple triple) {
            for (Term *term : {&triple.subject, &triple.object})
                term->text.insert(0, term->isBlank() ? scope : "");
            triples.push_back(std::move(triple));
        });
    }
    const Result<QueryAnswer> answer = sparql::answerQuery(*query, sparql::Dataset(triples, graphs));
    if (!answer)
        return answer.error();
    giveAnswer(*answer, sink);
    return {};
}

Failure runRdf(const QJsonObject &test, const QuadSink &sink)
{
    const Result<RdfDocument> document = documentAt(test);
    if (!document)
        return document.error();
    document->graph.forEach([&](const Triple &triple) { sink(triple, nullptr); });
    return {};
}

Failure run(const QJsonObject &test, const QuadSink &sink)
{
    const Result<std::string> bytes = contentOf(test["input"].toString());
    if (!bytes)
        return bytes.error();
    if (test["suite"] == "jsonld")
        return runJsonLd(test, *bytes, sink);
    if (test["suite"] == "sparql")
        return runSparql(test, *bytes, sink);
    if (test["suite"] == "rdf")
        return runRdf(test, sink);

    Result<Page> page = Page::parse(*bytes, "text/html; charset=utf-8", test["base"].toString().toStdString(), {});
    if (!page)
        return page.error();
    const ExtractorInput input{*page, "text/html", *bytes};
    const Result<Extracted> extracted = test["suite"] == "rdfa" ? extractRdfa(input) : runMicrodata(test, *page);
    if (!extracted)
        return extracted.error();
    for (const Triple &triple : extracted->triples)
        sink(triple, nullptr);
    return {};
}

} // namespace

int main()
{
    for (std::string line; std::getline(std::cin, line);) {
        QJsonArray quads;
        const auto keep = [&](const Triple &triple, const Term *graph) {
            const Term predicate = triple.predicate.starts_with("_:") ? Term::blank(triple.predicate.substr(2))
                                                                      : Term::iri(triple.predicate);
            QJsonArray quad{spelled(triple.subject), spelled(predicate), spelled(triple.object)};
            if (graph)
                quad.append(spelled(*graph));
            quads.append(quad);
        };
        const Failure failure = run(QJsonDocument::fromJson(QByteArray::fromStdString(line)).object(), keep);
        const QJsonObject answer = failure ? QJsonObject{{"error", failure->message}} : QJsonObject{{"quads", quads}};
        std::cout << QJsonDocument(answer).toJson(QJsonDocument::Compact).constData() << std::endl;
    }
}
