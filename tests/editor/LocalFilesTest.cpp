#include "editor/authoring/scenario/LocalFiles.h"
#include "crawler/base/Url.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QSignalSpy>

using namespace sowl;

namespace {

const QString books = "Book name=Emma|Book name=Kim";

QString addressOf(const QString &fileName)
{
    return QUrl::fromLocalFile(fileName).toEncoded();
}

void locate(Editor &editor, const char *bar, const QString &fileName)
{
    const QPoint button = editor.centreOf(editor.part<QWidget>(bar)->findChild<QWidget *>("locate"));
    Gesture gesture;
    editor.perform(Editor::chooseFile(gesture.then([&] { editor.click(button); }), fileName));
}

} // namespace

class LocalFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void anAddressIsNamedFromTheScenario_data()
    {
        addTextRows({"address", "named"},
                    {{"beside it", "file:///a/b/c.csv", "c.csv"},
                     {"above it", "file:///a/x/c.csv", "../x/c.csv"},
                     {"a folder", "file:///a/b/scans/", "scans/"},
                     {"its own folder", "file:///a/b/", "./"},
                     {"letters and marks", "file:///a/b/k%C5%AF%C5%88%20(1)%23%3F%25.csv", "kůň%20(1)%23%3F%25.csv"},
                     {"a colon", "file:///a/b/c:d.csv", "./c:d.csv"},
                     {"a query and a fragment", "file:///a/b/c.html?p=/1#top", "c.html?p=/1#top"},
                     {"the web", "http://example.org/a/b/c", "http://example.org/a/b/c"}});
    }

    void anAddressIsNamedFromTheScenario()
    {
        QFETCH(QString, address);
        const std::string named = addressFromScenario(address.toStdString(), "/a/b/s.sowl");
        QTEST(toQt(named), "named");
        QCOMPARE(resolveUrl(named, "file:///a/b/s.sowl"), address.toStdString());
    }

    void aFolderMadeInAnEmptyWindowCanBeMoved()
    {
        const QTemporaryDir home;
        const QDir made(home.filePath("made"));
        QVERIFY(made.mkpath("data") && QFile::copy(FIXTURES "/things.ttl", made.filePath("things.ttl"))
                && QFile::copy(FIXTURES "/library.xlsx", made.filePath("data/knihy č. 1.xlsx")));
        {
            Editor editor;
            Gesture opening;
            opening.then([&] { editor.action("Open Saved Page…")->trigger(); });
            editor.perform(Editor::chooseFile(opening, made.filePath("data/knihy č. 1.xlsx")));
            editor.awaitPage(addressOf(made.filePath("data/knihy č. 1.xlsx")));
            editor.loadOntology(made.filePath("things.ttl"));
            editor.dragTermToPage("ex:Book", "=Kim");
            editor.dragTermToPage("ex:name", "=Kim");
            Gesture saving;
            saving.then([&] { editor.press(editor.action("Save")); });
            editor.perform(Editor::chooseFile(saving, made.filePath("books.sowl")));
            QTRY_VERIFY(!editor.window.isWindowModified());
            QVERIFY2(!editor.spelled({}).contains(home.path()), qPrintable(editor.spelled({})));
        }
        QVERIFY(QDir(home.path()).mkdir("far") && QDir(home.path()).rename("made", "far/a way"));

        Editor editor;
        editor.window.open(QUrl::fromLocalFile(home.filePath("far/a way/books.sowl")));
        editor.awaitPage(addressOf(home.filePath("far/a way/data/knihy č. 1.xlsx")));
        QTRY_VERIFY(editor.part<QTreeView>("terms")->model()->rowCount() > 0);
        QVERIFY(editor.part<QWidget>("missingPage")->isHidden() && editor.part<QWidget>("missingOntology")->isHidden());
        QCOMPARE(recordsOf(editor.preview()).join(u'|'), books);
    }

    void missingFilesAreLocated()
    {
        Editor editor;
        QVERIFY(QDir(editor.folder.path()).mkpath("new/site"));
        const QString list = editor.writeFile("new/site/books.html", "<p>Emma<p>Kim");
        editor.writeFile("new/site/one.html", "<h1>Emma</h1>");
        editor.window.open(QUrl::fromLocalFile(editor.writeFile(
            "a.sowl",
            "{ontology: {imports: [{prefix: 'ex', uri: 'http://example.org/things#', location: '<b>.ttl'}]},"
            "call-template: {command: 'call-template', name: 'init', url: 'site/list.html'}, templates: ["
            "{name: 'init', steps: [{command: 'onto-elem', typeof: 'ex:Book', selector: 'p', steps: ["
            "{command: 'value-of', property: 'ex:name'}]}]}, {name: 'one', page: 'site/one.html', steps: []}]}")));
        const auto *ontologyBar = editor.part<QWidget>("missingOntology");
        QVERIFY(ontologyBar->isVisible() && editor.part<QWidget>("missingPage")->isVisible());
        QCOMPARE(ontologyBar->findChild<QLabel *>()->text(), "The file “<b>.ttl” is missing.");
        QSignalSpy failed(&editor.window.page().view(), &PageView::loadFinished);
        QVERIFY(failed.wait(30'000));

        locate(editor, "missingPage", list);
        editor.awaitPage(addressOf(list));
        QCOMPARE(editor.at("/call-template/url").get<std::string>(), "new/site/books.html");
        QCOMPARE(editor.at("/templates/1/page").get<std::string>(), "new/site/one.html");
        QVERIFY(editor.part<QWidget>("missingPage")->isHidden());

        QVERIFY(QFile::copy(FIXTURES "/things.ttl", editor.folder.filePath("new/things.ttl")));
        locate(editor, "missingOntology", editor.folder.filePath("new/things.ttl"));
        QTRY_VERIFY(editor.part<QTreeView>("terms")->model()->rowCount() > 0);
        QCOMPARE(editor.at("/ontology/imports/0/location").get<std::string>(), "new/things.ttl");
        QCOMPARE(recordsOf(editor.preview()).join(u'|'), books);
        editor.action("Undo")->trigger();
        QVERIFY(ontologyBar->isVisible());
    }
};

EDITOR_TEST_MAIN(LocalFilesTest)
#include "LocalFilesTest.moc"
