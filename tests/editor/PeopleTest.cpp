#include "tests/editor/Editor.h"

#include <QProcess>

class PeopleTest : public QObject
{
    Q_OBJECT

private slots:
    void buildsThePeopleTableByMouse()
    {
        Editor editor;
        editor.site.serve("/", R"(<table>
            <tr><th>First</th><th>Last</th><th>Phone</th><th></th></tr>
            <tr><td>Jack</td><td>Black</td><td>603123123</td><td class=detail><a href=detail.html>more</a></td></tr>
            <tr><td>John</td><td>Doe</td><td>0x1AF49B01</td><td></td></tr>
            <tr><td>Foo</td><td>Bar</td><td>0x1AF49C70</td><td></td></tr></table>)");
        editor.site.serve("/detail.html", "<h1>Jack Black</h1><p>Known as <span class=nick>Jackie</span></p>");
        editor.openAddress(editor.site.url());
        editor.loadOntology(FIXTURES "/friends.ttl");

        const sowl::Path person = "/templates/0/steps/0";
        editor.dragTerm("foaf:Person", "/templates/0");
        editor.dragElement("=John", person);
        QTRY_COMPARE(editor.shown(person, sowl::StepModel::CountColumn), "3");

        editor.dragTerm("foaf:firstName", person);
        editor.dragElement("=Jack", person + "/steps/0");
        editor.dragTermToPage("foaf:lastName", "=Doe");
        editor.dragElement("=603123123", person, {"A new value"});
        editor.dragTerm("foaf:phone", person + "/steps/2");
        QCOMPARE(editor.spelled(person + "/steps/2"),
                 "command:value-of, property:foaf:phone, selector:{type:column, value:Phone}");

        editor.dragElement("=more", person, {"Follow it with a new template"});
        editor.awaitPage(editor.site.url("/detail.html"));
        editor.dragTermToPage("foaf:nick", "=Jackie");

        const QByteArray previewed = editor.preview();
        QCOMPARE(recordsOf(previewed), QStringList({"Person firstName=Foo lastName=Bar phone=0x1AF49C70",
                                                    "Person firstName=Jack lastName=Black nick=Jackie phone=603123123",
                                                    "Person firstName=John lastName=Doe phone=0x1AF49B01"}));
        QCOMPARE(editor.part<QTableView>("table")->model()->rowCount(), 3);

        Gesture saving;
        saving.then([&] { QTest::keyClick(editor.window.windowHandle(), Qt::Key_S, Qt::ControlModifier); });
        editor.perform(editor.chooseFile(saving, editor.folder.filePath("people")));
        QProcess crowler;
        crowler.start(CROWLER, {"--scenario", editor.folder.filePath("people.sowl"), "--format", "ntriples"});
        QVERIFY(crowler.waitForFinished());
        QCOMPARE(crowler.exitCode(), 0);
        QCOMPARE(triplesOf(crowler.readAllStandardOutput()), triplesOf(previewed));
    }

    void previewsTheBundledExample()
    {
        Editor editor;
        editor.window.open(QUrl::fromLocalFile(EXAMPLES "/people/people.sowl"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.shown("/templates/0/steps/0/steps/0", sowl::StepModel::CountColumn), "4",
                                  30'000);
        const QStringList records = recordsOf(editor.preview());
        QCOMPARE(records.size(), 7);
        QCOMPARE(records.first(),
                 "</archive/person/Alena Vávrová> Person joined=2009-03-02^date name=Alena Vávrová nickname=Ali "
                 "role=Archivist room=101^integer worksIn=[</archive/department/Records> Department name=Records]");
        QCOMPARE(editor.problems(), QStringList());
        QVERIFY(!editor.window.isWindowModified());
    }
};

EDITOR_TEST_MAIN(PeopleTest)
#include "PeopleTest.moc"
