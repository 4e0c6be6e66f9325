// Works through a page of 1 MB and 5,000 rows with schema.org loaded. It times each piece of work, and the longest that
// the window could not answer during it. The peer of an edit is the browser itself, which finds the same cells with
// querySelectorAll, reads their text and draws one frame.

#include "tests/editor/Editor.h"

#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QSignalSpy>
#include <QWebEngineScript>

#include <ctime>

using namespace sowl;

namespace {

constexpr int rowCount = 5000;
constexpr int rounds = 10;
const Path records = "/templates/0/steps/0";

QByteArray page()
{
    QByteArray html =
        "<!DOCTYPE html><html lang=en><title>Books</title><h1>Books</h1><table class=books><thead><tr><th>Title"
        "<th>Author<th>Number of pages<th>Date published<th>Shelf<tbody>";
    for (int row = 0; row < rowCount; ++row)
        html +=
            QString(
                "\n<tr class=book><td class=title>The tale of number %1</td><td class=author><b>Author %2</b> <i>of "
                "Town %3</i></td><td class=pages>%3</td><td class=day>%4 May 2014</td><td class=shelf>Shelf "
                "B%1</td></tr>")
                .arg(row)
                .arg(row % 97)
                .arg(row % 900 + 1)
                .arg(10 + row % 19)
                .toUtf8();
    return html;
}

double threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// Runs `work`, and goes on for a moment, since some of what it causes is put off.
void measure(const char *title, const std::function<void()> &work)
{
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    double lastTime = threadTime();
    double longestBusy = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceTick.restart());
        longestBusy = std::max(longestBusy, threadTime() - lastTime);
        lastTime = threadTime();
    });
    QElapsedTimer whole;
    whole.start();
    sinceTick.start();
    ticks.start(2);
    work();
    const qint64 took = whole.elapsed();
    QTest::qWait(1500);
    std::printf("%-28s %6lld %8lld %8.0f\n", title, took, longest, longestBusy);
}

/// Runs `script`, and returns when the page has drawn the next frame.
void awaitFrame(PageView &view, const QString &script = {})
{
    // A drag without a button does nothing, where a change of the page would start a new snapshot.
    QSignalSpy drawn(&view, &PageView::elementDragged);
    view.page()->runJavaScript(
        script + "; requestAnimationFrame(() => setTimeout(() => sowl.bridge.noteGesture('drag', '')))",
        QWebEngineScript::ApplicationWorld);
    QVERIFY(drawn.wait(30'000));
}

void awaitTable(Editor &editor)
{
    QTRY_VERIFY(editor.window.matches().isUpToDate() && !editor.window.author().isBusy());
}

/// Types two selectors in turn, and times how soon the table is painted with what they find.
void timeEdits(Editor &editor, const char *title, const Path &step, const QStringList &selectors)
{
    std::vector<qint64> own;
    std::vector<qint64> peer;
    measure(title, [&] {
        auto *table = editor.part<RecordsView>("table");
        for (int round = 0; round < rounds; ++round) {
            const QString &css = selectors[round % 2];
            QTest::qWait(700);
            QSignalSpy shown(table->model(), &QAbstractItemModel::modelReset);
            QElapsedTimer clock;
            clock.start();
            editor.window.document().edit("edit", [&](Json &scenario) {
                StepEditor(scenario, step).set(key::selector, css.toStdString());
                StepEditor(scenario, step).remove({key::fingerprint});
                return step;
            });
            QVERIFY(shown.wait(30'000));
            table->viewport()->repaint();
            own.push_back(clock.elapsed());

            QTest::qWait(700);
            clock.start();
            awaitFrame(editor.window.page().view(),
                       "[...document.querySelectorAll('" + css + "')].map(cell => cell.textContent).length");
            peer.push_back(clock.elapsed());
        }
    });
    std::ranges::sort(own);
    std::ranges::sort(peer);
    std::printf("  Records follows in %lld ms, at worst %lld; the browser alone takes %lld\n", own[rounds / 2],
                own.back(), peer[rounds / 2]);
}

} // namespace

class WindowBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void aLargeTable()
    {
        Editor editor;
        editor.site.serve("/", page());
        std::printf("A page of %lld bytes, in ms %8s %8s %8s\n", page().size(), "took", "blocked", "its CPU");
        measure("Start the browser", [&] {
            editor.site.serve("/first", "<p>first");
            editor.openAddress(editor.site.url("/first"));
        });
        measure("Load schema.org", [&] {
            editor.loadOntology(QUrl("https://schema.org/"));
            QTRY_VERIFY(editor.part<QLineEdit>("termFilter")->isEnabled());
        });
        measure("Open the page", [&] { editor.openAddress(editor.site.url()); });
        measure("Suggest", [&] { editor.suggest(); });
        measure("Add the steps", [&] {
            editor.addSuggestedSteps();
            awaitTable(editor);
        });
        auto *table = editor.part<RecordsView>("table");
        QCOMPARE(table->model()->rowCount(), rowCount);
        const auto clickCell = [&](int column) {
            editor.click(
                table->viewport()->mapTo(&editor.window, table->visualRect(table->model()->index(1, column)).center()));
        };
        measure("Choose a cell", [&] { clickCell(0); });
        measure("Correct it by pointing", [&] {
            editor.pressRecordTool("Correct");
            editor.clickElement("=Author 1");
            awaitTable(editor);
        });
        measure("Undo", [&] { editor.action("Undo")->trigger(); });
        measure("Drop a property on the page", [&] { editor.dragTermToPage("schema:alternateName", "=Shelf B2"); });
        measure("Show the stages", [&] { editor.action("Show the Results on All Rows")->trigger(); });
        editor.action("Show the Results on All Rows")->trigger();
        measure("Sort", [&] { table->sortByColumn(0, Qt::DescendingOrder); });
        measure("Filter", [&] { editor.part<QLineEdit>("recordFilter")->setText("tale of number 4"); });
        editor.part<QLineEdit>("recordFilter")->clear();
        table->sortByColumn(-1, Qt::AscendingOrder);
        timeEdits(editor, "Edit a value's selector", editor.window.document().selection(), {"td.title", "td.shelf"});
        timeEdits(editor, "Edit the records' selector", records, {"tbody > tr", "tr.book"});
        measure("Preview", [&] {
            editor.press(editor.action("Preview"));
            QTRY_VERIFY(editor.action("Preview")->isEnabled());
        });
        measure("Save", [&] {
            emit editor.window.files().aboutToSave();
            QVERIFY(!editor.window.document().saveAs(editor.folder.filePath("books.sowl")));
        });
    }
};

EDITOR_TEST_MAIN(WindowBenchmark)
#include "WindowBenchmark.moc"
