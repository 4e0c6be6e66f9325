#include "ontology/RdfReader.h"
#include "tests/support/TestServer.h"
#include "tests/support/TextRows.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/resource.h>

#include <csignal>

using namespace sowl;

namespace {

const QByteArray earlier = "# An earlier result.\n";
const QByteArray adaTriple = "<http://test.example/s> <http://test.example/name> \"Ada Č\" .\n";
const QString readNames = "{command: 'value-of', property: 'name', selector: 'p'}";

/// The program in a folder of its own, with a site and an earlier result in `out.nt`.
struct Crowler
{
    explicit Crowler(const QString &steps = readNames)
    {
        site.serve("/", "<p>Ada Č");
        write("out.nt", earlier);
        write(
            "s.sowl",
            QString(
                "{name: 'staff', ontology: {base: 'http://test.example/'}, call-template: {name: 'init', url: '%1'},\n"
                "templates: [{name: 'init', steps: [{command: 'onto-elem', about: 's', steps: [\n%2]}]}]}")
                .arg(site.url(), steps)
                .toUtf8());
        process.setWorkingDirectory(folder.path());
    }

    void write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    QByteArray read(const QString &name) const
    {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void start(const QString &arguments)
    {
        process.start(CROWLER, QProcess::splitCommand("--scenario s.sowl --delay 0 " + arguments));
    }

    /// The exit status.
    int finish()
    {
        const bool hasEnded = process.waitForFinished() || process.state() == QProcess::NotRunning;
        output = process.readAllStandardOutput();
        messages = QString::fromUtf8(process.readAllStandardError()).split(u'\n', Qt::SkipEmptyParts);
        return hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    int run(const QString &arguments)
    {
        start(arguments);
        return finish();
    }

    bool leftAllAsItWas() const
    {
        return read("out.nt") == earlier && QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 2;
    }

    TestServer site;
    QTemporaryDir folder;
    QProcess process;
    QByteArray output;
    QStringList messages;
};

} // namespace

class CrowlerTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("LANGUAGE", "en"); }

    void replacesTheFileQuietly()
    {
        Crowler crowler;
        QCOMPARE(crowler.run("-o out.nt --no-declarations --phantom /no/such/program --engine auto"), 0);
        QCOMPARE(crowler.read("out.nt"), adaTriple);
        QCOMPARE(crowler.messages, QStringList());
        QCOMPARE(crowler.output, "");
    }

    void destination_data()
    {
        addTextRows({"arguments", "file", "start"},
                    {
                        {"standard output", "", "", "@prefix"},
                        {"format", "--format ntriples", "", "<http"},
                        {"ttl", "-o a.ttl", "a.ttl", "@prefix"},
                        {"nq", "-o a.nq", "a.nq", "<http"},
                        {"rdf", "-o A.RDF", "A.RDF", "<?xml"},
                        {"format over extension", "-o a.ttl --format rdfxml", "a.ttl", "<?xml"},
                        {"folder", "--rdfDir new/rdf", "new/rdf/staff.rdf", "<?xml"},
                    });
    }

    void destination()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, file);
        QFETCH(QString, start);
        Crowler crowler;
        QCOMPARE(crowler.run(arguments), 0);
        const QByteArray written = file.isEmpty() ? crowler.output : crowler.read(file);
        QCOMPARE(written.left(start.size()), start);
        const auto document = readRdf(written, "http://elsewhere.example/");
        QVERIFY(document);
        QCOMPARE(document->graph.size(), 3U); // The ontology and the property are declared.
        QCOMPARE(document->graph.objects(Term::iri("http://test.example/s"), "http://test.example/name").at(0).text,
                 "Ada Č");
    }

    void jsonLd()
    {
        Crowler crowler;
        QCOMPARE(crowler.run("-o a.jsonld --no-declarations"), 0);
        const QJsonArray nodes{QJsonObject{{"@id", "http://test.example/s"}, {"http://test.example/name", "Ada Č"}}};
        QCOMPARE(QJsonDocument::fromJson(crowler.read("a.jsonld"))["@graph"].toArray(), nodes);
        QCOMPARE(crowler.run("--format jsonld --no-declarations"), 0);
        QCOMPARE(crowler.output, crowler.read("a.jsonld"));
    }

    void helpAndVersion()
    {
        Crowler crowler;
        QCOMPARE(crowler.run("--help"), 0);
        QVERIFY(crowler.output.contains("--max-pages"));
        QCOMPARE(crowler.run("--version"), 0);
        QCOMPARE(crowler.output, "crowler " SOWL_VERSION "\n");
    }

    void wrongArguments_data()
    {
        addTextRows({"arguments", "message"},
                    {
                        {"unknown flag", "--depth 1", "depth"},
                        {"stray word", "--set pw=two words", "belongs to no option"},
                        {"no such scenario", "--scenario none.sowl -o new.nt", "none.sowl: error: No such file"},
                        {"number", "--concurrency 0", "--concurrency takes a number from 1"},
                        {"unit", "--timeout 5s", "--timeout takes a number"},
                        {"variable", "--set name", "NAME=VALUE"},
                        {"extension", "-o out.txt", "does not tell the format"},
                        {"two destinations", "-o out.nt --rdfDir d", "two destinations"},
                        {"over the scenario", "-o ./s.sowl --format turtle", "the scenario itself"},
                        {"engine", "--engine phantom", "use auto, static or browser"},
                        {"store", "--sesameUrl u --repositoryId r", "does not have --sesameUrl"},
                        {"state", "--state d", "does not have --state"},
                    });
    }

    void wrongArguments()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        Crowler crowler;
        QCOMPARE(crowler.run(arguments), 2);
        COMPARE_MESSAGES(crowler.messages.first(1), message);
        QVERIFY(crowler.site.requests().isEmpty());
        QVERIFY(crowler.leftAllAsItWas());
    }

    void namesEveryFaultOfTheScenarioBeforeAnyRequest()
    {
        Crowler crowler("{command: 'harvest'},\n{command: 'narrow',\nselector: 'a['}");
        QCOMPARE(crowler.run("-o out.nt"), 2);
        COMPARE_MESSAGES(crowler.messages,
                         "s.sowl:3: error: this version cannot run \"harvest\"\ns.sowl:5: error: the selector \"a[\"");
        QVERIFY(crowler.site.requests().isEmpty());
        QVERIFY(crowler.leftAllAsItWas());
    }

    void failedPageGivesOneAndTheRest()
    {
        Crowler crowler(readNames + ", {command: 'call-template', name: 'init', url: 'gone'}");
        QCOMPARE(crowler.run("-o out.nt --no-declarations"), 1);
        COMPARE_MESSAGES(crowler.messages, "/gone: HTTP status 404");
        QCOMPARE(crowler.read("out.nt"), adaTriple);
    }

    void pageLimitOnlyWarns()
    {
        Crowler crowler(readNames + ", {command: 'call-template', name: 'init', url: 'gone'}");
        QCOMPARE(crowler.run("--max-pages 1"), 0);
        COMPARE_MESSAGES(crowler.messages, "warning: --max-pages left out 1 page");
    }

    void startsElsewhere()
    {
        Crowler crowler;
        crowler.write("a page.html", "<p>Bob");
        QCOMPARE(crowler.run("--url \"a page.html\""), 0);
        QVERIFY(crowler.output.contains("\"Bob\""));
        QVERIFY(crowler.site.requests().isEmpty());
    }

    void failedStartPageLeavesTheEarlierResult()
    {
        Crowler crowler;
        QCOMPARE(crowler.run("-o out.nt --url " + crowler.site.url("/gone")), 3);
        COMPARE_MESSAGES(crowler.messages, "the start page failed: HTTP status 404");
        QVERIFY(crowler.leftAllAsItWas());
    }

    void missingFolderFailsBeforeAnyRequest()
    {
        Crowler crowler;
        QCOMPARE(crowler.run("-o none/out.nt"), 3);
        COMPARE_MESSAGES(crowler.messages, "cannot write none/out.nt");
        QVERIFY(crowler.site.requests().isEmpty());
    }

    void fullDiskLeavesTheEarlierResult()
    {
        // The writing fails at the end of a small result, and in the middle of a large one.
        for (const int size : {2'000, 200'000}) {
            Crowler crowler;
            crowler.site.serve("/", "<p>" + QByteArray(size, 'x'));
            crowler.process.setChildProcessModifier([] {
                const rlimit room{1000, 1000};
                setrlimit(RLIMIT_FSIZE, &room);
            });
            QCOMPARE(crowler.run("-o out.nt"), 3);
            COMPARE_MESSAGES(crowler.messages, "cannot write out.nt");
            QVERIFY(crowler.leftAllAsItWas());
        }
    }

    void fullStandardOutputFails()
    {
        Crowler crowler;
        crowler.process.setStandardOutputFile("/dev/full", QIODevice::Append);
        QCOMPARE(crowler.run(""), 3);
        COMPARE_MESSAGES(crowler.messages, "cannot write the standard output: No space left");
    }

    void signalLeavesTheEarlierResult_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("isInline");
        QTest::newRow("Ctrl+C") << SIGINT << "false";
        QTest::newRow("kill in an inline call") << SIGTERM << "true";
    }

    void signalLeavesTheEarlierResult()
    {
        QFETCH(int, number);
        QFETCH(QString, isInline);
        Crowler crowler(readNames + ", {command: 'call-template', name: 'init', url: 'slow', inline: " + isInline
                        + "}");
        crowler.site.serve("/", "<p>" + QByteArray(200'000, 'x'));
        crowler.site.route("/slow", [](const auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        crowler.start("-o out.nt --timeout 600");
        QTRY_COMPARE_WITH_TIMEOUT(crowler.site.requestCount("/slow"), 1, 30'000);
        QCOMPARE(kill(pid_t(crowler.process.processId()), number), 0);
        QCOMPARE(crowler.finish(), 128 + number);
        QVERIFY(crowler.leftAllAsItWas());
    }

    void tripleThatRdfXmlCannotHoldFailsTheDestination()
    {
        Crowler crowler("{command: 'value-of', property: '2014', selector: 'p'}");
        QCOMPARE(crowler.run("-o out.nt --format rdfxml"), 3);
        COMPARE_MESSAGES(crowler.messages, "RDF/XML cannot hold the property <http://test.example/2014>");
        QVERIFY(crowler.leftAllAsItWas());
    }

    void secretsReachTheServerAndNothingElse()
    {
        Crowler crowler("{command: 'function', name: 'currentUrl', property: 'page'}, {command: 'call-template', name: "
                        "'init', url: 'in?u=${user}', form: {p: '${pw}'}}");
        crowler.process.setEnvironment(QProcess::systemEnvironment() << "SOWL_pw=hunter=2");
        QCOMPARE(crowler.run("--set \"user=hunter one\" --url " + crowler.site.url().replace("//", "//me:hunter3@")),
                 1);
        QCOMPARE(crowler.site.requests().last().target, "/in?u=hunter%20one");
        QCOMPARE(crowler.site.requests().last().body, "p=hunter%3D2");
        COMPARE_MESSAGES(crowler.messages, "/in?u=***: HTTP status 404");
        QVERIFY(!(crowler.messages.join(u' ') + crowler.output).contains("hunter"));
    }

    void terminalGetsAProgressLine()
    {
        QFile terminal("/dev/ptmx");
        QVERIFY(terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && unlockpt(terminal.handle()) == 0);
        QCOMPARE(fcntl(terminal.handle(), F_SETFL, O_NONBLOCK), 0);
        Crowler crowler(readNames + ", {command: 'call-template', name: 'init', url: 'slow'}");
        crowler.site.route("/slow", [](const auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        crowler.process.setStandardErrorFile(ptsname(terminal.handle()));
        crowler.start("-o out.nt --timeout 600");
        QByteArray shown;
        QTRY_VERIFY_WITH_TIMEOUT((shown += terminal.read(4096)).contains("; 1 waiting"), 30'000);
        QVERIFY(!shown.contains('\n'));
        crowler.process.terminate();
        QCOMPARE(crowler.finish(), 128 + SIGTERM);
    }

    void pagesCannotCommandTheTerminal()
    {
        Crowler crowler("{command: 'value-of', property: 'n', selector: 'p', type: 'xsd:integer'}");
        crowler.site.serve("/", "<p>a\x1B[2J");
        QCOMPARE(crowler.run(""), 0);
        COMPARE_MESSAGES(crowler.messages, "\"a [2J\" does not fit");
    }
};

QTEST_GUILESS_MAIN(CrowlerTest)
#include "CrowlerTest.moc"
