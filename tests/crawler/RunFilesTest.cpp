#include "tests/crawler/Crowler.h"
#include "tests/support/TextRows.h"

#include <filesystem>

using namespace sowl;

namespace {

const QStringList inputs{"staff.rdf",    "start.html",     "site/1.html", "site/2.html",
                         "site/more.nt", "own.partial.nt", "list",        "proxies"};

/// A folder with a scenario that names files in every way, and with other names for its ontology.
struct Folder : Crowler
{
    Folder()
    {
        QDir(folder.path()).mkdir("site");
        for (const QString &name : inputs)
            write(name, earlier);
        write("list", "site/more.nt");
        write("proxies", site.url().toUtf8());
        write("cookies", "localhost\tFALSE\t/\tFALSE\t0\ta\tb\n");
        write("extractors", "{\"extractors\": []}");
        write("s.sowl", "{name: 'staff', ontology: {base: 'http://test.example/', imports: ["
                        "{prefix: 'a', uri: 'http://a.example/', location: 'staff.rdf'},"
                        "{prefix: 'b', uri: 'http://b.example/', location: 'own.partial.nt'}]},"
                        "settings: {variables: {folder: 'site'}},"
                        "call-template: {name: 'init', url: ['"
                            + site.url().toUtf8()
                            + "', '${folder}/{1..2}.html']}, templates: [{name: 'init', page: 'start.html', steps: ["
                              "{command: 'call-template', name: 'init', url: 'more.nt', disabled: true}]}]}");
        const std::filesystem::path root = folder.path().toStdString();
        std::filesystem::create_symlink("staff.rdf", root / "soft.rdf");
        std::filesystem::create_hard_link(root / "staff.rdf", root / "hard.rdf");
        std::filesystem::create_symlink("new.nt", root / "dangling.json");
        std::filesystem::create_directory_symlink(".", root / "here");
    }

    QByteArrayList contents() const
    {
        QByteArrayList all;
        for (const QString &name : QDir(folder.path()).entryList() + inputs)
            all += name.toUtf8() + read(name);
        return all;
    }
};

} // namespace

class RunFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("LANGUAGE", "en"); }

    void noInputIsOverwritten_data()
    {
        addTextRows(
            {"arguments", "output", "input"},
            {{"an ontology", "-o staff.rdf", "the output staff.rdf", "ontology staff.rdf"},
             {"a symbolic link", "-o soft.rdf", "soft.rdf", "ontology staff.rdf"},
             {"a hard link", "--report hard.rdf", "--report hard.rdf", "ontology staff.rdf"},
             {"a linked folder", "--rdfDir here", "here/staff.rdf", "ontology staff.rdf"},
             {"the partial result", "-o own.nt", "partial result own.partial.nt", "ontology own.partial.nt"},
             {"a start file", "--report site/2.html", "--report site/2.html", "${folder}/{1..2}.html"},
             {"a template's page", "--report start.html", "--report start.html", "address start.html"},
             {"a later call", "-o site/more.nt", "site/more.nt", "address more.nt"},
             {"the scenario", "--state d --changes s.sowl", "--changes s.sowl", "the scenario s.sowl"},
             {"--url", "--url out.nt -o out.nt", "the output out.nt", "the source"},
             {"--cookies", "--cookies cookies --report cookies", "--report cookies", "--cookies cookies"},
             {"--proxy-list", "--proxy-list proxies --report proxies", "--report proxies", "--proxy-list proxies"},
             {"--extractors", "--extractors extractors --report extractors", "--report", "--extractors extractors"},
             {"the state", "--state d --report here/d/state.sqlite", "--report", "the state's d/state.sqlite"},
             {"another output", "-o new.nt --report dangling.json", "--report dangling.json", "the output new.nt"},
             {"a report as the partial result", "-o out.nt --report out.partial.nt", "--report", "partial result"},
             {"a list", "harvest @list --report list", "--report list", "@list"},
             {"a listed source", "harvest @list -o site/more.nt", "the output site/more.nt", "the source"},
             {"a source to be", "harvest site -o site/new.nt", "site/new.nt", "the folder site"},
             {"a source in a folder", "harvest site -o site/more.nt", "the output site/more.nt", "the source"},
             {"a query's source", "query \"ASK {}\" @list -o site/more.nt", "the output site/more.nt", "the source"}});
    }
    void noInputIsOverwritten()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, output);
        QFETCH(QString, input);
        Folder crowler;
        const QByteArrayList before = crowler.contents();
        if (arguments.startsWith(u'-'))
            crowler.start(arguments);
        else
            crowler.process.start(CROWLER, QProcess::splitCommand(arguments));
        QCOMPARE(crowler.finish(), 2);
        const QString message = crowler.messages.value(0);
        QVERIFY2(message.section(" and ", 0, 0).contains(output) && message.section(" and ", 1).contains(input),
                 qPrintable(message));
        QVERIFY(crowler.site.requests().isEmpty());
        QCOMPARE(crowler.contents(), before);
    }

    void otherFilesAreWritten()
    {
        Crowler crowler(readNames + ", {command: 'call-template', name: 'init', url: 'out.nt', disabled: true}");
        QCOMPARE(crowler.run("-o out.nt --no-declarations --state . --changes /dev/null --report /dev/null"), 0);
        QCOMPARE(crowler.read("out.nt"), adaTriple);
    }
};

QTEST_GUILESS_MAIN(RunFilesTest)
#include "RunFilesTest.moc"
