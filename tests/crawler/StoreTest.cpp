#include "crawler/output/Store.h"
#include "ontology/Iri.h"
#include "tests/crawler/Rdf4jStandIn.h"
#include "tests/crawler/Virtuoso.h"
#include "tests/support/TextRows.h"

#include <QDir>
#include <QUrl>

#include <future>

using namespace sowl;
using namespace std::chrono_literals;

namespace {

using Graphs = Rdf4jStandIn::Graphs;
using Reply = TestServer::Reply;

const std::string ownGraph = "http://test.example/žáci?a=1&b+c%20'#";
const QStringList oldTriples{"<urn:s> <urn:p> \"old\""};
const QStringList newTriples{"<urn:s> <urn:p> \"new\""};
const Graphs before{{toQt(ownGraph), oldTriples}, {"urn:other", oldTriples}};
const Graphs after{{toQt(ownGraph), newTriples}, {"urn:other", oldTriples}};

const QByteArray logInPage = "<!DOCTYPE html><title>Gate</title><form><input name=p type='password'></form>";

Triple valued(const std::string &text, const std::string &datatype = {})
{
    return {Term::iri("urn:s"), "urn:p", Term::literal(text, datatype)};
}

/// More than any buffer on their way holds.
std::vector<Triple> manyTriples(const std::string &name)
{
    std::vector<Triple> triples;
    triples.reserve(3000);
    for (int number = 0; number < 3000; ++number)
        triples.push_back(valued(name + std::to_string(number) + std::string(400, '.')));
    return triples;
}

Store rdf4j(const Rdf4jStandIn &server)
{
    return {Store::Protocol::Rdf4j, server.url().toStdString(), "staff", ownGraph};
}

Store graphStore(const QString &url, std::optional<Credentials> credentials = {}, const std::string &graph = ownGraph)
{
    return {.url = url.toStdString(), .graph = graph, .credentials = std::move(credentials)};
}

HttpOptions quickly()
{
    return {.attempts = 3, .firstRetryPause = 1ms};
}

/// Gives the warnings, and then the failure.
QStringList deliver(const Store &store, const std::vector<Triple> &triples = {valued("new")},
                    const std::atomic<bool> *stop = nullptr)
{
    QStringList messages;
    auto sink = openStore(*store.checked(), quickly(), {[&](const QString &text) { messages << text; }, stop});
    if (!sink)
        return messages << "on opening: " + sink.error().message;
    for (const Triple &triple : triples) {
        if (const Failure failure = (*sink)->write(triple))
            return messages << failure->message;
    }
    const Failure failure = (*sink)->commit();
    return failure ? messages << failure->message : messages;
}

/// Terms that a writer and a parser could disagree on.
std::vector<Triple> awkwardTriples()
{
    std::string ascii;
    for (int code = 0; code < 128; ++code)
        ascii += char(code);
    std::vector<Triple> triples;
    for (const std::string &text : std::initializer_list<std::string>{
             ascii, "", " ", "\\", "\\u0041\\n", "\"\"\"", "a\" . # b", "\r\n", "<a> <b> .", "č😀\U0010FFFF",
             "\u0085\u00A0\u2028\u2029\uFEFF\uFFFD\uFFFE\uFFFF", std::string(70'000, 'x')})
        triples.push_back(valued(text));
    for (const char *type : {"integer", "boolean", "double", "date"}) {
        triples.push_back(valued("007", xsd(type)));
        triples.push_back(valued("no such value", xsd(type)));
    }
    triples.push_back(valued("<a", rdf("XMLLiteral")));
    for (const char *language : {"cs", "en-GB", "de-CH-1996", "x-own"})
        triples.push_back({Term::iri("urn:s"), "urn:p", Term::literal("text", {}, language)});
    for (const std::string &iri : std::initializer_list<std::string>{
             ownGraph, "http://[::1]:80/a;b=c?d=/?#e/?", "http://žluť.example/😀", "http://test.example/a/../b/./c",
             "HTTP://Test.example/%7e%C4", "mailto:a@test.example", "file:///a%20b", "urn:a.",
             escapeIri("urn:a b<\"{|}>")})
        triples.push_back({Term::iri(iri), iri, Term::literal("typed", iri)});
    for (const char *label : {"b", "0f3a", "b_1-2"})
        triples.push_back({Term::blank(label), std::string("urn:") + label, Term::blank(label)});
    return triples;
}

/// As `Rdf4jReader.java` prints it.
QByteArray spelled(const Term &term)
{
    const QByteArray text = QByteArray::fromStdString(term.text).toHex();
    if (!term.isLiteral())
        return term.isIri() ? '<' + text + '>' : QByteArray("blank");
    const std::string implied = term.language.empty() ? xsd("string") : rdf("langString");
    return text + '@' + term.language.c_str() + spelled(Term::iri(term.datatype.empty() ? implied : term.datatype));
}

QByteArrayList spelled(const std::vector<Triple> &triples, const QByteArray &graph)
{
    QByteArrayList lines;
    for (const auto &[subject, predicate, object] : triples)
        lines += spelled(subject) + ' ' + spelled(Term::iri(predicate)) + ' ' + spelled(object) + ' ' + graph;
    return lines;
}

/// What RDF4J's own parsers make of a request's body, and of an update before it.
QByteArrayList readByRdf4j(const TestServer::Request &request, const QByteArray &update = {})
{
    QStringList jars;
    const QDir folder("/usr/share/java");
    for (const QString &name : folder.entryList({"rdf4j-*.jar", "slf4j-api.jar", "slf4j-nop.jar", "commons-*.jar"}))
        jars += folder.filePath(name);
    QStringList arguments{"-cp", jars.join(u':'), RDF4J_READER, request.headers["content-type"]};
    if (!update.isEmpty())
        arguments += update.toHex();
    QProcess java;
    java.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    java.start("java", arguments);
    java.write(request.body);
    java.closeWriteChannel();
    java.waitForFinished(-1);
    return java.readAll().trimmed().split('\n');
}

/// The program, with a site whose first page has a name and a link.
struct Crowler
{
    Crowler()
    {
        site.serve("/", "<p>Ada</p><a href=/2>more</a>");
        site.serve("/2", "<p>Bob</p>");
        QFile scenario(folder.filePath("s.sowl"));
        scenario.open(QIODevice::WriteOnly);
        scenario.write(
            "{ontology: {base: 'urn:staff:'}, call-template: {name: 'init', url: '" + site.url().toUtf8()
            + "'}, templates: [{name: 'init', steps: [{command: 'paginate', selector: 'a', steps: [{command: "
              "'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p', selector: 'p'}]}]}]}]}");
    }

    /// The exit status.
    int run(const QString &arguments, const QString &password = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("CROWLER_STORE_PASSWORD");
        if (!password.isEmpty())
            environment.insert("CROWLER_STORE_PASSWORD", password);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(
            CROWLER, QProcess::splitCommand("--scenario s.sowl --delay 0 --attempts 1 --no-declarations " + arguments));
        const bool hasEnded = process.waitForFinished();
        said = process.readAll();
        return hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    TestServer site;
    QTemporaryDir folder;
    QString said;
};

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Virtuoso> m_virtuoso;

    Store inVirtuoso(const std::string &graph) const { return graphStore(m_virtuoso->url(), {{"dba", "dba"}}, graph); }
    QStringList valuesIn(const std::string &graph) const
    {
        return m_virtuoso->select("SELECT ?o { GRAPH <" + toQt(graph) + "> { ?s <urn:p> ?o } }");
    }
    QStringList leftovers() const
    {
        return m_virtuoso->select("SELECT ?g { GRAPH ?g { ?s <urn:p> ?o } FILTER CONTAINS(STR(?g), 'crowler') }");
    }

private slots:
    void initTestCase()
    {
        m_virtuoso = std::make_unique<Virtuoso>();
        QCOMPARE(m_virtuoso->failure(), "");
    }

    void cleanupTestCase() { m_virtuoso.reset(); }

    void rdf4jGetsOneTransactionAndNothingBeforeIt()
    {
        Rdf4jStandIn server(before);
        server.account = "ada:p:č";
        Store store = rdf4j(server);
        store.credentials = {"ada", "p:č"};
        auto sink = openStore(store, quickly());
        QVERIFY(sink && (*sink)->kind() == TripleSink::Kind::Store);
        for (const Triple &triple : manyTriples("unsent"))
            QVERIFY(!(*sink)->write(triple));
        sink->reset();
        QCOMPARE(server.history(), "SIZE");

        COMPARE_MESSAGES(
            deliver(store, {valued("č \"<a>\"\n"), {{Term::Kind::Blank, "b"}, "urn:p", Term::iri("urn:o")}}), "");
        QCOMPARE(server.history(), "SIZE SIZE BEGIN UPDATE ADD COMMIT");
        QCOMPARE(server.graphs()[toQt(ownGraph)],
                 QStringList({"<urn:s> <urn:p> \"č \\\"<a>\\\"\\n\"", "_:b <urn:p> <urn:o>"}));
        COMPARE_MESSAGES(deliver(store, manyTriples("large")), "");
        QCOMPARE(server.graphs()[toQt(ownGraph)].size(), 3000);
        COMPARE_MESSAGES(deliver(store, {}), "");
        QCOMPARE(server.graphs(), Graphs({{"urn:other", oldTriples}}));
    }

    void rdf4jEndsWholeWhateverFails_data()
    {
        addTextRows(
            {"step", "fault", "history", "graph", "messages"},
            {{"refused data", "ADD", "400", "BEGIN UPDATE ADD ROLLBACK", "old", "400: no luck; the graph <"},
             {"refused clearing", "UPDATE", "403", "BEGIN UPDATE ROLLBACK", "old", "is as it was"},
             {"refused commit", "COMMIT", "409", "BEGIN UPDATE ADD COMMIT ROLLBACK", "old", "is as it was"},
             {"busy", "BEGIN", "503", "BEGIN BEGIN BEGIN UPDATE ADD COMMIT", "new"},
             {"busy for good", "BEGIN", "503 always", "BEGIN BEGIN BEGIN", "old", "is as it was"},
             {"cut upload", "ADD", "cut always",
              "BEGIN UPDATE ADD ROLLBACK BEGIN UPDATE ADD ROLLBACK BEGIN UPDATE ADD ROLLBACK", "old", "is as it was"},
             {"lost answer", "COMMIT", "cut late",
              "BEGIN UPDATE ADD COMMIT ROLLBACK BEGIN UPDATE ADD COMMIT ROLLBACK BEGIN UPDATE ADD COMMIT", "new"},
             {"all answers lost", "COMMIT", "cut late always",
              "BEGIN UPDATE ADD COMMIT ROLLBACK BEGIN UPDATE ADD COMMIT ROLLBACK BEGIN UPDATE ADD COMMIT ROLLBACK",
              "new", "may be the old one or the new"},
             {"no transactions", "BEGIN", "404", "BEGIN REPLACE", "new"},
             {"another server", "BEGIN", "200", "BEGIN", "old", "no RDF4J server"},
             {"failed commit", "COMMIT", "505 late", "BEGIN UPDATE ADD COMMIT ROLLBACK", "new",
              "the old one or the new"},
             {"log-in at once", "SIZE", "200 log-in", "", "old", "on opening"},
             {"log-in at the start", "BEGIN", "200 log-in", "BEGIN", "old", "a log-in page; the graph"},
             {"log-in at clearing", "UPDATE", "200 log-in", "BEGIN UPDATE ROLLBACK", "old", "is as it was"},
             {"log-in at adding", "ADD", "200 log-in", "BEGIN UPDATE ADD ROLLBACK", "old", "is as it was"},
             {"log-in at the commit", "COMMIT", "200 log-in", "BEGIN UPDATE ADD COMMIT ROLLBACK", "old",
              "is as it was"},
             {"parse error", "ADD", "500 parser", "BEGIN UPDATE ADD ROLLBACK", "old", "is as it was"},
             {"no size", "SIZE", "404", "BEGIN UPDATE ADD COMMIT", "new", "does not answer as a store should"}});
    }

    void rdf4jEndsWholeWhateverFails()
    {
        QFETCH(const QString, step);
        QFETCH(const QString, fault);
        QFETCH(const QString, graph);
        QFETCH(const QString, messages);
        Rdf4jStandIn server(before);
        const QMap<QString, QByteArray> bodies{
            {"log-in", logInPage},
            {"parser", "Transaction handling error: org.eclipse.rdf4j.rio.RDFParseException: Expected '<' [line 1]"}};
        server.fault = {step.toUtf8(),
                        {.body = bodies.value(fault.section(u' ', 1), "no\r\nluck\x1B"),
                         .status = fault.section(u' ', 0, 0).toInt(),
                         .headers = {{"Content-Type", "text/plain"}},
                         .fault = fault.startsWith("cut") ? TestServer::Fault::HangUp : TestServer::Fault::None},
                        fault.contains("always") ? 99 : 2,
                        fault.contains("late")};
        COMPARE_MESSAGES(deliver(rdf4j(server)), messages);
        QTEST(server.history().remove("SIZE").trimmed(), "history");
        QCOMPARE(server.graphs(), graph == u"old" ? before : after);
    }

    void rdf4jIsReachedThroughAGateway_data()
    {
        addTextRows({"place"}, {{"another path", "/inner/repositories/staff/transactions"},
                                {"another repository name", "/repositories/staff-2/transactions"},
                                {"another scheme and port", "https://127.0.0.1:1/repositories/staff/transactions"}});
    }

    void rdf4jIsReachedThroughAGateway()
    {
        QFETCH(const QString, place);
        Rdf4jStandIn server(before);
        server.announcedPlace = place.toUtf8();
        COMPARE_MESSAGES(deliver(rdf4j(server)), "");
        QCOMPARE(server.history(), "SIZE BEGIN UPDATE ADD COMMIT");
        QCOMPARE(server.graphs(), after);
    }

    void rdf4jsOwnParsersReadWhatIsSent()
    {
        const std::vector<Triple> triples = awkwardTriples();
        const Rdf4jStandIn server;
        COMPARE_MESSAGES(deliver(rdf4j(server), triples), "");
        QCOMPARE(server.history(), "SIZE BEGIN UPDATE ADD COMMIT");
        const QByteArray update = QByteArray::fromPercentEncoding(server.requests().at(2).target.split('=').last());
        const QByteArray graph = spelled(Term::iri(ownGraph));
        QCOMPARE(readByRdf4j(server.requests().at(3), update), QByteArrayList{graph} + spelled(triples, graph));

        TestServer plain;
        plain.serve("/", "");
        COMPARE_MESSAGES(deliver(graphStore(plain.url()), triples), "");
        QCOMPARE(readByRdf4j(plain.requests().last()), spelled(triples, "default"));
    }

    void stoppingRollsBack()
    {
        Rdf4jStandIn server(before);
        server.fault = {"ADD", {.fault = TestServer::Fault::Stall}};
        std::atomic<bool> stop = false;
        auto messages = std::async(std::launch::async, [&] { return deliver(rdf4j(server), {valued("new")}, &stop); });
        const bool hasStalled = QTest::qWaitFor([&] { return server.history().contains("ADD"); }, 60'000);
        stop = true;
        QVERIFY(hasStalled);
        const QStringList given = messages.get();
        COMPARE_MESSAGES(given, "was stopped");
        QCOMPARE(server.history(), "SIZE BEGIN UPDATE ADD ROLLBACK");
        QCOMPARE(server.graphs(), before);
    }

    void onlyADefiniteRefusalFailsTheOpening()
    {
        Rdf4jStandIn server;
        Store store = rdf4j(server);
        store.repository = "staf";
        COMPARE_MESSAGES(deliver(store),
                         "on opening: cannot write to the store " + server.url() + ": it has no repository \"staf\"");
        server.account = "ada:right";
        COMPARE_MESSAGES(deliver(rdf4j(server)), "wants a user and a password");
        QCOMPARE(server.history(), "");

        const QString gone = TestServer().url();
        QVERIFY(deliver(graphStore(gone)).value(0).startsWith("on opening"));
        COMPARE_MESSAGES(deliver(graphStore(m_virtuoso->url(), {{"dba", "wrong"}})),
                         "on opening: cannot write to the store " + m_virtuoso->url()
                             + ": HTTP status 401: it does not accept");
    }

    void credentialsStayWithTheStore()
    {
        TestServer elsewhere;
        Rdf4jStandIn server(before);
        server.account = "ada:s3cret";
        server.announcedPlace = elsewhere.url("/rdf4j-server/repositories/staff/transactions").toUtf8();
        Store store = rdf4j(server);
        store.url = server.url().replace("//", "//ada:s3cret@").toStdString() + "/repositories/staff/";
        COMPARE_MESSAGES(deliver(store), "");
        QCOMPARE(server.graphs(), after);

        TestServer moved;
        moved.redirect("/data", elsewhere.url().toUtf8(), 307);
        moved.route("/echo", [](const auto &) { return Reply{.body = "s3cret is wrong", .status = 400}; });
        const QString said = (deliver(graphStore(moved.url("/data?key=s3cret"), {{"ada", "s3cret"}}))
                              + deliver(graphStore(moved.url("/echo"), {{"ada", "s3cret"}})))
                                 .join(u'\n');
        COMPARE_MESSAGES(said.split(u'\n'), "may fail at the end\nit redirects to\nmay fail at the end\n*** is wrong");
        QVERIFY(!said.contains("s3cret"));
        QVERIFY(elsewhere.requests().isEmpty());
    }

    void graphStoreGetsOnePut()
    {
        TestServer server;
        // Anybody may read, and a writer is not told how to log in.
        server.route("/data", [](const TestServer::Request &request) {
            const bool isKnown = request.headers["authorization"] == "Basic " + QByteArray("ada:pw").toBase64();
            return Reply{.status = request.method == "HEAD" ? 404 : isKnown ? 201 : 403};
        });
        COMPARE_MESSAGES(
            deliver(graphStore(server.url("/data?key=1"), {{"ada", "pw"}}, "urn:č#"), {valued("<a>", "urn:t")}), "");
        const TestServer::Request put = server.requests().last();
        QCOMPARE(put.method + ' ' + put.target, "PUT /data?key=1&graph=urn%3A%C4%8D%23");
        QCOMPARE(put.headers["content-type"], "text/turtle");
        QCOMPARE(put.headers["expect"], "100-continue");
        QCOMPARE(put.body, "<urn:s> <urn:p> \"\\u003Ca>\"^^<urn:t> .\n");

        server.route("/broken",
                     [](const auto &request) { return Reply{.status = request.method == "PUT" ? 500 : 200}; });
        COMPARE_MESSAGES(deliver(graphStore(server.url("/broken"), {}, "urn:g")), "may have begun to change it");
        QCOMPARE(server.requestCount("/broken?graph=urn%3Ag"), 1 + quickly().attempts);
    }

    void answerToAPut_data()
    {
        const char *unsure = "may have begun to change it";
        addTextRows(
            {"status", "body", "puts", "message"},
            {{"empty", "200", "\n", "1"},
             {"a heading", "200", "<html><head></head><body><h1>Success</h1><p>Update succeeded</p></body></html>",
              "1"},
             {"a table", "201", "<table><tr><td>Load into &lt;http://a.test/log-in&gt; -- done</table>", "1"},
             {"log-in form", "200", logInPage, "1", "a log-in page; the graph <urn:g> is as it was"},
             {"log-in by script", "200", "<title>Gate</title><script>done()</script>", "1", "a web page: Gate; check"},
             {"log-in by link", "200", "<p>Session updated. <a href=/sso>Sign in</a>", "1", unsure},
             {"maintenance", "200", "<h1>Maintenance</h1><p>We are almost done", "1", unsure},
             {"another language", "200", "<h1>Přihlaste se</h1>", "1", unsure},
             {"refused body", "400", "Parser error at line 2", "1", unsure},
             {"too large", "413", "", "1", unsure},
             {"refused type", "415", "", "1", "is as it was"},
             {"refused user", "403", "", "1", "is as it was"},
             {"throttled", "429", "", "3", "is as it was"},
             {"unavailable", "503", "syntax", "3", unsure},
             {"parse error", "500", "Parser error at line 2", "1", unsure},
             {"position", "500", "[line: 2, col: 7] Bad character in IRI", "1", unsure},
             {"bad geometry", "500", "<xmp>RDFGE: RDF box with a geometry RDF type</xmp>", "1", unsure},
             {"deadlock", "500", "<h3>Error 40001</h3><xmp>SR172: Transaction deadlocked</xmp>", "3", unsure},
             {"full disk", "500", "IOException\n at a.TurtleParser.parse(TurtleParser.java:1)", "3", unsure}});
    }

    void answerToAPut()
    {
        QFETCH(const QString, status);
        QFETCH(const QString, body);
        QFETCH(const QString, message);
        TestServer server;
        server.route("/", [&](const TestServer::Request &request) {
            return request.method == "PUT" ? Reply{body.toUtf8(), status.toInt()} : Reply{.status = 404};
        });
        COMPARE_MESSAGES(deliver(graphStore(server.url(), {}, "urn:g")), message);
        QTEST(QString::number(server.requests().size() - 1), "puts");
    }

    void aLogInPageGetsThePassword()
    {
        TestServer server;
        server.route("/", [](const TestServer::Request &request) {
            return request.headers.contains("authorization") ? Reply{.status = 204} : Reply{logInPage};
        });
        COMPARE_MESSAGES(deliver(graphStore(server.url())),
                         "(HTTP status 200: it answers with a web page)\na log-in page");
        COMPARE_MESSAGES(deliver(graphStore(server.url(), {{"ada", "pw"}})), "may fail at the end");
    }

    void virtuosoCopiesOnlyWhatItTook_data()
    {
        addTextRows({"page", "methods", "message"},
                    {{"loading", "PUT", "HEAD GET PUT DELETE", "is as it was"},
                     {"copying", "POST", "HEAD GET PUT POST DELETE", "the old one or the new"},
                     {"deleting", "DELETE", "HEAD GET PUT POST DELETE", "may stay in the store"}});
    }

    void virtuosoCopiesOnlyWhatItTook()
    {
        QFETCH(const QString, page);
        QFETCH(const QString, message);
        TestServer gateway;
        for (const char *path : {"/sparql-graph-crud", "/sparql"}) {
            gateway.route(path, [&](const TestServer::Request &request) {
                return request.method == page.toUtf8()
                           ? Reply{"<h1>Back soon</h1>"}
                           : Reply{.headers = {{"Content-Type", "application/sparql-results+json"}}};
            });
        }
        COMPARE_MESSAGES(deliver(graphStore(gateway.url("/sparql-graph-crud"))), message);
        QStringList methods;
        for (const TestServer::Request &request : gateway.requests())
            methods += request.method;
        QTEST(methods.join(u' '), "methods");
    }

    void virtuosoHoldsJustTheLastRun()
    {
        COMPARE_MESSAGES(deliver(inVirtuoso("urn:other"), {valued("other")}), "");
        COMPARE_MESSAGES(deliver(inVirtuoso(ownGraph), {valued("old")}), "");
        const std::string markup = "<html><p about='x' property='y'>č😀\\u0041\"</p>";
        const Term blank{Term::Kind::Blank, "b"};
        COMPARE_MESSAGES(
            deliver(inVirtuoso(ownGraph),
                    {valued(markup), {blank, "urn:p", Term::literal("blank")}, {Term::iri("urn:s"), "urn:q", blank}}),
            "");
        QCOMPARE(valuesIn(ownGraph), QStringList({toQt(markup), "blank"}));
        QCOMPARE(m_virtuoso->select("SELECT ?o { <urn:s> <urn:q> [ <urn:p> ?o ] }"), QStringList{"blank"});
        COMPARE_MESSAGES(deliver(inVirtuoso(ownGraph), {valued(std::string(70'000, 'a'))}), "");
        QCOMPARE(valuesIn(ownGraph), QStringList{QString(70'000, u'a')});
        COMPARE_MESSAGES(deliver(inVirtuoso(ownGraph), {}), "");
        QCOMPARE(valuesIn(ownGraph), QStringList());
        QCOMPARE(valuesIn("urn:other"), QStringList{"other"});
        QCOMPARE(leftovers(), QStringList());
    }

    void virtuosoKeepsTheGraphWhenItRefusesAValue()
    {
        COMPARE_MESSAGES(deliver(inVirtuoso("urn:kept"), {valued("old")}), "");
        const QStringList refusal = deliver(inVirtuoso("urn:kept"), {valued("new"), valued("<a", rdf("XMLLiteral"))});
        COMPARE_MESSAGES(refusal, "HTTP status 500: ");
        COMPARE_MESSAGES(refusal, "XM003");
        COMPARE_MESSAGES(deliver(graphStore(m_virtuoso->url("/sparql-graph-crud"), {}, "urn:kept")), "HTTP status 403");
        QCOMPARE(valuesIn("urn:kept"), QStringList{"old"});
        QCOMPARE(leftovers(), QStringList());
    }

    void virtuosoShowsReadersNoPart()
    {
        COMPARE_MESSAGES(deliver(inVirtuoso("urn:read"), {valued("old")}), "");
        auto messages =
            std::async(std::launch::async, [this] { return deliver(inVirtuoso("urn:read"), manyTriples("new")); });
        QStringList counts{"1"};
        for (bool isOver = false; !isOver;) {
            isOver = messages.wait_for(0s) == std::future_status::ready;
            counts += m_virtuoso->select("SELECT (COUNT(*) AS ?n) { GRAPH <urn:read> { ?s ?p ?o } }");
        }
        counts.removeDuplicates();
        COMPARE_MESSAGES(messages.get(), "");
        QCOMPARE(counts, QStringList({"1", "3000"}));
    }

    void crowlerReplacesTheBaseGraphOnlyWithAWholeRun()
    {
        Crowler crowler;
        const QString flags = "--store-user dba --graph-store " + m_virtuoso->url();
        const auto names = [this] { return m_virtuoso->select("SELECT ?o { GRAPH <urn:staff:> { ?s ?p ?o } }"); };
        QCOMPARE(crowler.run(flags, "wrong"), 3);
        QVERIFY(crowler.site.requests().isEmpty());
        QCOMPARE(crowler.run(flags, "dba"), 0);
        QCOMPARE(names(), QStringList({"Ada", "Bob"}));

        crowler.site.route("/2", [](const auto &) { return Reply{.status = 500}; });
        QCOMPARE(crowler.run(flags, "dba"), 1);
        QVERIFY2(crowler.said.contains("--allow-partial"), qPrintable(crowler.said));
        QCOMPARE(names(), QStringList({"Ada", "Bob"}));
        QCOMPARE(crowler.run(flags + " --allow-partial", "dba"), 1);
        QCOMPARE(names(), QStringList{"Ada"});
    }

    void aFileAStoreAndASiteShareOneVerdict()
    {
        Crowler crowler;
        const Rdf4jStandIn server;
        QFile scenario(crowler.folder.filePath("s.sowl"));
        QVERIFY(scenario.open(QIODevice::ReadOnly));
        const QByteArray text = scenario.readAll().replace("urn:staff:", "http://staff.example/");
        scenario.close();
        QVERIFY(scenario.open(QIODevice::WriteOnly) && scenario.write(text) > 0 && scenario.flush());
        const auto countBobs = [&] {
            int count = int(server.graphs().value("urn:g").filter("Bob").size());
            for (const char *name : {"out.nt", "www/s/index.html"}) {
                QFile file(crowler.folder.filePath(name));
                count += file.open(QIODevice::ReadOnly) && file.readAll().contains("Bob") ? 1 : 0;
            }
            return count;
        };
        const QString flags = "-o out.nt --site www --graph urn:g --repositoryId staff --sesameUrl " + server.url();
        QCOMPARE(crowler.run(flags), 0);
        QCOMPARE(countBobs(), 3);

        crowler.site.route("/2", [](const auto &) { return Reply{.status = 403}; });
        QCOMPARE(crowler.run(flags), 1);
        QVERIFY2(
            crowler.said.contains("the store and the site are NOT updated, and what was found is in out.partial.nt"),
            qPrintable(crowler.said));
        QCOMPARE(countBobs(), 3);
        QCOMPARE(crowler.run(flags + " --allow-partial"), 1);
        QCOMPARE(countBobs(), 0);
    }

    void sesameUrlWinsOverRdfDir()
    {
        Crowler crowler;
        const Rdf4jStandIn server;
        QCOMPARE(crowler.run("--rdfDir out --graph urn:g --repositoryId staff --sesameUrl " + server.url()), 0);
        QCOMPARE(server.graphs(),
                 Graphs({{"urn:g", {"<urn:staff:s> <urn:staff:p> \"Ada\"", "<urn:staff:s> <urn:staff:p> \"Bob\""}}}));
        QVERIFY(!QDir(crowler.folder.filePath("out")).exists());
    }

    void wrongFlagsAreRefused_data()
    {
        addTextRows({"flags", "message"},
                    {{"no repository", "--sesameUrl http://SITE", "needs --repositoryId"},
                     {"no server", "--repositoryId r", "needs --sesameUrl"},
                     {"two stores", "--sesameUrl http://SITE --repositoryId r --graph-store http://SITE", "keep one"},
                     {"two graphs", "--graph-store http://SITE --graph urn:a --graph urn:b", "given twice"},
                     {"format", "--graph-store http://SITE --format nquads", "is for files"},
                     {"provenance", "--graph-store http://SITE --provenance", "named graphs"},
                     {"graph alone", "--graph urn:g", "needs a store"},
                     {"relative graph", "--graph-store http://SITE --graph staff", "not a full IRI"},
                     {"bracket in graph", "--graph-store http://SITE --graph urn:a>b", "not a full IRI"},
                     {"graph in address", "--graph-store http://SITE/?graph=urn:g", "must not name a graph"},
                     {"no scheme", "--graph-store SITE/data", "starts with http"},
                     {"no password", "--graph-store http://SITE --store-user ada", "CROWLER_STORE_PASSWORD"},
                     {"two users", "--graph-store http://ada:s3cret@SITE --store-user bob", "named twice"},
                     {"slash in password", "--graph-store http://SITE/s3cret@SITE", "%2F"}});
    }

    void wrongFlagsAreRefused()
    {
        QFETCH(QString, flags);
        QFETCH(const QString, message);
        Crowler crowler;
        QCOMPARE(crowler.run(flags.replace("SITE", QUrl(crowler.site.url()).authority())), 2);
        QVERIFY2(crowler.said.contains(message) && !crowler.said.contains("s3cret"), qPrintable(crowler.said));
        QVERIFY(crowler.site.requests().isEmpty());
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "StoreTest.moc"
