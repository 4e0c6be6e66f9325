#include "tests/crawler/Crowler.h"
#include "ontology/RdfReader.h"
#include "tests/support/TextRows.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <csignal>

using namespace sowl;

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

    void eachCommandHasItsOwnHelp()
    {
        Crowler crowler;
        QCOMPARE(crowler.run("status --help"), 0);
        QVERIFY(crowler.output.startsWith("Usage: crowler status") && !crowler.output.contains("--delay"));
        QCOMPARE(crowler.run("harvest --help"), 0);
        QVERIFY(crowler.output.contains("\nLimits:\n  --max-pages N") && !crowler.output.contains("--scenario"));
        QVERIFY(crowler.output.simplified().contains("The largest document, unpacked. Default: 64."));
        QCOMPARE(crowler.run("ping-server --help"), 0);
        QVERIFY(crowler.output.simplified().contains("The largest document, unpacked. Default: 16."));
    }

    void theManualListsEachFlagOnce()
    {
        const auto completionsOf = [](const QStringList &words) {
            QProcess program;
            program.start(CROWLER, QStringList("--complete") + words);
            program.waitForFinished();
            return QString(program.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
        };
        QStringList flags = completionsOf({"-"});
        for (const QString &command : completionsOf({""}))
            flags += completionsOf({command, "-"});
        flags.removeDuplicates();
        flags.sort();
        QFile manual(FIXTURES "/../../docs/reference/flags.md");
        QVERIFY(manual.open(QFile::ReadOnly));
        QStringList rows;
        for (const QRegularExpressionMatch &row :
             QRegularExpression("\n\\| `(--[\\w-]+)").globalMatch(manual.readAll()))
            rows += row.captured(1);
        rows.sort();
        QCOMPARE(rows, flags);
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
                        {"over the scenario", "-o ./s.sowl --format turtle", "name the same file"},
                        {"engine", "--engine phantom", "one of auto, static, browser"},
                        {"store", "--sesameUrl u --repositoryId r", "must be a valid one"},
                        {"changes alone", "--changes c.rdfp", "--changes needs --state"},
                        {"offline alone", "--offline", "--offline needs --state"},
                        {"offline at first", "--offline --state d", "there is no folder d"},
                        {"one file twice", "-o out.nt --report ./out.nt", "name the same file"},
                        {"report over the scenario", "--report s.sowl", "name the same file"},
                        {"provenance", "-o out.nt --provenance", "N-Quads, TriG or JSON-LD"},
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
        Crowler crowler("{command: 'harvest', from: 'all'},\n{command: 'narrow',\nselector: 'a['}");
        QCOMPARE(crowler.run("-o out.nt"), 2);
        COMPARE_MESSAGES(crowler.messages,
                         "s.sowl:3: error: a harvest cannot take \"all\"\ns.sowl:5: error: the selector \"a[\"");
        QVERIFY(crowler.site.requests().isEmpty());
        QVERIFY(crowler.leftAllAsItWas());
    }

    void checkRequestsAndWritesNothing()
    {
        Crowler crowler("{command: 'call-template', name: 'init', url: 'in', form: {p: '${pw}'}}");
        QCOMPARE(crowler.run("check -o out.nt --state d"), 0);
        COMPARE_MESSAGES(crowler.messages, "a run will need a value for the variable \"pw\"\ns.sowl: no errors");
        QVERIFY(crowler.site.requests().isEmpty());
        QVERIFY(crowler.leftAllAsItWas() && !QFile::exists(crowler.folder.filePath("d")));

        crowler.write("bad.sowl", "{templates: [{name: 'a', steps: [{command: 'harvest', from: 'all'}]}]}");
        crowler.process.start(CROWLER, {"check", "bad.sowl"});
        QCOMPARE(crowler.finish(), 2);
        QVERIFY(crowler.messages.join(u'\n').contains("bad.sowl:1: error: a harvest cannot take \"all\""));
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
            COMPARE_MESSAGES(crowler.messages, "cannot write out.nt: File too large");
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

    void diskThatFailsLateLeavesTheEarlierResult()
    {
        Crowler crowler;
        crowler.process.setChildProcessModifier([] {
            std::array<sock_filter, 4> rules{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                              BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fdatasync, 0, 1),
                                              BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSPC),
                                              BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
            const sock_fprog filter{rules.size(), rules.data()};
            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
        });
        QCOMPARE(crowler.run("-o out.nt"), 3);
        COMPARE_MESSAGES(crowler.messages, "cannot write out.nt: No space left");
        QVERIFY(crowler.leftAllAsItWas());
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

    void signalEndsTheConverter()
    {
        Crowler crowler;
        QFile workbook(FIXTURES "/workbooks/libreoffice/towns.ods");
        QVERIFY(workbook.open(QIODevice::ReadOnly));
        crowler.site.serve("/", workbook.readAll(), "application/octet-stream");
        const QByteArray idFile = crowler.folder.filePath("id").toUtf8();
        crowler.write("ssconvert", "#!/bin/sh\necho $$ > '" + idFile + "'\nexec /usr/bin/tail -f /dev/null\n");
        QVERIFY(QFile::setPermissions(crowler.folder.filePath("ssconvert"), QFile::ReadOwner | QFile::ExeOwner));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", crowler.folder.path());
        crowler.process.setProcessEnvironment(environment);
        crowler.start("-o out.nt");
        QTRY_VERIFY_WITH_TIMEOUT(crowler.read("id").endsWith('\n'), 30'000);
        crowler.process.terminate();
        QCOMPARE(crowler.finish(), 128 + SIGTERM);
        QVERIFY(!QFile::exists("/proc/" + crowler.read("id").trimmed()));
        QCOMPARE(crowler.read("out.nt"), earlier);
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
