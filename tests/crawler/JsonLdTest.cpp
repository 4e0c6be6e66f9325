#include "crawler/harvest/BuiltIns.h"
#include "ontology/RdfFormats.h"
#include "ontology/RdfReader.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/TextRows.h"

#include <set>

using namespace sowl;

namespace {

const std::string base = "http://site.example/a/page";
const QString vocabulary = "'@context': {'@vocab': 'v:', 'xsd': 'http://www.w3.org/2001/XMLSchema#'}";

/// The tests write JSON with apostrophes.
std::string json(QString text)
{
    return text.replace(u'\'', u'"').toStdString();
}

/// Sorted, with short names, and with blank nodes numbered as they come.
QString spelled(const std::vector<Triple> &triples)
{
    Prefixes prefixes = Prefixes::standard();
    prefixes.set("s", "http://schema.org/");
    prefixes.set("site", "http://site.example/");
    std::map<std::string, size_t> blanks;
    const auto spell = [&](const Term &term) {
        if (term.isBlank())
            return '_' + std::to_string(blanks.try_emplace(term.text, blanks.size()).first->second);
        if (term.isIri())
            return prefixes.compact(term.text);
        return '\'' + term.text + '\'' + term.language + prefixes.compact(term.datatype);
    };
    QStringList lines;
    for (const Triple &triple : triples) {
        const std::string subject = spell(triple.subject);
        lines += toQt(subject + ' ' + prefixes.compact(triple.predicate) + ' ' + spell(triple.object));
    }
    lines.sort();
    return lines.join("; ");
}

struct Read
{
    QString triples;
    QStringList messages;
};

Read read(const QString &text, const std::map<std::string, QString> &contexts = {})
{
    Read result;
    JsonLdOptions options{base};
    options.warn = [&](const QString &message) { result.messages += message; };
    options.loadContext = [&](const std::string &url) -> Result<RemoteContext> {
        if (!contexts.contains(url))
            return Error{"refused"};
        return RemoteContext{url, std::make_shared<const std::string>(json("{'@context': " + contexts.at(url) + '}'))};
    };
    std::vector<Triple> triples;
    const auto keep = [&](const Triple &triple, const Term *graph) {
        triples.push_back(triple);
        if (graph)
            triples.back().predicate += "@" + graph->text;
    };
    if (const Failure failure = readJsonLd(json(text), options, keep))
        return {{}, {failure->in("f")}};
    result.triples = spelled(triples);
    return result;
}

QString script(const QString &content, const QString &type = "application/ld+json")
{
    return "<script type='" + type + "'>" + content + "</script>";
}

} // namespace

class JsonLdTest : public QObject
{
    Q_OBJECT

private slots:
    void entriesBecomeTriples_data()
    {
        addTextRows(
            {"entries", "triples", "messages"},
            {
                {"integers", "'p': [-0, 5.0, 1e3, 18446744073709551617]",
                 "v:s v:p '0'xsd:integer; v:s v:p '1000'xsd:integer; v:s v:p '18446744073709551617'xsd:integer; "
                 "v:s v:p '5'xsd:integer"},
                {"more digits than a double has", "'p': 123456789012345678901234567",
                 "v:s v:p '123456789012345678901234567'xsd:integer"},
                {"doubles", "'p': [19.99, -0.002, 1e21]",
                 "v:s v:p '-2.0E-3'xsd:double; v:s v:p '1.0E21'xsd:double; v:s v:p '1.999E1'xsd:double"},
                {"decimal", "'p': {'@value': 0.10000000000000000001, '@type': 'xsd:decimal'}",
                 "v:s v:p '0.10000000000000000001'xsd:decimal"},
                {"vanishing decimal", "'p': {'@value': 1e-99999999999, '@type': 'xsd:decimal'}",
                 "v:s v:p '0'xsd:decimal"},
                {"JSON", "'p': {'@value': {'b': 1e-7, 'a': [1.50, null]}, '@type': '@json'}",
                 "v:s v:p '{\"a\":[1.5,null],\"b\":1e-7}'rdf:JSON"},
                {"list", "'p': {'@list': [true]}", "_0 rdf:first 'true'xsd:boolean; _0 rdf:rest rdf:nil; v:s v:p _0"},
                {"reverse", "'@reverse': {'p': {'@id': '../b?c#d'}}", "site:b?c#d v:p v:s"},
                {"named graph", "'@graph': {'@id': 'v:t', 'p': 'x'}", "v:t v:p@v:s 'x'"},
                {"key twice", "'p': 'a', 'q': 'c', 'p': 'b', 'q': 'c'", "v:s v:p 'b'; v:s v:q 'c'", "“p” stands twice"},
                {"space in a link", "'p': {'@id': 'a b', 'q': {'@id': 'v:t', 'p': 'x'}}", "v:t v:p 'x'",
                 "“http://site.example/a/a b” is not a valid IRI"},
                {"brackets in a link", "'p': {'@id': '/?a[]=1|2'}", "v:s v:p site:?a%5B%5D=1%7C2"},
                {"languages", "'p': [{'@value': 'a', '@language': 'en_GB'}, {'@value': 'b', '@language': 'a b'}]",
                 "v:s v:p 'a'en-GB", "“a b” are left out"},
                {"half a character", "'p': '\\ud83d'", "", "f:1: this is not valid JSON: invalid string: surrogate"},
                {"last comma", "'p': 1,\n", "", "f:2: this is not valid JSON: unexpected '}'"},
                {"number as id", "'p': {'@id': 1}", "", "(invalid @id value)"},
            });
    }

    void entriesBecomeTriples()
    {
        QFETCH(QString, entries);
        QFETCH(QString, messages);
        const Read result = read("\uFEFF{" + vocabulary + ", '@id': 'v:s', " + entries + '}');
        QTEST(result.triples, "triples");
        COMPARE_MESSAGES(result.messages, messages);
    }

    void contextsApply_data()
    {
        addTextRows(
            {"document", "triples", "messages"},
            {
                {"none", "{'@type': 'Person', 'name': 'Ada'}", "", "“name” is left out\n“Person” is not a valid IRI"},
                {"a type's stays with its node",
                 "{'@context': {'@vocab': 'v:', 'T': {'@context': {'p': 'v:own'}}}, '@type': 'T', 'p': {'p': 'x'}}",
                 "_0 rdf:type v:T; _0 v:own _1; _1 v:p 'x'"},
                {"language map", "{'@context': {'p': {'@id': 'v:p', '@container': '@language'}}, 'p': {'cs': 'x'}}",
                 "_0 v:p 'x'cs"},
                {"protected", "{'@context': [{'@protected': true, 'p': 'v:p'}, {'p': 'v:q'}]}", "",
                 "(protected term redefinition)"},
                {"cycle", "{'@context': {'a': 'b:x', 'b': 'a:x'}}", "", "(cyclic IRI mapping)"},
                {"file", "{'@context': 'FILE:///tmp/context'}", "", "may not read a file"},
                {"schema.org",
                 "{'@context': 'https://schema.org', 'id': '#a', 'type': 'Book', 'url': '/b', 'endDate': '2020'}",
                 "site:a/page#a rdf:type s:Book; site:a/page#a s:endDate '2020's:Date; site:a/page#a s:url site:b"},
                {"schema.org in a document", "{'@context': 'https://schema.org', '@id': '', 'name': '&lt;'}",
                 "site:a/page s:name '&lt;'"},
                {"schema.org's file", "{'@context': 'http://www.schema.org/docs/jsonldcontext.json', 'name': 'x'}",
                 "_0 s:name 'x'"},
                {"not schema.org", "{'@context': 'https://schema.org.example/'}", "", "cannot be loaded: refused"},
                {"a vocabulary after schema.org", "{'@context': ['http://schema.org/', {'@vocab': 'v:'}], 'name': 'x'}",
                 "_0 v:name 'x'", "after schema.org's"},
            });
    }

    void contextsApply()
    {
        QFETCH(QString, document);
        QFETCH(QString, messages);
        const Read result = read(document);
        QTEST(result.triples, "triples");
        COMPARE_MESSAGES(result.messages, messages);
    }

    void aCachedContextIsNotLentOnceChangedOrRefused()
    {
        const QString document = "{'@context': 'c:/outer', 'p': 'x'}";
        QCOMPARE(read(document, {{"c:/outer", "'inner'"}, {"c:/inner", "{'p': 'v:a'}"}}).triples, "_0 v:a 'x'");
        QCOMPARE(read(document, {{"c:/outer", "'inner'"}, {"c:/inner", "{'p': 'v:a'}"}}).triples, "_0 v:a 'x'");
        QCOMPARE(read(document, {{"c:/outer", "'inner'"}, {"c:/inner", "{'p': 'v:b'}"}}).triples, "_0 v:b 'x'");
        COMPARE_MESSAGES(read(document, {{"c:/outer", "'inner'"}}).messages, "c:/inner cannot be loaded");
    }

    void aRelativeVocabularyFollowsEachDocument()
    {
        for (const std::string address : {"http://one.example/", "http://two.example/"}) {
            const auto context = std::make_shared<const std::string>(json("{'@context': {'@vocab': '#'}}"));
            const auto document = readRdf(json("{'@context': 'c:relative', '@id': 'v:s', 'p': 1}").c_str(), address,
                                          [&](const std::string &url) {
                                              return Result<RemoteContext>({url, context});
                                          });
            QCOMPARE(document->graph.objects(Term::iri("v:s"), address + "#p").size(), 1);
        }
    }

    void limitsHold()
    {
        COMPARE_MESSAGES(read(QString(100'000, u'[')).messages, "nested too deeply");
        QString chain;
        std::map<std::string, QString> many;
        std::map<std::string, QString> doubling{{"c:/30", "{}"}};
        for (int number = 0; number < 1000; ++number) {
            chain += QString("'t%1': 't%2:a', ").arg(number).arg(number + 1);
            many["c:/" + std::to_string(number)] = QString("'%1'").arg(number + 1);
            doubling.try_emplace("c:/" + std::to_string(number), QString("['%1', '%1']").arg(number + 1));
        }
        COMPARE_MESSAGES(read("{'@context': {" + chain + "'z': null}}").messages, "too deeply");
        COMPARE_MESSAGES(read("{'@context': 'c:/0'}", many).messages, "more than 32 other contexts");
        COMPARE_MESSAGES(read("{'@context': 'c:/0'}", doubling).messages, "more than");
        COMPARE_MESSAGES(read("{'@context': 'c:/0'}", {{"c:/0", "'0'"}}).messages, "(context overflow)");
        const QString longPrefix = "{'@context': {'a': 'v:" + QString(100'000, u'a') + "/'}, '@type': [";
        COMPARE_MESSAGES(read(longPrefix + QString("'a:b', ").repeated(10'000) + "'a:b']}").messages, "times its size");
    }

    void anyLabelCanBeWritten()
    {
        const auto document =
            readRdf(json("{'@id': '_:1 <', 'v:p': [{'@id': '_:1 >'}, {'@id': '_:'}, {}]}").c_str(), base);
        for (const char *format : {"turtle", "nquads", "rdfxml", "jsonld"}) {
            std::string text;
            const auto writer = formatNamed(format)->createWriter({}, text);
            document->graph.forEach([&](const Triple &triple) { QVERIFY(!writer->write(triple)); });
            QVERIFY(!writer->write({Term::blank("1"), "v:p", Term::blank("_1")}));
            writer->finish();
            const auto again = readRdf(text.c_str(), base);
            QVERIFY2(again, text.c_str());
            std::set<std::string> labels;
            again->graph.forEach([&](const Triple &triple) {
                labels.insert({triple.subject.text, triple.object.text});
            });
            QCOMPARE(labels.size(), 6);
        }
    }

    void scriptsOfAPage_data()
    {
        addTextRows({"page", "triples", "warnings"}, {});
        const auto row = [](const char *name, const QString &page, const QString &triples, const QString &warnings) {
            QTest::newRow(name) << page << triples << warnings;
        };
        const QString plain = "{'@id': 'v:s', 'v:p': 'x'}";
        row("type", script(plain, " Application/LD+JSON; charset=utf-8") + script("{'v:q': 1}", "application/json"),
            "v:s v:p 'x'", "");
        row("base", "<base href='/b/'>" + script("{'@id': 'c', 'v:p': 'x'}"), "site:b/c v:p 'x'", "");
        row("CDATA", script("\n//<![CDATA[\n" + plain + "\n//]]>\n"), "v:s v:p 'x'", "");
        row("comment", script("<!-- " + plain + " -->") + script(" "), "v:s v:p 'x'", "");
        row("line break", script("{'@id': 'v:s',\n'v:p': 'a\\\\\n\tb'}"), "v:s v:p 'a\\\n\tb'", "");
        row("half a character", script("{'@id': 'v:s', 'v:p': '\\ud83d\\ude00\\ud83d'}"), "v:s v:p '😀\uFFFD'",
            "block 1: a text holds half a character");
        row("blank nodes", script("{'@id': '_:a', 'v:p': {}}") + script("{'@id': '_:a', 'v:q': {}}"),
            "_0 v:p _1; _0 v:q _2", "");
        row("invalid block", script("{'v:q': 1, 'v:r': {'@id': 1}}") + script("{'v:q':\n}") + script(plain),
            "v:s v:p 'x'", "block 1 is left out: “@id”\nblock 2 is left out: line 2");
        row("commented out", script("/* " + plain + " */"), "", "block 1 is left out");
        row("in a row", script(plain + ",\n{'@id': 'v:t', 'v:p': ['y',],};"), "v:s v:p 'x'; v:t v:p 'y'", "");
        row("escaped whole", script(QString(plain).replace("'", "&quot;")), "v:s v:p 'x'", "");

        const auto item = [](const QString &entries) {
            return script("{'@context': 'https://schema.org', " + entries + '}');
        };
        row("references",
            item("'@id': '/?a&amp;copy=1', 'name': ['A \\u0026amp;amp; B', {'@value': '&eacute;', '@language': 'fr'}]"),
            "site:?a&copy=1 s:name 'A & B'; site:?a&copy=1 s:name 'é'fr", "");
        row("references in a list", item("'@id': 'v:s', 'step': {'@list': ['&#189;']}"),
            "_0 rdf:first '½'; _0 rdf:rest rdf:nil; v:s s:step _0", "");
        row("references in markup", item("'@id': 'v:s', 'text': {'@value': '&lt;', '@type': 'HTML'}"),
            "v:s s:text '&lt;'rdf:HTML", "");
        row("references under a prefix", script("{'@context': {'s': 'https://schema.org/'}, 's:name': '&lt;'}"),
            "_0 https://schema.org/name '<'", "");
        row("empty links", item("'@id': 'v:s', 'url': ' ', 'sameAs': ['', 'True', 'v:t'], 'author': {'@id': ''}"),
            "v:s s:sameAs v:t", "");
        row("empty ids", item("'@id': '', '@type': ['', 'Book'], 'author': {'id': null, '@type': '', 'name': 'A'}"),
            "_0 rdf:type s:Book; _0 s:author _1; _1 s:name 'A'", "");
        row("other vocabularies", script("{'@id': '', 'v:p': '&lt;'}"), "site:a/page v:p '&lt;'", "");
        row("spaces in links", item("'@id': ' #a b', '@type': 'Book ', 'image': ['c d.jpg', '\n/e f\n/g\u00A0']"),
            "site:a/page#a%20b rdf:type s:Book; site:a/page#a%20b s:image site:a/c%20d.jpg; "
            "site:a/page#a%20b s:image site:e%20f/g",
            "");
        row("link without its scheme", item("'sameAs': 'www.a.example/b'"), "_0 s:sameAs http://www.a.example/b", "");
        row("words for links", item("'license': 'CC BY 4.0', 'sameAs': 'http://a.example/ http://b.example/'"), "",
            "is not a valid IRI\nis not a valid IRI");
        row("vocabulary without its slash", script("{'@context': {'@vocab': 'http://schema.org'}, 'name': 'x'}"),
            "_0 s:name 'x'", "");
        row("template", "<template>" + script(plain) + "</template>", "", "");
    }

    void scriptsOfAPage()
    {
        QFETCH(QString, page);
        QFETCH(QString, warnings);
        Result<Page> parsed = Page::parse(json(page), "text/html; charset=utf-8", base, {});
        const Result<Extracted> extracted = extractJsonLd({*parsed, "text/html"});
        QVERIFY(extracted);
        QTEST(spelled(extracted->triples), "triples");
        COMPARE_MESSAGES(extracted->warnings, warnings);
    }

    void aHarvestFetchesEachContextOnce()
    {
        Crowler crowler;
        TestServer &site = crowler.site;
        site.route("/about", [](const TestServer::Request &) {
            return TestServer::Reply{"<p>", 200, {{"Link", "</c>; rel=alternate; type=\"application/ld+json\""}}};
        });
        site.serve("/c", json("{'@context': {'p': 'v:p'}}").c_str(), "application/ld+json");
        site.serve("/1", json(script("{'@context': '/about', '@id': 'v:a', 'p': 'x'}")).c_str());
        site.serve("/2", json("{'@context': '/c', '@id': 'v:b', 'p': 'x'}").c_str(), "application/json");
        site.route("/3", [](const TestServer::Request &) {
            return TestServer::Reply{
                json("{'@id': 'v:c', 'p': 'x'}").c_str(),
                200,
                {{"Content-Type", "application/json"}, {"Link", "</c>; rel=\"http://www.w3.org/ns/json-ld#context\""}}};
        });
        site.serve("/4", json("{'@id': 'v:d', 'v:p': 'no context'}").c_str(), "application/json");
        site.serve("/5", json(script("{'@context': '/gone', 'p': 'x'}")).c_str());
        QStringList arguments{"harvest", "--delay", "0", "--from", "jsonld", "--format", "ntriples"};
        for (const char *page : {"/1", "/2", "/3", "/4", "/5"})
            arguments += site.url(page);
        crowler.process.start(CROWLER, arguments);
        QCOMPARE(crowler.finish(), 1);
        QStringList lines = QString(crowler.output).split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        QCOMPARE(lines.join(u' '), "<v:a> <v:p> \"x\" . <v:b> <v:p> \"x\" . <v:c> <v:p> \"x\" .");
        COMPARE_MESSAGES(crowler.messages, "/gone cannot be loaded");
        QCOMPARE(site.requestCount("/c"), 1);
    }
};

QTEST_GUILESS_MAIN(JsonLdTest)
#include "JsonLdTest.moc"
