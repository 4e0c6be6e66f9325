#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

using namespace sowl;

namespace {

const Path init = "/templates/0";
const Path first = "/templates/0/steps/0";

/// Counts each press of a mouse button, and each key that is not a letter of a text, that reaches a window.
class ActionCounter : public QObject
{
public:
    ActionCounter() { qApp->installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const bool isCommandKey =
            event->type() == QEvent::KeyPress && !static_cast<QKeyEvent *>(event)->text().front().isPrint();
        count += (watched->isWindowType() && event->type() == QEvent::MouseButtonPress)
                 || (isCommandKey && watched->isWidgetType());
        return false;
    }
};

QDialog *openDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    return dialog && dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok)->isEnabled() ? dialog
                                                                                                        : nullptr;
}

/// Starts a command, lets `look` use its dialog, and clicks a button there.
void answer(Editor &editor, const std::function<void()> &start, const std::function<void(QDialog &)> &look = {},
            QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok)
{
    Gesture gesture;
    gesture.then(start).then("a dialog", openDialog, [&] {
        QDialog &dialog = *openDialog();
        if (look)
            look(dialog);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QWidget *target = dialog.findChild<QDialogButtonBox *>()->button(button);
        QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {}, target->mapTo(&dialog, target->rect().center()));
    });
    editor.author(gesture, {});
}

QTreeWidget &fieldsOf(const Editor &editor)
{
    return *editor.part<QTreeWidget>("fields");
}

QString fieldText(const Editor &editor, int row, SuggestedFields::Column column)
{
    return fieldsOf(editor).topLevelItem(row)->text(column);
}

void clickField(Editor &editor, int row, SuggestedFields::Column column)
{
    QTreeWidget &fields = fieldsOf(editor);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QRect area = fields.visualRect(fields.model()->index(row, column));
    editor.click(fields.viewport()->mapTo(&editor.window, QPoint(area.left() + 10, area.center().y())));
}

void typeTerm(Editor &editor, int row, const QString &term)
{
    clickField(editor, row, SuggestedFields::TermColumn);
    auto *line = qobject_cast<QLineEdit *>(
        fieldsOf(editor).indexWidget(fieldsOf(editor).model()->index(row, SuggestedFields::TermColumn)));
    QVERIFY(line);
    line->setText(term);
    QTest::keyClick(line, Qt::Key_Return);
    QTRY_COMPARE(fieldText(editor, row, SuggestedFields::TermColumn), term);
    editor.awaitSuggestion();
}

QByteArray card(const QByteArray &title, const QByteArray &author, const QByteArray &price, const QByteArray &issued,
                const QByteArray &shelf)
{
    return "<article class=book><h3><a href=/" + title.toLower() + '>' + title
           + "</a></h3><p>by <a class=writer href=/by/" + author + '>' + author + "</a></p><p class=price>€" + price
           + "</p><p><b>Issued:</b> " + issued + "</p><p><b>Shelf mark:</b> " + shelf
           + "</p><button>Borrow</button></article>";
}

QByteArray shop(const QByteArray &content)
{
    return "<!DOCTYPE html><html lang=en><meta charset=utf-8><nav><a href=/>Home</a> <a href=/news>News</a></nav><main>"
           + content + "</main>";
}

QString records(Editor &editor)
{
    return recordsOf(editor.preview()).join("; ");
}

} // namespace

class AssistantTest : public QObject
{
    Q_OBJECT

private slots:
    void onePressCoversTheListItsPagerAndItsDetails()
    {
        Editor editor;
        editor.site.serve(
            "/",
            shop(card("Emma", "Ann", "4.50", "2 May 2014", "B2") + card("Kim", "Bo", "12.00", "1 June 1901", "C7")
                 + card("Lear", "Ann", "3.25", "9 July 2020", "A1") + "<div class=pager><a href=/2>Next</a></div>"));
        editor.site.serve("/2", shop(card("Ada", "Cy", "8.00", "3 March 1969", "D4")
                                     + "<div class=pager><a href=/>Previous</a></div>"));
        for (const QByteArray title : {"Emma", "Kim", "Lear", "Ada"})
            editor.site.serve('/' + title.toLower(),
                              shop("<h1>" + title + "</h1><dl><dt>Count<dd>" + QByteArray::number(100 * title.size())
                                   + "<dt>Note<dd>the cover of " + title + " is worn<dt>Binding<dd>"
                                   + (title == "Kim" ? "Paper" : "Cloth")
                                   + "</dl><p class=lead>All our books may be borrowed for a month, and we are always "
                                     "glad to send them by post.</p>"));

        const ActionCounter actions;
        editor.click(editor.centreOf(editor.part<QLineEdit>("address")));
        editor.openAddress(editor.site.url());
        editor.loadOntology(FIXTURES "/things.ttl");
        editor.suggest();
        const QString remark = editor.part<QLabel>("remark")->text();
        QVERIFY2(remark.contains("All our books"), qPrintable(remark));
        editor.addSuggestedSteps();
        const QStringList found = recordsOf(editor.preview());
        qInfo("%d actions", actions.count);
        QVERIFY(actions.count >= 4 && actions.count <= 8);

        QCOMPARE(found.size(), 4);
        QCOMPARE(found.first(), "</ada> Book author=[</by/Cy> Person name=Cy] binding=Cloth count=300^integer "
                                "issued=1969-03-03^date name=Ada "
                                "note=the cover of Ada is worn price=8^decimal shelfMark=D4");
        QCOMPARE(editor.spelled("/templates/1/steps/1"),
                 "command:value-of, property:ex:note, selector:{type:label, value:Note}, lang:en");
        QCOMPARE(editor.spelled("/ontology/resources"),
                 "[{uri:shelfMark, kind:data-property, label:{en:Shelf mark}, domain:ex:Book}, "
                 "{uri:binding, kind:data-property, label:{en:Binding}, domain:ex:Book}]");
        QCOMPARE(editor.problems(), QStringList());
    }

    void aSuggestionIsSeenChangedAndUndoneAsOne()
    {
        Editor editor;
        editor.begin("<html lang=cs><table><tr><th>Název<th>Počet stran<th>Kód<tr><td>Babička<td>1 "
                     "225<td>12<tr><td>Máj<td>64<td>7"
                     "<tr><td>Kytice<td>90<td>8</table>");
        const Json before = editor.at({});
        editor.suggest();
        QCOMPARE(editor.records().last(), "Kytice|90|8");
        editor.click(editor.centreOf(editor.part<QWidget>("cancelSuggestion")));
        QCOMPARE(editor.records(), QStringList{""});
        QVERIFY(editor.at({}) == before);

        editor.suggest();
        QCOMPARE(fieldsOf(editor).topLevelItemCount(), 3);
        QCOMPARE(fieldText(editor, 1, SuggestedFields::SampleColumn), "1225 · 64 · 90");
        QCOMPARE(fieldText(editor, 2, SuggestedFields::KindColumn), "text");
        QCOMPARE(fieldText(editor, 1, SuggestedFields::TermColumn), "pocetStran");
        typeTerm(editor, 1, "nope:count");
        QVERIFY(editor.part<QLabel>("remark")->text().contains("nope"));
        QVERIFY(!editor.part<QWidget>("addSteps")->isEnabled());
        typeTerm(editor, 1, "ex:count");
        clickField(editor, 2, SuggestedFields::NameColumn);
        editor.part<QLineEdit>("class")->setText("ex:Book");
        editor.addSuggestedSteps();
        QCOMPARE(records(editor), "<book/babicka> Book count=1225^integer name=Babička; <book/kytice> Book "
                                  "count=90^integer name=Kytice; <book/maj> Book count=64^integer name=Máj");
        editor.action("Undo")->trigger();
        QVERIFY(editor.at({}) == before);
    }

    void aGuessLooksDifferentAndADatatypeShowsItsMisfits()
    {
        Editor editor;
        editor.begin(
            "<h1>Books</h1><table><tr><th>Name<th>Shelf<th><tr><td>Emma<td>12<td>2 May 2014<tr><td>Kim<td>upstairs<td>"
            "3 May 2015<tr><td>Ada<td>cellar<td>4 June 2016</table>");
        editor.suggest();
        const auto isGuess = [&](int row) {
            return fieldsOf(editor).topLevelItem(row)->font(SuggestedFields::TermColumn).italic();
        };
        QVERIFY(!isGuess(0) && !isGuess(1) && isGuess(2));
        clickField(editor, 1, SuggestedFields::KindColumn);
        auto *kinds = fieldsOf(editor).findChild<QComboBox *>();
        QTRY_VERIFY(kinds->view()->isVisible());
        QTest::keyClicks(kinds->view(), "whole");
        QTest::keyClick(kinds->view(), Qt::Key_Return);
        QTRY_COMPARE(fieldText(editor, 1, SuggestedFields::SampleColumn), "2 do(es) not fit · 12 · upstairs · cellar");
    }

    void readingOtherPagesCanBeStopped()
    {
        Editor editor;
        editor.site.route("/2", [](const auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        editor.begin("<table><tr><th>Name<th>Note<tr><td>Emma<td>worn<tr><td>Kim<td>new<tr><td>Ada<td>torn</table>"
                     "<div class=pager><a href=/2>Next</a></div>");
        editor.press(editor.action("Suggest a Mapping"));
        QTRY_COMPARE(editor.site.requestCount("/2"), 1);
        QTRY_COMPARE(editor.records().size(), 4);
        QVERIFY(!editor.part<QWidget>("addSteps")->isEnabled());
        editor.click(editor.centreOf(editor.part<QWidget>("stopSuggesting")));
        editor.addSuggestedSteps();
        QTRY_COMPARE(editor.shown(first, StepModel::TitleColumn), "Every page, by “Next”");
        QCOMPARE(editor.shown(init, StepModel::TitleColumn), "List page");
    }

    void whatIsHiddenIsNoFieldAndWhatIsFoldedIsRead()
    {
        const auto row = [](const QByteArray &name, const QByteArray &count) {
            return "<tr><td><span class=key hidden>x" + name + "</span>" + name + "<td hidden>id" + count
                   + "<td><span style='display: none'>00</span>" + count
                   + "<td>This is the tale of <i class=dots>...</i><span class=rest hidden>" + name
                   + " at home.</span> <a href=#>more</a>";
        };
        Editor editor;
        editor.begin("<h1>Books</h1><table><tr><td colspan=3>In stock<tr><td><td><td>"
                     "<tr><td><b>Name</b><td><b>Co&shy;unt</b><td><b>Note</b>"
                     + row("Emma", "14") + row("Kim", "25") + row("Ada", "6") + "</table>");
        editor.suggest();
        QVERIFY(fieldText(editor, 2, SuggestedFields::KindColumn).contains("unfolded"));
        editor.addSuggestedSteps();
        QCOMPARE(editor.records(),
                 QStringList({"name|count|note", "Emma|14|This is the tale of Emma at home.",
                              "Kim|25|This is the tale of Kim at home.", "Ada|6|This is the tale of Ada at home."}));
    }

    void hiddenMicrodataIsAField()
    {
        const auto row = [](const QByteArray &name, const QByteArray &day) {
            return "<tr><td>" + name + "<td>May " + day + " <time hidden itemprop=issued datetime=2020-05-" + day + '>'
                   + day + "</time>";
        };
        Editor editor;
        editor.begin("<h1>Books</h1><table><tr><th>Name<th>Note" + row("Emma", "14") + row("Kim", "25")
                     + row("Ada", "16") + "</table>");
        editor.suggest();
        QCOMPARE(editor.records().mid(1),
                 QStringList({"Emma|May 14|2020-05-14", "Kim|May 25|2020-05-25", "Ada|May 16|2020-05-16"}));
    }

    void suggestingAgainAddsOnlyWhatIsNew()
    {
        Editor editor;
        editor.begin(
            "<h1>Books</h1><table><tr><th>Name<th>Note<th>Count<tr><td>Emma<td>worn<td>4<tr><td>Kim<td>new<td>5"
            "<tr><td>Ada<td>torn<td>6<tr><td colspan=2>Total<td>15</table>");
        editor.suggest();
        clickField(editor, 1, SuggestedFields::NameColumn);
        editor.addSuggestedSteps();
        editor.suggest();
        editor.addSuggestedSteps();
        QCOMPARE(editor.at(init + "/steps").size(), 1);
        QCOMPARE(editor.at(first + "/steps").size(), 3);
        QCOMPARE(editor.records(), QStringList({"name|count|note", "Emma|4|worn", "Kim|5|new", "Ada|6|torn"}));
        QCOMPARE(editor.problems(), QStringList());
    }

    // A click is `+text` with Shift, and `-text` with Alt.
    void examplesCorrectASelector_data()
    {
        addTextRows(
            {"page", "step", "clicks", "records"},
            {
                {"another kind of record",
                 "<div class=new><b>Emma</b></div><div class=new><b>Kim</b></div><hr><p class=old><b>Lear</b><p "
                 "class=old><b>Ada</b>",
                 ".new|b|", "+Lear", "Ada Emma Kim Lear"},
                {"adverts among records",
                 "<p class=b><b>Emma</b><p class='b ad'><b>Buy</b><p class=b><b>Kim</b><p class='b ad'><b>Sell</b>",
                 ".b|b|", "-Buy", "Emma Kim"},
                {"a list in the margin",
                 "<main><p><b>Emma</b><p><b>Kim</b></main><aside><p><b>Help</b><p><b>Map</b></aside>", "p|b|", "-Help",
                 "Emma Kim"},
                {"a total", "<ul><li><b>Emma</b><li><b>Kim</b><li><b>Total</b></ul>", "li|b|", "-Total", "Emma Kim"},
                {"two exclusions", "<p><b>Emma</b><p class=ad><b>Buy</b><p><b>Kim</b><p><b>Gone</b><s>x</s>", "p|b|",
                 "-Buy -Gone", "Emma Kim"},
                {"a field written in two ways", "<p><b>Emma</b> <u>x</u><p><i>Kim</i> <u>y</u><p><i>Lear</i>",
                 "p|b|value", "+Kim", "Emma Kim Lear"},
                {"a field that slips",
                 "<p><i>Emma</i><p><i class=flag>New</i> <i>Kim</i><p><i class=flag>Old</i> <i>Lear</i>",
                 "p|i:first-child|value", "+Kim", "Emma Kim Lear"},
                {"a value too many",
                 "<p><i class=n>Emma</i><p><i class='n was'>Kym</i> <i class=n>Kim</i><p><i class='n was'>Leer</i> <i "
                 "class=n>Lear</i>",
                 "p|.n|value", "-Kym", "Emma Kim Lear"},
            });
    }
    void examplesCorrectASelector()
    {
        QFETCH(QString, page);
        QFETCH(QString, step);
        QFETCH(QString, clicks);
        QFETCH(QString, records);
        const QByteArrayList parts = step.toUtf8().split('|');
        Editor editor;
        editor.site.serve("/", "<!DOCTYPE html>" + page.toUtf8());
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: '" + parts[0]
                            + "', steps: [{command: 'value-of', property: 'ex:name', selector: '" + parts[1] + "'}]}");
        editor.click(editor.step(parts[2].isEmpty() ? first : first + "/steps/0"));
        for (const QString &click : clicks.split(u' '))
            editor.clickElement(u'=' + click.mid(1), {}, click[0] == u'+' ? Qt::ShiftModifier : Qt::AltModifier);
        QVERIFY(!editor.spelled(first).contains(":last-child"));
        const QString found = recordsOf(editor.preview()).join(u' ').remove("Book name=");
        QVERIFY2(found == records, qPrintable(found + u'\n' + editor.spelled(first)));
    }

    void alternativesShowTheirCounts()
    {
        Editor editor;
        editor.site.serve("/", "<table><tr><th>Title<th>Shelf<tr><td>Emma<td "
                               "class=shelf>B2<tr><td>Kim<td>C7<tr><td>Ada<td class=shelf>A1</table>");
        editor.openScenario("{command: 'onto-elem', selector: 'tr:has(td)', steps: [{command: 'value-of', property: "
                            "'ex:note', selector: '.shelf'}]}");
        editor.click(editor.step(first + "/steps/0"));
        Gesture gesture;
        editor.author(gesture.then([&] { editor.action("Alternatives…")->trigger(); }), {"3 match(es), by column"});
        QCOMPARE(editor.offered.first(), "2 match(es), as it is now:  .shelf");
        QVERIFY(editor.offered.filter("by position").size() > 0);
        QCOMPARE(editor.spelled(first + "/steps/0/selector"), "type:column, value:Shelf");
    }

    void aRedesignIsNoticedAndRepairedOnlyByTheUser()
    {
        const auto list = [](const QByteArray &row) {
            QByteArray html;
            for (const auto &[title, year] : {std::pair("Emma Woodhouse", "1815"),
                                              {"Kim of Lahore", "1901"},
                                              {"King Lear", "1606"},
                                              {"Ada or Ardor", "1969"}})
                html += QByteArray(row).replace("TITLE", title).replace("YEAR", year);
            return html;
        };
        Editor editor;
        editor.begin(list("<div class=book><span>TITLE</span> <span>YEAR</span></div>"));
        editor.dragTermToPage("ex:Book", "=Lear");
        editor.dragTermToPage("ex:name", "=Lear", {"Only"});
        editor.dragTermToPage("ex:note", "=1606", {"Only"});
        const QString before = records(editor);
        QVERIFY(!editor.action("Repair…")->isVisible());

        editor.site.serve("/", "<!DOCTYPE html>" + list("<div class=book><span>YEAR</span> <span>TITLE</span></div>"));
        editor.action("Preview Afresh")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("Preview")->isEnabled(), 30'000);
        QVERIFY(records(editor).contains("name=1606"));
        QCOMPARE(editor.problems().filter("may have been redesigned").size(), 2);

        editor.site.serve("/", "<!DOCTYPE html><ul>" + list("<li class=hit><i class=when>YEAR</i> <h2>TITLE</h2>"));
        editor.action("Reload")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("Repair…")->isVisible(), 30'000);
        const Json broken = editor.at({});
        answer(
            editor, [&] { editor.action("Repair…")->trigger(); },
            [](QDialog &dialog) {
                const auto *table = dialog.findChild<QTableWidget *>();
                QCOMPARE(table->rowCount(), 3);
                QVERIFY(table->item(2, 1)->text().contains("Figures, about 4 character"));
                QCOMPARE(table->item(2, 2)->text(), ".when\n“1815”, “1901”\n4 match(es)");
            });
        QCOMPARE(records(editor), before);
        QTRY_VERIFY(!editor.action("Repair…")->isVisible());
        editor.action("Undo")->trigger();
        QVERIFY(editor.at({}) == broken);
    }

    void elementsArePickedByKeyboard()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>Emma</b> <i>worn</i><p><b>Kim</b> <i>new</i>");
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'p', steps: [{command: 'value-of', "
                            "property: 'ex:note'}]}");
        editor.click(editor.step(first + "/steps/0"));
        editor.setPicking(true);
        Gesture gesture;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Return})
            gesture.then([&, key] { QTest::keyClick(editor.window.windowHandle(), key); });
        editor.author(gesture, {});
        QCOMPARE(records(editor), "Book note=new; Book note=worn");
    }
};

EDITOR_TEST_MAIN(AssistantTest)
#include "AssistantTest.moc"
