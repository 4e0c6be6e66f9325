#include <QtGlobal> // moc cannot read <compare> before it.

#include "crawler/access/Loader.h"
#include "crawler/harvest/own/ExtractorSettings.h"
#include "crawler/plan/Plan.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "tests/support/TestServer.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace sowl;

namespace {

const QString shippedOrder = "rdf links rdfa microdata jsonld metadata feed -grddl -exiftool";
const QByteArray names = "{templates: [{name: 'init', steps: [{command: 'onto-elem', typeof: 'Thing'}]}],\n"
                         "call-template: {name: 'init'}}";

/// A folder of settings, and a site for stylesheets.
struct Bench
{
    QString write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

    QByteArray read(const QString &name) const
    {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    Result<std::shared_ptr<const Extractors>> load(const QString &entries) const
    {
        return loadExtractors(write("x.json", "{extractors: [\n" + entries.toUtf8() + "]}"));
    }

    /// The names, with a minus before those that are off; or the error.
    QString order(const QString &entries) const
    {
        const auto all = load(entries);
        if (!all)
            return QString(all.error().message).remove(folder.path() + '/');
        QStringList listed;
        for (const Extractor &extractor : (*all)->inOrder)
            listed += (extractor.isEnabled ? "" : "-") + toQt(extractor.name);
        return listed.join(' ');
    }

    /// Runs the one entry on a document. Gives its triples as sorted lines, or its error.
    QString run(const QString &entry, const QByteArray &bytes, const std::string &type = "text/plain",
                const std::string &address = "http://doc.example/a")
    {
        const auto all = load(entry);
        if (!all)
            return all.error().message;
        const auto extractor = std::ranges::find_if(
            (*all)->inOrder, [&](const Extractor &one) { return !one.isBuiltIn && one.matches(type, address); });
        if (extractor == (*all)->inOrder.end())
            return "no match";
        const std::string body = bytes.toStdString();
        Page page = type == "text/html"
                        ? std::move(*Page::parse(body, type, address, {}))
                        : Page(DocumentBuilder().finish(false), address, "UTF-8", false, DocumentKind::Other);
        const auto fetch = [this](const Request &request) { return loader.loadAgain(request, stop); };
        const auto extracted = extractor->run({page, type, body, fetch, &stop});
        if (!extracted)
            return toQt(extracted.error().reason) + ": " + extracted.error().message;
        QStringList lines = extracted->warnings;
        for (const Triple &triple : extracted->triples)
            lines += toQt(triple.subject.text + ' ' + triple.predicate + ' ' + triple.object.text);
        lines.sort();
        return lines.join('\n');
    }

    QString runScript(const QByteArray &script, const QString &more = {}, const QString &arguments = {})
    {
        write("script", script);
        return run("{name: 'mine', program: ['sh', 'script', " + arguments + "], " + more + '}', "Žluť", "text/plain",
                   "http://ann:secret@doc.example/-a.txt?b=$(c)");
    }

    QString glean(const QByteArray &document, const std::string &type = "text/html")
    {
        return run("{name: 'grddl', enabled: true}", document, type, site.url("/doc").toStdString())
            .remove(site.url(""));
    }

    QTemporaryDir folder;
    TestServer site;
    Loader loader{{.delay = {}, .obeysRobots = false}};
    std::atomic<bool> stop = false;
};

bool isAlive(const QByteArray &id)
{
    QFile status("/proc/" + id.trimmed() + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

QByteArray stylesheet(const QByteArray &content, const QByteArray &top = {})
{
    return "<x:stylesheet version='1.0' xmlns:x='http://www.w3.org/1999/XSL/Transform' xmlns:e='urn:e:' "
           "xmlns:h='http://www.w3.org/1999/xhtml' xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
           "xmlns:dyn='http://exslt.org/dynamic' xmlns:s='http://icl.com/saxon' xmlns:c='http://exslt.org/common' "
           "xmlns:str='http://exslt.org/strings' extension-element-prefixes='c'>"
           + top + "<x:template match='/'><rdf:RDF><rdf:Description rdf:about=''><e:p>" + content
           + "</e:p></rdf:Description></rdf:RDF></x:template></x:stylesheet>";
}

QByteArray valueOf(const QByteArray &expression)
{
    return stylesheet("<x:value-of select=\"" + expression + "\"/>");
}

const QByteArray head = "<head profile='urn:x http://www.w3.org/2003/g/data-view'>";
const QByteArray linkedPage = head + "<link rel=transformation href=t.xsl><p>Ada";
const QByteArray rootAttributes = " xmlns:g='http://www.w3.org/2003/g/data-view#' g:transformation='t.xsl'>";

} // namespace

class ExtractorsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsSettings_data();
    void readsSettings();
    void warnsOfUnknownKeysAndKeepsThem();
    void findsTheUsualFile();
    void settingsOfVersionOneOpenWhole();
    void matchesByTypeAndAddress();
    void compilesScenarios();
    void runsPrograms_data();
    void runsPrograms();
    void leavesNothingBehind_data();
    void leavesNothingBehind();
    void readsTagsWithExifTool();
    void gleans_data();
    void gleans();
    void confinesStylesheets_data();
    void confinesStylesheets();
};

void ExtractorsTest::readsSettings_data()
{
    QTest::addColumn<QString>("entries");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QString &entries, const QString &expected) {
        QTest::newRow(name) << entries << expected;
    };
    row("none", "", shippedOrder);
    row("one on", "{name: 'exiftool', enabled: true}", "rdf links rdfa microdata jsonld metadata feed -grddl exiftool");
    row("two swapped", "{name: 'jsonld'}, {name: 'rdfa', enabled: false}",
        "rdf links jsonld microdata -rdfa metadata feed -grddl -exiftool");
    row("own", "{name: 'a', program: 'cat'}, {name: 'feed'}, {name: 'b', program: ['cat']}",
        "a rdf links rdfa microdata jsonld metadata feed b -grddl -exiftool");
    row("missing, but off", "{name: 'a', program: 'no-such', enabled: false}", shippedOrder);
    row("missing", "{name: 'a',\nprogram: 'no-such'}",
        R"(x.json:3: the program "no-such" is not installed; install it, or switch this extractor off)");
    row("command line", "{name: 'a', program: 'cat -n'}",
        R"(x.json:2: there is no program "cat -n"; give it and each argument as a text of its own)");
    row("not executable", "{name: 'a', program: './x.json'}", R"(x.json:2: the file "./x.json" is not executable)");
    row("misspelt name", "{name: 'ExifTool'}",
        R"(x.json:2: "ExifTool" is not shipped, and has no "scenario" or "program"; did you mean "exiftool"?)");
    row("twice", "{name: 'rdf'},\n{name: 'rdf'}", R"(x.json:3: two extractors are named "rdf")");
    row("taken", "{name: 'rdf', program: 'cat'}",
        R"(x.json:2: "rdf" is the name of a shipped extractor; give yours another)");
    row("flag", "{name: 'rdf', enabled: 'no'}", R"(x.json:2: "enabled" must be true or false)");
    row("number", "{name: 'grddl', timeout: 0}", R"(x.json:2: "timeout" must be a number above 0, and at most 100000)");
    row("extension", "{name: 'rdf', types: 'pdf'}",
        R"(x.json:2: "pdf" is no media type; write it like application/pdf or image/*)");
    row("group", "{name: 'a', scenario: 's', second-pass: true, url: 'a', address: '$1'}",
        R"(x.json:2: the "url" pattern has no group for $1)");
    row("address in a command", "{name: 'a', program: ['sh', '-c', 'echo {url}']}",
        "x.json:2: {url} must be a whole argument, so that an address cannot be taken for a command; a script finds it "
        "in the variable DOCUMENT_URL");
    row("syntax", "{name 'a'}", "x.json:2: a colon is missing before 'a'}]}");
}

void ExtractorsTest::readsSettings()
{
    QFETCH(QString, entries);
    QTEST(Bench().order(entries), "expected");
}

void ExtractorsTest::warnsOfUnknownKeysAndKeepsThem()
{
    const Bench bench;
    const QByteArray text = "{mine: 1, /* why */ extractors: [\n{name: 'feed', enabeld: false}]}";
    const QString file = bench.write("x.json", text);
    QCOMPARE((*loadExtractors(file))->warnings.last(), file + R"(:2: unknown key "enabeld"; did you mean "enabled"?)");

    const auto settings = ExtractorSettings::read(file);
    std::vector<Json> entries = settings->entries();
    std::ranges::reverse(entries);
    QVERIFY(!settings->save(entries));
    QVERIFY(ExtractorSettings::read(file)->entries() == entries);
    QCOMPARE(ExtractorSettings::read(file)->warnings().size(), 2);
    QCOMPARE(bench.read("x.json.bak"), text);
}

void ExtractorsTest::settingsOfVersionOneOpenWhole()
{
    const auto all = loadExtractors(FIXTURES "/extractors/v1/extractors.json");
    QVERIFY(all);
    QCOMPARE((*all)->warnings, QStringList());
    const auto named = [&](const char *name) { return *std::ranges::find((*all)->inOrder, name, &Extractor::name); };
    QCOMPARE((*all)->inOrder.size(), 12U);
    QVERIFY(named("shop").isLast && named("shop").matches("text/html", "https://shop.example/item/1"));
    QVERIFY(!named("metadata").isEnabled);
    QCOMPARE(named("towns").secondPassAddress.value_or(""), "https://towns.example/page/$1");
    QVERIFY(named("copy").matches("application/marc", "file:///a") && !named("copy").matches("text/html", "file:///a"));
}

void ExtractorsTest::findsTheUsualFile()
{
    const Bench bench;
    qputenv("XDG_CONFIG_HOME", bench.folder.path().toUtf8());
    QVERIFY((*loadExtractors())->identity == shippedExtractors()->identity);
    QVERIFY(!loadExtractors(bench.folder.filePath("named.json")));
    QVERIFY(!ExtractorSettings::read()->save({{{"name", "rdf"}, {"enabled", false}}}));
    QVERIFY(!bench.read("SOWL/extractors.json").isEmpty());
    QVERIFY(!(*loadExtractors())->inOrder.front().isEnabled);
    QVERIFY((*loadExtractors())->identity != shippedExtractors()->identity);
}

void ExtractorsTest::matchesByTypeAndAddress()
{
    const auto all = *Bench().load("{name: 'a', program: 'cat', types: ['Image/*', '*+xml', 'text/csv'], url: '/a/'}");
    const Extractor &own = all->inOrder.front();
    for (const char *type : {"image/png", "application/atom+xml", "text/csv"})
        QVERIFY(own.matches(type, "http://e.example/a/b"));
    QVERIFY(!own.matches("text/csv2", "http://e.example/a/b"));
    QVERIFY(!own.matches("image/png", "http://e.example/b"));
    QVERIFY(!own.isBuiltIn && !own.isLast);
    QVERIFY(all->inOrder[1].isBuiltIn && all->inOrder[1].isLast);
    QVERIFY(!all->inOrder.back().matches("image/png", "http://e.example/a"));
}

void ExtractorsTest::compilesScenarios()
{
    const Bench bench;
    const QString entry = "{name: 'a', scenario: 's.sowl'}";
    bench.write("s.sowl", names);
    QCOMPARE(bench.order(entry), "a " + shippedOrder);
    const auto first = *bench.load(entry);
    QVERIFY(first->inOrder[0].scenario->templates[0].engine == Engine::Static);
    QVERIFY(!first->inOrder[0].secondPassAddress);
    const auto second = *bench.load("{name: 'a', scenario: 's.sowl', second-pass: true, url: 'a'}");
    QVERIFY(second->inOrder[0].secondPassAddress == "$0");

    bench.write("s.sowl", QByteArray(names).replace("Thing", "Other"));
    QVERIFY((*bench.load(entry))->identity != first->identity);
    bench.write("s.sowl", QByteArray(names).replace("Thing", "no:Thing"));
    QVERIFY(bench.order(entry).startsWith("x.json:2: s.sowl:1: "));
    bench.write("s.sowl", QByteArray(names).replace("steps", "engine: 'browser', steps"));
    QVERIFY(bench.order(entry).contains("needs the browser"));
}

void ExtractorsTest::runsPrograms_data()
{
    QTest::addColumn<QString>("script");
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("expected");
    const QString address = "http://doc.example/-a.txt?b=$(c)";
    const auto says = [&](const char *name, const QString &value, const QString &arguments, const QString &expected) {
        QTest::newRow(name) << "echo \"<> <urn:p> '" + value + "' .\"" << arguments << address + " urn:p " + expected;
    };
    const auto fails = [](const char *name, const QString &script, const QString &expected) {
        QTest::newRow(name) << script << QString() << "extractor: " + expected;
    };
    says("standard input", "$(cat)", "", "Žluť");
    says("file", "$(cat $1) ${1##*/} $(stat -c %a ${1%/*})$(cat)", "'{file}'", "Žluť document.txt 700");
    says("address", "$1 $DOCUMENT_URL $DOCUMENT_TYPE", "'{url}'", address + ' ' + address + " text/plain");
    says("no shell", "$1", "'$HOME; *'", "$HOME; *");
    says("no secrets", "$SOWL_token$CROWLER_PASSWORD.", "", ".");
    QTest::newRow("nothing") << "echo" << QString() << QString();
    fails("status", "printf 'a\\033\\nb\\nc\\nd\\n' >&2; exit 3", "it ended with status 3; it said: a / b / c");
    fails("crash", "kill -9 $$", "it crashed");
    fails("flood", "exec yes", "it wrote more than 1 MB, which is its \"max-output\"");
    fails("half valid", "echo '<a> <b> <c> .'; echo '<a> <b> .'", "it wrote invalid RDF: output:2: ");
}

void ExtractorsTest::runsPrograms()
{
    QFETCH(QString, script);
    QFETCH(QString, arguments);
    QFETCH(QString, expected);
    qputenv("SOWL_token", "t");
    qputenv("CROWLER_PASSWORD", "p");
    const QString result = Bench().runScript(script.toUtf8(), "max-output: 1", arguments);
    QCOMPARE(expected.endsWith(": ") ? result.left(expected.size()) : result, expected);
}

void ExtractorsTest::leavesNothingBehind_data()
{
    QTest::addColumn<QString>("ending");
    QTest::addColumn<QString>("limit");
    QTest::addColumn<QString>("expected");
    QTest::newRow("done") << ""
                          << ""
                          << "";
    QTest::newRow("slow") << "wait"
                          << "timeout: 2"
                          << "extractor: it took more than 2 s, which is its \"timeout\"";
    QTest::newRow("stopped") << "touch stop; wait"
                             << ""
                             << "extractor: it was stopped";
}

void ExtractorsTest::leavesNothingBehind()
{
    QFETCH(QString, ending);
    QFETCH(QString, limit);
    Bench bench;
    const std::jthread stopper([&](const std::stop_token &end) {
        for (; !end.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(10)))
            bench.stop = QFile::exists(bench.folder.filePath("stop"));
    });
    QTEST(bench.runScript("sleep 200 & echo $! > child; printf %s $1 > input; " + ending.toUtf8(), limit, "'{file}'"),
          "expected");
    QVERIFY(bench.read("child").trimmed().toInt() > 0);
    QTRY_VERIFY(!isAlive(bench.read("child")));
    QVERIFY(!QFileInfo(bench.read("input")).dir().exists());
}

void ExtractorsTest::readsTagsWithExifTool()
{
    QFile file(FIXTURES "/extractors/photo.jpg");
    QVERIFY(file.open(QIODevice::ReadOnly));
    const QByteArray photo = file.readAll();
    const auto read = [](const QByteArray &bytes) {
        return Bench().run("{name: 'exiftool', enabled: true}", bytes, "image/jpeg");
    };
    const QString tags = read(photo);
    QVERIFY2(tags.contains("http://doc.example/a http://ns.exiftool.org/EXIF/IFD0/1.0/Artist Žofie <N>"),
             qPrintable(tags));
    for (const char *trace : {"file:", "/System/", "ExifTool", "toolkit", "Binary data"})
        QVERIFY2(!tags.contains(trace), trace);
    QCOMPARE(read(photo), tags);
    QVERIFY(read(photo.left(100)).startsWith("ExifTool: JPEG format error"));
    QVERIFY(read(QByteArray(99, '\1')).startsWith("extractor: "));
}

void ExtractorsTest::gleans_data()
{
    QTest::addColumn<QByteArray>("document");
    QTest::addColumn<QByteArray>("sheet");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QByteArray &document, const QByteArray &sheet, const QString &value) {
        QTest::newRow(name) << document << sheet << value;
    };
    const QByteArray paragraph = valueOf("//h:p");
    row("link", linkedPage + " &amp; <b o:x=1 1=2>Žo</b><o:p>&nbsp;\1", paragraph, "/doc urn:e:p Ada & Žo\u00A0 ");
    row("anchor and base", head + "<base href='/b/'><p>Ada</p><a rel='me transformation' href='../t.xsl'>", paragraph,
        "/b/ urn:e:p Ada");
    row("no profile", "<link rel=transformation href=t.xsl><p>Ada", paragraph, "");
    row("well formed",
        "<html xmlns='http://www.w3.org/1999/xhtml'" + rootAttributes + "<table><tr><td>1</td></tr></table></html>",
        valueOf("//h:table/h:tr"), "/doc urn:e:p 1");
    row("root", "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY n 'Ada'>]><a" + rootAttributes + "&n;<![CDATA[<]]></a>",
        valueOf("/a"), "/doc urn:e:p Ada<");
    row("extension", linkedPage, valueOf("str:tokenize(//h:p/self::node(), 'd')[2]"), "/doc urn:e:p a");
    row("import", linkedPage, stylesheet("<x:value-of select='$v'/>", "<x:import href='lib/v.xsl'/>"),
        "/doc urn:e:p imported");
    row("broken", linkedPage, "<a>\n</b>", "extractor: /t.xsl:2: Opening and ending tag mismatch: a line 1 and b");
}

void ExtractorsTest::gleans()
{
    QFETCH(QByteArray, document);
    QFETCH(QByteArray, sheet);
    Bench bench;
    bench.site.serve("/t.xsl", sheet, "text/xsl");
    bench.site.serve("/lib/v.xsl", stylesheet("", "<x:variable name='v'>imported</x:variable>"), "text/xsl");
    QTEST(bench.glean(document, document.startsWith("<?xml") ? "application/xml" : "text/html"), "expected");
}

/// `FILE` and `SITE` stand for a file and a page that must stay unread, and `NEW` for a file that must not be made.
void ExtractorsTest::confinesStylesheets_data()
{
    QTest::addColumn<QByteArray>("document");
    QTest::addColumn<QByteArray>("sheet");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QByteArray &sheet, const QString &expected,
                        const QByteArray &document = linkedPage) {
        QTest::newRow(name) << document << sheet << expected;
    };
    const QString noDocument = "may not call document()";
    row("document", valueOf("document('FILE')"), noDocument);
    row("document on the web", valueOf("document ('SITE')"), noDocument);
    row("character reference", valueOf("d&#111;cument&#10;('FILE')"), noDocument);
    row("after an operator", valueOf("0ordocument('FILE')"), noDocument);
    row("value template", stylesheet("<e:q e:r=\"{document('FILE')}\"/>"), noDocument);
    row("own entity", "<!DOCTYPE s [<!ENTITY d 'docu'>]>" + valueOf("&d;ment('FILE')"), noDocument);
    row("default attribute",
        "<!DOCTYPE s [<!ATTLIST x:value-of select CDATA \"document('FILE')\">]>" + stylesheet("<x:value-of/>"),
        noDocument);
    row("evaluate", valueOf("dyn:evaluate(/*/@code)"), "may not call evaluate()");
    row("map", valueOf("dyn:map (/, /*/@code)"), "may not call map()");
    row("Saxon", valueOf("s:eval(s:expression(/*/@code))"), "may not call eval()");
    row("include", stylesheet("", "<x:include href='FILE'/>"), "not loaded from there");
    row("include by a default namespace",
        "<!DOCTYPE s [<!ATTLIST include xmlns CDATA 'http://www.w3.org/1999/XSL/Transform'>]>"
            + stylesheet("", "<include href='FILE'/>"),
        "not loaded from there");
    row("import that reads", stylesheet("", "<x:import href='reader.xsl'/>"), noDocument);
    row("import of itself", stylesheet("", "<x:import href='t.xsl'/>"), "it ended with status");
    row("external entity", "<!DOCTYPE s [<!ENTITY e SYSTEM 'FILE'>]>" + stylesheet("&e;"),
        "is not defined in the document itself");
    row("external DTD", "<!DOCTYPE s SYSTEM 'SITE'>" + stylesheet("&e;"), "is not defined in the document itself");
    row("instruction", "<?xml-stylesheet type='text/xsl' href='FILE'?>" + stylesheet("plain"), "urn:e:p plain");
    row("write", stylesheet("<c:document href='NEW'>a</c:document>"), "may not write files");
    row("local stylesheet", "", "not loaded from there", head + "<link rel=transformation href='FILE'>");
    row("source's entity", valueOf("/"), "is not defined in the document itself",
        "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY e SYSTEM 'FILE'>]><a" + rootAttributes + "&e;</a>");
    row("source's XInclude", valueOf("/"), "urn:e:p plain",
        "<?xml version='1.0'?><a" + rootAttributes
            + "plain<include xmlns='http://www.w3.org/2001/XInclude' href='FILE'/></a>");
}

void ExtractorsTest::confinesStylesheets()
{
    QFETCH(QByteArray, document);
    QFETCH(QByteArray, sheet);
    QFETCH(QString, expected);
    Bench bench;
    const QByteArray file = "file://" + bench.write("private.xml", stylesheet("hidden")).toUtf8();
    const auto filled = [&](QByteArray text) {
        return text.replace("FILE", file)
            .replace("SITE", bench.site.url("/private").toUtf8())
            .replace("NEW", bench.folder.filePath("new").toUtf8());
    };
    bench.site.serve("/t.xsl", filled(sheet), "text/xsl");
    bench.site.serve("/reader.xsl", filled(valueOf("document('FILE')")), "text/xsl");
    const QString result =
        bench.glean(filled(document), document.startsWith("<?xml") ? "application/xml" : "text/html");
    QVERIFY2(result.contains(expected) && !result.contains("hidden"), qPrintable(result));
    QCOMPARE(bench.site.requestCount("/private"), 0);
    QVERIFY(!QFile::exists(bench.folder.filePath("new")));
}

QTEST_GUILESS_MAIN(ExtractorsTest)
#include "ExtractorsTest.moc"
