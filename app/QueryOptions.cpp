#include "app/QueryOptions.h"

#include "app/AccessFlags.h"
#include "app/Commands.h"
#include "app/FileChecks.h"
#include "app/NumberFlags.h"
#include "crawler/query/AnswerWriter.h"
#include "ontology/RdfWriter.h"
#include "ontology/Utf8.h"

#include <QFileInfo>

namespace sowl {
namespace {

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Tr::tr("Harvests files and addresses, and answers a SPARQL query about them.\n\n"
               "Exit status: 0 complete; 1 some sources failed, and the answer is about the rest;\n"
               "2 wrong arguments or query; 3 there is no answer."));
    parser.addPositionalArgument("QUERY", Tr::tr("The query, unless an option gives it."), "query [QUERY]");
    parser.addPositionalArgument("SOURCE", Tr::tr("An address or a file. @FILE lists them."), "SOURCE...");
    parser.addOptions({
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"query", Tr::tr("The query."), "TEXT"},
        {"query-file", Tr::tr("Read the query from this file."), "FILE"},
        {"format",
         Tr::tr("csv (the default), tsv or json. For CONSTRUCT and DESCRIBE also turtle (the default), "
                "ntriples, rdfxml or jsonld."),
         "F"},
        {{"o", "output"}, Tr::tr("Write the answer to this file, whose extension may give the format."), "FILE"},
        {"max-pages", Tr::tr("Load no more pages than this."), "N"},
    });
    HarvestFlags::addTo(parser);
    addAccessFlags(parser);
}

/// Takes the query off `words`, if it stands there.
Failure readQuery(const QCommandLineParser &parser, QStringList &words, QueryOptions &options)
{
    if (parser.values("query").size() + parser.values("query-file").size() > 1)
        return Error{Tr::tr("give only one query")};
    if (!parser.isSet("query-file")) {
        if (!parser.isSet("query") && (words.isEmpty() || QFileInfo::exists(words.front())))
            return Error{Tr::tr("the query is missing: give it first, or with --query TEXT or --query-file FILE")};
        options.query = parser.isSet("query") ? parser.value("query") : words.takeFirst();
        return {};
    }
    options.queryName = parser.value("query-file");
    QFile file(options.queryName);
    const Result<std::string> text =
        file.open(QIODevice::ReadOnly) ? decodeTextFile(file.readAll()) : Error{file.errorString()};
    if (!text)
        return Error{text.error().in(options.queryName)};
    options.query = toQt(*text);
    return {};
}

Failure readOutput(const QCommandLineParser &parser, const QStringList &sources, QueryOptions &options)
{
    const auto isKnown = [](const QString &name) { return answerFormatNamed(name) || formatNamed(name); };
    options.outputFile = parser.value("output") == u"-" ? QString() : parser.value("output");
    const QFileInfo output(options.outputFile);
    options.format = (parser.isSet("format") ? parser.value("format") : output.suffix()).toLower();
    if (!isKnown(options.format)) {
        if (parser.isSet("format"))
            return Error{Tr::tr("unknown format \"%1\"; use csv, tsv, json, turtle, ntriples, rdfxml or jsonld")
                             .arg(options.format)};
        options.format.clear();
    }
    options.files = filesReadByFlags(parser, sources);
    options.files.addInput(parser.value("query-file"), "--query-file " + parser.value("query-file"));
    return {};
}

} // namespace

Result<QueryOptions> parseQueryOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeOptions(parser);
    if (Failure failure = parseArguments(parser, arguments, "query"))
        return *failure;

    QueryOptions options;
    QStringList sources = parser.positionalArguments();
    NumberFlags numbers(parser);
    if (parser.isSet("max-pages"))
        options.crawl.mostPages = size_t(numbers.read("max-pages", 1, 1e12, 0));
    Failure failure = numbers.failure();
    if (failure || (failure = readQuery(parser, sources, options)) || (failure = readOutput(parser, sources, options))
        || (failure = options.harvest.read(parser, sources, options.sources))
        || (failure = readAccessFlags(parser, options.crawl.http)))
        return *failure;
    if (options.sources.startUrls.empty())
        return Error{Tr::tr("there is nothing to query: name addresses or files after the query")};
    options.crawl.declarations = false;
    return options;
}

} // namespace sowl
