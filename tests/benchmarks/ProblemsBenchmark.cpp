// Times the Problems panel on 5,000 rows that each have a value that does not fit, with schema.org loaded.

#include "tests/editor/Editor.h"

#include <QElapsedTimer>

using namespace sowl;

namespace {

constexpr int rowCount = 5000;
constexpr int rounds = 10;

void print(const char *title, std::vector<qint64> times)
{
    std::ranges::sort(times);
    qInfo("%-42s median %lld ms, worst %lld ms", title, times[times.size() / 2], times.back());
}

} // namespace

class ProblemsBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void edits()
    {
        QByteArray html = "<!DOCTYPE html><table>";
        for (int row = 0; row < rowCount; ++row)
            html += QString("<tr><td>Book %1<td>%2 pages<td>%3–%4")
                        .arg(row / 2)
                        .arg(row)
                        .arg(1000 + row)
                        .arg(1010 + row)
                        .toUtf8();
        Editor editor;
        editor.site.serve("/", html, "text/html; charset=utf-8");
        editor.openScenario(
            "{command: 'onto-elem', typeof: 'schema:Book', selector: 'tr', about: '{schema:name}', steps: ["
            "{command: 'value-of', property: 'schema:name', selector: 'td:first-child'},"
            "{command: 'value-of', property: 'schema:numberOfPage', selector: 'td:nth-child(2)', type: 'xsd:integer'},"
            "{command: 'value-of', property: 'schema:copyrightYear', selector: 'td:last-child', type: 'xsd:gYear'}]}");
        editor.window.document().amend({}, [](Json &scenario) {
            editable(scenario, "/ontology/imports").push_back({{"prefix", "schema"}, {"uri", "https://schema.org/"}});
        });
        QTRY_VERIFY_WITH_TIMEOUT(editor.problems().join(u' ').contains("did you mean schema:numberOfPages"), 60'000);
        auto *view = editor.part<ProblemsView>("problems");
        view->parentWidget()->raise();

        std::vector<qint64> listed, stalled, drawn, opened;
        for (int round = 0; round < rounds; ++round) {
            QElapsedTimer sinceEdit, sinceBeat;
            qint64 longest = 0;
            QTimer beat;
            connect(&beat, &QTimer::timeout, this, [&] { longest = std::max(longest, sinceBeat.restart()); });
            beat.start(1);
            sinceEdit.start();
            sinceBeat.start();
            editor.window.document().amend({}, [&](Json &scenario) {
                editable(scenario, "/templates/0/steps/0/steps/1/type") = round % 2 ? "xsd:integer" : "xsd:decimal";
            });
            QEventLoop loop;
            connect(&editor.window.problems(), &ProblemList::changed, &loop, &QEventLoop::quit);
            while (!editor.window.problems().isUpToDate())
                loop.exec();
            listed.push_back(sinceEdit.elapsed());
            stalled.push_back(std::max(longest, sinceBeat.elapsed()));

            view->showComplaints({});
            sinceEdit.start();
            view->showComplaints(editor.window.problems().complaints());
            view->repaint();
            drawn.push_back(sinceEdit.restart());
            view->expandAll();
            view->repaint();
            opened.push_back(sinceEdit.elapsed());
        }
        QCOMPARE(std::ranges::count(editor.window.problems().complaints(), size_t(rowCount), &Complaint::count), 2);
        print("from an edit to the list", listed);
        print("longest stall of the whole window meanwhile", stalled);
        print("filling and drawing the panel", drawn);
        print("opening all rows", opened);
    }
};

EDITOR_TEST_MAIN(ProblemsBenchmark)
#include "ProblemsBenchmark.moc"
