#include "editor/model/document/ScenarioDocument.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/scenario/Tracing.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace sowl;

namespace {

size_t stepCountOf(const Json &scenario)
{
    size_t count = 0;
    forEachNode(scenario, {}, [&](const Path &node) { count += kindOfNode(node) == NodeKind::Step; });
    return count;
}

class RandomUser
{
public:
    RandomUser(ScenarioDocument &document, unsigned seed) : m_document(document), m_random(seed) {}

    size_t below(size_t limit) { return m_random() % limit; }

    void edit()
    {
        const Path node = anyNode();
        const Slot slot{anyNode(), below(4)};
        const Json &now = m_document.scenario();
        const bool isStep = kindOfNode(node) == NodeKind::Step;
        const auto apply = [&](const ScenarioDocument::Change &change, const std::string &series = {}) {
            m_document.edit("edit", change, series);
        };
        const size_t kind = below(9);
        if (kind < 2 && holdsSteps(now, slot.owner)) {
            const Json step =
                isStep && kind == 0 ? valueAt(now, node) : newStep(*commands::all()[below(commands::all().size())]);
            apply([&](Json &scenario) { return insertStep(scenario, slot, step); });
        } else if (kind == 2 && !node.empty()) {
            apply([&](Json &scenario) { return removeNode(scenario, node); });
        } else if (kind == 3) {
            const Json moved = valueAt(now, node);
            const size_t count = stepCountOf(now);
            apply([&](Json &scenario) { return moveStep(scenario, node, slot); });
            QCOMPARE(stepCountOf(now), count);
            QVERIFY(valueAt(now, m_document.selection()) == moved);
        } else if (kind == 4 && isStep) {
            apply([&](Json &scenario) { return wrapStep(scenario, node, newStep(commands::condition())); });
        } else if (kind == 5) {
            apply([](Json &scenario) { return addTemplate(scenario, {{"name", "a/b~"}}); });
        } else if (kind == 6 && kindOfNode(node) == NodeKind::Template) {
            apply([&](Json &scenario) { return renameTemplate(scenario, node, "t" + std::to_string(m_random())); });
        } else if (isStep) {
            type(node);
        }
    }

private:
    Path anyNode()
    {
        std::vector<Path> nodes;
        forEachNode(m_document.scenario(), {}, [&](const Path &node) { nodes.push_back(node); });
        return nodes[below(nodes.size())];
    }

    void type(const Path &step)
    {
        const std::vector<Json> values{
            "", "a", "ab", nullptr, Json{{"type", "xpath"}, {"value", "x"}}, Json{{"type", "xpath"}, {"value", "y"}}};
        const std::string key = below(2) ? "selector" : "odd/key";
        for (size_t count = below(5); count > 0; --count) {
            const auto change = [&](Json &scenario) {
                setKey(scenario, step, key, values[below(values.size())]);
                return step;
            };
            m_document.edit("type", change, step + key);
        }
    }

    ScenarioDocument &m_document;
    std::mt19937 m_random;
};

} // namespace

class ScenarioDocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void theCompilationFollowsEachChange()
    {
        ScenarioDocument document;
        const auto stepCount = [&] { return document.compiled().plan->templates[0].steps.size(); };
        QCOMPARE(stepCount(), 0);
        document.edit("add", [](Json &scenario) {
            setKey(scenario, "/templates/0", "engine", "static");
            return insertStep(scenario, {"/templates/0"}, newStep(commands::userEvent(), {{key::value, "click"}}));
        });
        QCOMPARE(stepCount(), 1);
        QVERIFY(document.compiled().plan->templates[0].engine == Engine::Browser);
        const auto plan = document.compiled().plan;
        document.select({});
        QVERIFY(document.compiled().plan == plan);
        document.history().undo();
        QCOMPARE(stepCount(), 0);
        document.history().redo();
        QCOMPARE(stepCount(), 1);
        document.clear();
        QCOMPARE(stepCount(), 0);
    }

    void savingHashesTheTextsOfOlderFingerprints()
    {
        const QTemporaryDir folder;
        ScenarioDocument document;
        QVERIFY(!document.open(FIXTURES "/scenario-v1.sowl"));
        QVERIFY(toQt(document.scenario().dump()).contains("Emma"));
        QVERIFY(!document.saveAs(folder.filePath("shared.sowl")));
        QVERIFY(!document.isModified());
        QVERIFY(!document.open(folder.filePath("shared.sowl")));
        const QString saved = toQt(document.scenario().dump());
        QVERIFY(saved.contains("hashes") && !saved.contains("Emma"));
    }

    void randomEditsAreUndoneAndRedone()
    {
        const QTemporaryDir folder;
        for (unsigned seed = 1; seed <= 40; ++seed) {
            const QByteArray note = "seed " + QByteArray::number(seed);
            ScenarioDocument document;
            if (seed % 2 == 0)
                QVERIFY(!document.open(FIXTURES "/scenario-v1.sowl"));
            RandomUser user(document, seed);
            QUndoStack &history = document.history();
            std::map<int, Json> states{{0, document.scenario()}};
            for (int count = 0; count < 60; ++count) {
                if (user.below(10) == 0) {
                    history.undo();
                    QVERIFY2(document.scenario() == states[history.index()], note);
                }
                // A series may merge into the edit before it, so each keystroke's state counts.
                const auto noting = connect(&history, &QUndoStack::indexChanged,
                                            [&](int index) { states[index] = document.scenario(); });
                user.edit();
                disconnect(noting);
            }
            QVERIFY2(history.count() > 10, note);
            for (const int direction : {-1, 1}) {
                while (direction < 0 ? history.canUndo() : history.canRedo()) {
                    history.setIndex(history.index() + direction);
                    QVERIFY2(document.scenario() == states[history.index()], note);
                    QCOMPARE(nodeAround(document.scenario(), document.selection()), document.selection());
                }
            }

            ScenarioDocument reopened;
            QVERIFY(!document.saveAs(folder.filePath("edited.sowl")));
            QVERIFY(!reopened.open(folder.filePath("edited.sowl")));
            QVERIFY2(reopened.scenario() == document.scenario(), note);
        }
    }

    void savingElsewhereKeepsAddressesRight()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("old place") && QDir(folder.path()).mkpath("new"));
        QVERIFY(QFile::copy(EXAMPLES "/people/people.sowl", folder.filePath("old place/people.sowl")));
        ScenarioDocument document;
        QVERIFY(!document.open(folder.filePath("old place/people.sowl")));
        QVERIFY(!document.saveAs(folder.filePath("new/people.sowl")));
        QVERIFY(!document.isModified());
        QCOMPARE(textOf(valueAt(document.scenario(), "/ontology/imports/0"), "location"), "../old place/staff.ttl");
        QCOMPARE(textOf(valueAt(document.scenario(), "/call-template"), "url"), "../old%20place/site/index.html");
        QCOMPARE(textOf(valueAt(document.scenario(), "/templates/1"), "page"),
                 "../old%20place/site/alena-vavrova.html");
    }

    void anEditOfAMisshapenPartChangesNothing()
    {
        ScenarioDocument document;
        document.edit("spoil", [](Json &scenario) {
            setKey(scenario, "/templates/0", "steps", "none");
            return Path();
        });
        const Json before = document.scenario();
        QString message;
        connect(&document, &ScenarioDocument::editFailed, [&](const QString &text) { message = text; });
        document.edit(
            "add", [](Json &scenario) { return insertStep(scenario, {"/templates/0"}, newStep(commands::narrow())); });
        QVERIFY(document.scenario() == before);
        QVERIFY(message.contains("wrong form"));
    }
};

QTEST_GUILESS_MAIN(ScenarioDocumentTest)
#include "ScenarioDocumentTest.moc"
