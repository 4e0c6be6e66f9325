#include "crawler/scenario/Terms.h"
#include "editor/panels/graph/ClassDiagrams.h"
#include "editor/panels/graph/DotLayout.h"
#include "editor/panels/graph/GraphCanvas.h"
#include "editor/panels/graph/PictureExport.h"
#include "editor/panels/graph/Placement.h"
#include "editor/panels/graph/ResultGraph.h"
#include "ontology/Vocabulary.h"
#include "tests/editor/Editor.h"
#include "tests/editor/graph/Results.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QToolButton>
#include <QXmlStreamReader>

using namespace sowl;

namespace {

constexpr int patience = 30'000;

/// A line for each node and arrow, sorted.
QStringList linesOf(const Diagram &diagram)
{
    QStringList lines;
    for (const Diagram::Node &node : diagram.nodes)
        lines.append(node.title + " (" + node.subtitle + ") " + node.lines.join("; "));
    for (const Diagram::Edge &edge : diagram.edges) {
        lines.append(diagram.nodes[edge.from].title + " -" + (edge.leadsToSubclass ? "sub" : edge.labels.join(u','))
                     + "> " + diagram.nodes[edge.to].title);
    }
    lines.sort();
    return lines;
}

Result<Drawing> laidOut(const Diagram &diagram, std::chrono::seconds limit = std::chrono::seconds(60))
{
    std::optional<Result<Drawing>> drawing;
    QEventLoop loop;
    DotLayout layout(limit);
    layout.start(diagram, {560, 170}, [&](Result<Drawing> made) {
        drawing = std::move(made);
        loop.quit();
    });
    if (!drawing)
        loop.exec();
    return *drawing;
}

Diagram overviewOf(std::vector<Triple> triples)
{
    return ResultGraph(*resultOf(std::move(triples)).shared()).overview();
}

QStringList textsOfSvg(const QByteArray &svg)
{
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts.append(xml.readElementText());
    }
    return xml.hasError() ? QStringList{xml.errorString()} : texts;
}

/// Until it ends, programs are looked for only in `folder`.
auto searchOnly(const QString &folder)
{
    auto guard = qScopeGuard([before = qgetenv("PATH")] { qputenv("PATH", before); });
    qputenv("PATH", folder.toUtf8());
    return guard;
}

bool settles(const GraphView &view)
{
    return QSignalSpy(&view, &GraphView::settled).wait(patience);
}

QPoint pointOf(const GraphCanvas &canvas, const QString &title)
{
    const auto &nodes = canvas.drawing().diagram.nodes;
    const auto node = std::ranges::find(nodes, title, &Diagram::Node::title);
    if (node == nodes.end())
        qFatal("%s is not drawn", qPrintable(title));
    return canvas.boxOf(size_t(node - nodes.begin())).center().toPoint();
}

/// The panel alone, as large as in the window.
struct Panel
{
    ScenarioDocument document;
    OntologyStore ontologies{document};
    GraphView view{document, ontologies};
    GraphCanvas &canvas = *view.findChild<GraphCanvas *>();

    explicit Panel(const CrawlResult &result)
    {
        view.resize(750, 170);
        view.showResult(result);
        view.show();
    }
    QString label(const char *name) const { return view.findChild<QLabel *>(name)->text(); }
};

} // namespace

class GraphTest : public QObject
{
    Q_OBJECT

private slots:
    void aTemplateCountsForEachOfItsCallers()
    {
        const auto scenario = parseLooseJson(
            "{templates: [{name: 'list', steps: ["
            "{command: 'onto-elem', typeof: 'Book', steps: [{command: 'call-template', name: 'detail'},"
            " {command: 'onto-elem', typeof: 'Person', rel: 'author', rev: 'wrote'},"
            " {command: 'onto-elem', typeof: 'Person', rel: 'editor'}, {command: 'onto-elem', rel: 'price'}]},"
            "{command: 'onto-elem', typeof: ['Film', 'Work'], steps: [{command: 'call-template', name: 'detail'}]}]},"
            "{name: 'detail', steps: [{command: 'call-template', name: 'detail'},"
            " {command: 'condition', else: [{command: 'value-of', property: 'title', lang: 'cs'}]}]}]}");
        QCOMPARE(linesOf(diagramOfScenario(scenario->root, {})),
                 (QStringList{"Book () title: @cs", "Book -author,editor> Person", "Book -price> No class",
                              "Film, Work () title: @cs", "No class () ", "Person () ", "Person -wrote> Book"}));
    }

    void aCrowdedClassKeepsWhatItSaysItself()
    {
        Graph ontology;
        const auto define = [&](const std::string &property, const std::string &domain, const std::string &range) {
            ontology.add({Term::iri(sampleData(property)), rdf("type"), Term::iri(owl("ObjectProperty"))});
            ontology.add({Term::iri(sampleData(property)), rdfs("domain"), Term::iri(sampleData(domain))});
            ontology.add({Term::iri(sampleData(property)), rdfs("range"), Term::iri(sampleData(range))});
        };
        for (int number = 0; number < 150; ++number)
            define("by" + std::to_string(number), "Work" + std::to_string(number), "Person");
        define("knows", "Person", "Person");
        define("livesIn", "Person", "Town");
        const Diagram diagram = diagramAroundClass(sampleData("Person"), Vocabulary(ontology), Terms(Json()));
        QCOMPARE(linesOf(diagram).mid(0, 2), (QStringList{"Person () knows: Person", "Person -livesIn> Town"}));
        QVERIFY2(diagram.note.startsWith("39 of 151 neighbour"), qPrintable(diagram.note));
    }

    void boxesStandApartAndArrowsJoinThem()
    {
        std::vector<Triple> triples = numberedBooks(30);
        triples.push_back({triples[0].subject, things("cites"), triples[0].subject});
        triples.push_back({triples[0].subject, things("cites"), Term::iri(sampleData("book7"))});
        const auto drawing = laidOut(overviewOf(triples));
        QVERIFY(drawing);
        QCOMPARE(drawing->boxes.size(), 45);
        QCOMPARE(drawing->routes.size(), 32);
        QVERIFY(drawing->size.width() > 2 * drawing->size.height());
        for (const QRectF &box : drawing->boxes) {
            QVERIFY(QRectF({}, drawing->size).adjusted(-1, -1, 1, 1).contains(box));
            QCOMPARE(std::ranges::count_if(drawing->boxes, [&](const QRectF &other) { return other.intersects(box); }),
                     1);
        }
        for (size_t index = 0; index < drawing->routes.size(); ++index) {
            const Diagram::Edge &edge = drawing->diagram.edges[index];
            const Drawing::Route &route = drawing->routes[index];
            QVERIFY(drawing->boxes[edge.from].adjusted(-2, -2, 2, 2).contains(route.curve.pointAtPercent(0)));
            QVERIFY(drawing->boxes[edge.to].adjusted(-2, -2, 2, 2).contains(route.arrow.p2()));
            QVERIFY(std::ranges::none_of(drawing->boxes, [&](const QRectF &box) { return box.contains(route.label); }));
        }
    }

    void textFromPagesStaysText()
    {
        const QString markup = "\"];x->y[a=<b>&amp;</text>\\N";
        const Term subject = Term::iri(sampleData("a"));
        const Diagram diagram = overviewOf({{subject, things("name"), Term::literal(markup.toStdString())},
                                            {subject, things("note"), Term::literal("bell\a 😀")},
                                            {subject, things("cites"), subject}});
        QVERIFY(!dotSourceOf(diagram).contains("x->y") && !dotSourceOf(diagram).contains("cites"));
        const QTemporaryDir folder;
        QFile file(folder.filePath("a.svg"));
        QVERIFY(!savePicture(*laidOut(diagram), {file.fileName()}));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(textsOfSvg(file.readAll()), (QStringList{"ex:cites", markup, "ex:note: bell\uFFFD 😀"}));
        QVERIFY(savePicture(*laidOut(diagram), {folder.filePath("missing/a.svg")}));
    }

    void aLargeResultShowsAPartAndLeadsToTheRest()
    {
        CrawlResult result = resultOf(numberedBooks(2000));
        result.progress.triples = 12'345;
        Panel panel(result);
        QVERIFY(settles(panel.view));
        const Diagram &diagram = panel.canvas.drawing().diagram;
        QCOMPARE(diagram.nodes.size(), DiagramBuilder::mostNodes);
        QCOMPARE(diagram.edges.size(), 66);
        QVERIFY(panel.label("graphNote").contains("100 of 3,000 individual"));
        QVERIFY(panel.label("graphNote").contains("first 9,000 of the run’s 12,345"));

        QTest::keyClicks(panel.view.findChild<QLineEdit *>(), "author 999");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(settles(panel.view));
        QCOMPARE(
            linesOf(diagram),
            (QStringList{"Author 999 () ", "Book 1998 (ex:Book) ex:count: 1998", "Book 1998 -ex:author> Author 999",
                         "Book 1999 (ex:Book) ex:count: 1999", "Book 1999 -ex:author> Author 999"}));

        // By keyboard: to the second node, into it, and back twice.
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_Return})
            QTest::keyClick(&panel.canvas, key);
        QVERIFY(settles(panel.view));
        QCOMPARE(diagram.nodes.front().title, "Book 1998");
        QTest::keyClick(&panel.canvas, Qt::Key_Backspace);
        QTest::keyClick(&panel.canvas, Qt::Key_Backspace);
        QVERIFY(settles(panel.view));
        QCOMPARE(diagram.nodes.size(), DiagramBuilder::mostNodes);
    }

    void zoomsAndPans()
    {
        Panel panel(resultOf(numberedBooks(60)));
        QVERIFY(settles(panel.view));
        GraphCanvas &canvas = panel.canvas;
        const auto isWholeInSight = [&] {
            for (size_t node = 0; node < canvas.drawing().boxes.size(); ++node) {
                if (!QRectF(canvas.rect()).contains(canvas.boxOf(node)))
                    return false;
            }
            return true;
        };
        QVERIFY(!isWholeInSight());
        const QRectF first = canvas.boxOf(0);
        QWheelEvent wheel(first.center(), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QCOMPARE(canvas.boxOf(0).width(), first.width() * 1.25);
        QCOMPARE(canvas.boxOf(0).center(), first.center());

        QTest::mousePress(&canvas, Qt::LeftButton, {}, {200, 100});
        QTest::mouseMove(&canvas, {150, 70});
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, {150, 70});
        QTest::keyClick(&canvas, Qt::Key_Right);
        QCOMPARE(canvas.boxOf(0).center(), first.center() - QPointF(110, 30));
        QTest::keyClick(&canvas, Qt::Key_Minus);
        QCOMPARE(canvas.boxOf(0).width(), first.width());
        panel.view.findChild<QToolButton *>("graphFit")->click();
        QVERIFY(isWholeInSight());
    }

    void aMissingDotSaysWhatToInstall()
    {
        const QTemporaryDir empty;
        const auto guard = searchOnly(empty.path());
        Panel panel(resultOf(numberedBooks(1)));
        QVERIFY(settles(panel.view));
        QVERIFY2(panel.label("graphHint").contains("apt install graphviz"), qPrintable(panel.label("graphHint")));
        QVERIFY(!panel.view.findChild<QToolButton *>("graphExport")->isEnabled());
    }

    void aFaultyDotIsReported_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("hangs") << QByteArray("exec /bin/sleep 60") << "within 1 second";
        QTest::newRow("fails") << QByteArray("echo out of memory >&2; exit 1") << "lay this out: out of memory";
        QTest::newRow("babbles") << QByteArray("echo digraph") << "cannot be read";
    }

    void aFaultyDotIsReported()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        QFile program(folder.filePath("dot"));
        QVERIFY(program.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::ExeOwner));
        program.write("#!/bin/sh\n" + script + '\n');
        program.close();
        const auto guard = searchOnly(folder.path());
        const auto drawing =
            laidOut(overviewOf(numberedBooks(1)), std::chrono::seconds(message.contains("1") ? 1 : 60));
        QVERIFY(!drawing);
        QVERIFY2(drawing.error().message.contains(message), qPrintable(drawing.error().message));
    }

    void drawsTheResultTheScenarioAndAClassAndExports()
    {
        Editor editor;
        editor.site.serve("/", libraryPage);
        editor.openScenario(librarySteps);
        auto &view = *editor.part<GraphView>("graph");
        auto &canvas = *editor.part<GraphCanvas>("graphCanvas");
        const Diagram &diagram = canvas.drawing().diagram;
        QSignalSpy settled(&view, &GraphView::settled);
        editor.preview();
        QCoreApplication::processEvents();
        QCOMPARE(settled.size(), 0);
        raisePanel(view);
        QVERIFY(settles(view));
        QCOMPARE(linesOf(diagram),
                 (QStringList{"Austen (ex:Person) ", "Emma (ex:Book) ex:count: 474", "Emma -ex:author> Austen",
                              "Persuasion (ex:Book) ex:count: 249", "Persuasion -ex:author> Austen"}));

        for (const QString name : {"books.svg", "books.png"}) {
            Gesture gesture;
            gesture.then([&] { editor.click(editor.centreOf(editor.part<QToolButton>("graphExport"))); });
            Editor::chooseFile(gesture, editor.folder.filePath(name));
            editor.perform(gesture.then("the export", [&] { return editor.status().contains(name); }));
        }
        const QByteArray svg = editor.readFile("books.svg");
        QVERIFY(textsOfSvg(svg).contains("Persuasion"));
        QCOMPARE(svg.count("font-family="), svg.count(", sans-serif\""));
        const QImage image = QImage::fromData(editor.readFile("books.png"), "PNG");
        QVERIFY(image.width() > 2 * canvas.drawing().size.width());
        QVERIFY(image.pixelColor(0, 0) == Qt::white && !image.allGray());

        QTest::keyClick(editor.part<QComboBox>("graphSubject"), Qt::Key_Down);
        QVERIFY(settles(view));
        QCOMPARE(linesOf(diagram), (QStringList{"ex:Book () ex:name; ex:count: xsd:integer",
                                                "ex:Book -ex:author> ex:Person", "ex:Person () ex:name"}));
        const Path person = "/templates/0/steps/0/steps/2";
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, pointOf(canvas, "ex:Person"));
        QCOMPARE(editor.window.document().selection(), person);
        editor.window.document().edit("Rename", [&](Json &scenario) {
            setKey(scenario, person, "rel", "ex:maker");
            return person;
        });
        QVERIFY(settles(view));
        QVERIFY(linesOf(diagram).contains("ex:Book -ex:maker> ex:Person"));

        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, pointOf(canvas, "ex:Book"));
        QVERIFY(settles(view));
        QCOMPARE(linesOf(diagram),
                 (QStringList{"ex:Book () ex:issued: xsd:date; ex:price: xsd:decimal", "ex:Book -ex:author> ex:Person",
                              "ex:Person () ", "ex:Thing () ", "ex:Thing -sub> ex:Book"}));
        view.showClass(things("Person"));
        QVERIFY(settles(view));
        QCOMPARE(linesOf(diagram).filter(">"), (QStringList{"ex:Book -ex:author> ex:Person", "ex:Thing -sub> ex:Person",
                                                            "owl:Thing -ex:maker> ex:Person"}));
    }
};

EDITOR_TEST_MAIN(GraphTest)
#include "GraphTest.moc"
