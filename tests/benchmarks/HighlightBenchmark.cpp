// Times how soon counts and outlines follow an edit on a table of 5,000 rows. The peer is the browser itself, which
// finds the same cells with querySelectorAll, reads their text and draws one frame.

#include "tests/editor/Editor.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QSignalSpy>
#include <QWebEngineScript>

using namespace sowl;

namespace {

constexpr int rowCount = 5000;
constexpr int rounds = 20;

QByteArray table()
{
    QByteArray html = "<!DOCTYPE html><table><thead><tr><th>Title<th>Author<th>Pages<th>Issued<th>Shelf<tbody>";
    for (int row = 0; row < rowCount; ++row)
        html += QString("<tr><td><a href=/%1>Book %1</a><td>Author %2<td>%3<td>2014-05-%4<td>B%1")
                    .arg(row)
                    .arg(row % 97)
                    .arg(row % 900)
                    .arg(10 + row % 19)
                    .toUtf8();
    return html;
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

void print(const char *title, std::vector<qint64> times)
{
    std::ranges::sort(times);
    qInfo("%-22s median %lld ms, worst %lld ms", title, times[times.size() / 2], times.back());
}

/// Types two selectors in turn; each comes with its count.
void timeEdits(Editor &editor, const Path &step, const std::pair<QString, QString> &one,
               const std::pair<QString, QString> &other)
{
    editor.click(editor.step(step));
    QTRY_COMPARE_WITH_TIMEOUT(editor.shown(step, StepModel::CountColumn), other.second, 30'000);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    PageView &view = editor.window.page().view();
    auto *selector = editor.part<QWidget>("selector")->findChild<QLineEdit *>();

    std::vector<qint64> counted, outlined, peer;
    for (int round = 0; round < rounds; ++round) {
        const auto &[css, count] = round % 2 ? other : one;
        // What an edit puts off is done in the user's pause, and not in the next edit's time.
        QTest::qWait(1000);
        QSignalSpy shown(editor.part<StepTree>("steps")->model(), &QAbstractItemModel::dataChanged);
        QElapsedTimer clock;
        clock.start();
        selector->setText(css);
        while (editor.shown(step, StepModel::CountColumn) != count)
            QVERIFY(shown.wait(30'000));
        counted.push_back(clock.elapsed());
        awaitFrame(view);
        outlined.push_back(clock.elapsed());

        QTest::qWait(1000);
        clock.start();
        awaitFrame(view, "[...document.querySelectorAll('" + css + "')].map(cell => cell.textContent).length");
        peer.push_back(clock.elapsed());
    }
    print("counts", counted);
    print("counts and outlines", outlined);
    print("the browser alone", peer);
}

} // namespace

class HighlightBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void editsOnALargeTable()
    {
        const Path records = "/templates/0/steps/0";
        Editor editor;
        editor.site.serve("/", table());
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'tbody > tr', steps: ["
                            "{command: 'value-of', property: 'ex:name', selector: {type: 'column', value: 'Title'}},"
                            "{command: 'value-of', property: 'ex:maker', selector: {type: 'column', value: 'Author'}},"
                            "{command: 'value-of', property: 'ex:count', type: 'xsd:integer', selector: {type: "
                            "'column', value: 'Pages'}},"
                            "{command: 'value-of', property: 'ex:issued', type: 'xsd:date', selector: {type: 'column', "
                            "value: 'Issued'}},"
                            "{command: 'value-of', property: 'ex:note', selector: 'td:nth-child(5)'}]}");
        qInfo("the selector of a value");
        timeEdits(editor, records + "/steps/4", {"td:nth-child(-n+2)", "10000"}, {"td:nth-child(5)", "5000"});
        qInfo("the selector of the records");
        timeEdits(editor, records, {"tbody > tr:nth-child(odd)", "2500"}, {"tbody > tr", "5000"});
    }
};

EDITOR_TEST_MAIN(HighlightBenchmark)
#include "HighlightBenchmark.moc"
