#include "tests/browser/Browsing.h"
#include "tests/support/Patience.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <unistd.h>

using namespace sowl;

namespace {

constexpr uid_t nobody = 65534;

QByteArray fileOf(const QString &process, const QString &name)
{
    QFile file("/proc/" + process + u'/' + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList descendantsOf(const QString &process)
{
    QStringList all;
    for (const QString &thread : QDir("/proc/" + process + "/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QString &child :
             QString::fromLatin1(fileOf(process, "task/" + thread + "/children")).split(u' ', Qt::SkipEmptyParts))
            all += QStringList{child} + descendantsOf(child);
    }
    return all;
}

} // namespace

/// Chromium as a process of `crowler`.
class ProcessTest : public QObject
{
    Q_OBJECT

    void start(QProcess &crowler, const TestServer &site, const QString &engine, const QString &chromium = {})
    {
        QFile scenario(m_folder.filePath("s.sowl"));
        QVERIFY(scenario.open(QIODevice::WriteOnly));
        scenario.write("{ontology: {base: 'http://test.example/'}, call-template: {name: 'a', url: '"
                       + site.url().toUtf8()
                       + "'}, templates: [{name: 'a', steps: [{command: 'onto-elem', selector: 'li', steps: "
                         "[{command: 'value-of', property: 'p'}]}]}]}");
        scenario.close();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SOWL_password", "hush");
        if (!chromium.isEmpty())
            environment.insert("CROWLER_CHROMIUM", chromium);
        crowler.setProcessEnvironment(environment);
        crowler.start(m_folder.filePath("crowler"),
                      {"--scenario", scenario.fileName(), "--engine", engine, "--delay", "0"});
    }

    QTemporaryDir m_folder;

private slots:
    /// Another user may not get into the build's folder.
    void initTestCase()
    {
        QVERIFY(QFile::copy(CROWLER, m_folder.filePath("crowler")));
        QVERIFY(QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) | QFile::ExeOther));
    }

    void withoutChromiumOnlyItsPagesFail_data()
    {
        addTextRows({"engine", "page", "status"}, {{"static", "static", "<li>a<script>1</script>", "0"},
                                                   {"no scripts", "auto", "<li>a", "0"},
                                                   {"scripts", "auto", "<li>a<script>1</script>", "1"},
                                                   {"browser", "browser", "<li>a", "3"}});
    }
    void withoutChromiumOnlyItsPagesFail()
    {
        QFETCH(QString, engine);
        QFETCH(QString, page);
        QFETCH(QString, status);
        TestServer site;
        site.serve("/", page.toUtf8());
        QProcess crowler;
        start(crowler, site, engine, "no-such-program");
        QVERIFY(crowler.waitForFinished());
        QCOMPARE(crowler.exitCode(), status.toInt());
        QCOMPARE(crowler.readAllStandardError().contains("install the package chromium-headless-shell"),
                 status != u"0");
    }

    void pagesAreConfinedAndEndWithTheCrawler()
    {
        TestServer site;
        site.serve("/", "<script>const request = new XMLHttpRequest; request.open('GET', '/ran', false); "
                        "request.send(); for (;;) {}</script>");
        QProcess crowler;
        crowler.setChildProcessModifier([] {
            if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0))
                _exit(1);
        });
        start(crowler, site, "browser");
        QTRY_VERIFY2(site.requestCount("/ran") > 0, crowler.readAllStandardError());
        const QStringList processes = descendantsOf(QString::number(crowler.processId()));
        int renderers = 0;
        for (const QString &process : processes) {
            QVERIFY(!fileOf(process, "environ").contains("hush"));
            if (!fileOf(process, "cmdline").contains("--type=renderer"))
                continue;
            ++renderers;
            QVERIFY(!fileOf(process, "cmdline").contains("--no-sandbox"));
            QTRY_VERIFY(fileOf(process, "status").contains("Seccomp:\t2"));
        }
        QVERIFY(renderers > 0);
        crowler.kill();
        QVERIFY(crowler.waitForFinished());
        for (const QString &process : processes)
            QTRY_VERIFY(fileOf(process, "cmdline").isEmpty());
    }
};

QTEST_GUILESS_MAIN(ProcessTest)
#include "ProcessTest.moc"
