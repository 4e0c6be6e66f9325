#include "crawler/scenario/ScenarioFile.h"
#include "editor/panels/form/Fields.h"
#include "editor/panels/form/ObjectForm.h"
#include "tests/editor/Editor.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

using namespace sowl;

namespace {

const Path book = "/templates/0/steps/0";

/// A book with two values, and the tree in focus.
struct BookEditor : Editor
{
    BookEditor()
    {
        site.serve("/", "<p><b>Emma</b> <i>474</i><p><b>Kim</b> <i>368</i>");
        openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'p', steps: ["
                     "{command: 'value-of', property: 'ex:name', selector: 'b'},"
                     "{command: 'value-of', property: 'ex:count', selector: 'i', colour: 'red'},"
                     "{command: 'call-template', name: 'init', selector: 'a'}]}");
        click(centreOf(part<QWidget>("showLanguage")));
        click(step(book));
    }

    const Path &selection() { return window.document().selection(); }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// The tree as the user reads it.
    QString outline(const Path &node = "/templates/0")
    {
        QStringList children;
        for (const Path &child : childrenOf(at({}), node))
            children.append(outline(child));
        return shown(node, StepModel::TitleColumn) + (children.isEmpty() ? "" : u'(' + children.join(u' ') + u')');
    }

    void chooseFromMenu(const std::function<void()> &open, const QString &ending)
    {
        const auto menu = [] { return qobject_cast<QMenu *>(QApplication::activePopupWidget()); };
        Gesture gesture;
        perform(gesture.then(open).then("a menu", menu, [&] {
            const auto actions = menu()->actions();
            const auto chosen =
                std::ranges::find_if(actions, [&](QAction *one) { return one->text().endsWith(u'\t' + ending); });
            QVERIFY(chosen != actions.end());
            QTest::mouseClick(menu(), Qt::LeftButton, {}, menu()->actionGeometry(*chosen).center());
        }));
    }

    template<typename Input>
    Input *field(const char *name) const
    {
        return part<QScrollArea>("form")->widget()->findChild<Input *>(name);
    }
};

} // namespace

class StepsTest : public QObject
{
    Q_OBJECT

private slots:
    void keysMoveThroughTheTree()
    {
        BookEditor editor;
        for (const auto &keys : {std::array{Qt::Key_L, Qt::Key_J, Qt::Key_K, Qt::Key_H},
                                 std::array{Qt::Key_Right, Qt::Key_Down, Qt::Key_Up, Qt::Key_Left}}) {
            const std::array places{book + "/steps/0", book + "/steps/1", book + "/steps/0", book};
            for (size_t index = 0; index < keys.size(); ++index) {
                editor.key(keys[index]);
                QCOMPARE(editor.selection(), places[index]);
            }
        }
    }

    void keysAddAndRemoveSteps()
    {
        BookEditor editor;
        const QAbstractItemModelTester tester(editor.part<StepTree>("steps")->model());
        editor.chooseFromMenu([&] { editor.key(Qt::Key_A, Qt::ShiftModifier); }, "function");
        editor.chooseFromMenu([&] { editor.key(Qt::Key_I); }, "value-of");
        editor.chooseFromMenu([&] { editor.key(Qt::Key_I, Qt::ShiftModifier); }, "narrow");
        editor.chooseFromMenu([&] { editor.key(Qt::Key_A); }, "condition");
        QCOMPARE(editor.outline(),
                 "init(ex:Book(ex:name ex:count → init narrow(value-of) condition(otherwise) function))");

        editor.key(Qt::Key_Delete);
        editor.key(Qt::Key_X, Qt::ControlModifier);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        editor.key(Qt::Key_D, Qt::ControlModifier);
        editor.key(Qt::Key_H);
        editor.key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(editor.outline(), "init(ex:Book(ex:name ex:count narrow(value-of function function) → init))");

        for (int count = 0; count < 9; ++count)
            editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.outline(), "init(ex:Book(ex:name ex:count → init))");
        QVERIFY(!editor.window.isWindowModified());
        editor.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.outline(), "init(ex:Book(ex:name ex:count → init function))");

        QGuiApplication::clipboard()->setText("Dear all,");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.status().contains("holds no step"));
    }

    void aDragMovesAStep()
    {
        BookEditor editor;
        editor.drag(editor.step(book + "/steps/0"), editor.step(book));
        QCOMPARE(editor.outline(), "init(ex:Book(ex:count → init ex:name))");
        const int toEdge = editor.part<StepTree>("steps")->sizeHintForRow(0) / 2 - 1;
        editor.drag(editor.step(book + "/steps/1"), editor.step(book + "/steps/0") - QPoint(0, toEdge));
        QCOMPARE(editor.outline(), "init(ex:Book(→ init ex:count ex:name))");
        editor.drag(editor.step(book), editor.step(book + "/steps/1"));
        QCOMPARE(editor.outline(), "init(ex:Book(→ init ex:count ex:name))");
    }

    void rowsSpeakPlainWordsUntilTheLanguageIsAskedFor()
    {
        BookEditor editor;
        const auto *tree = editor.part<StepTree>("steps");
        QVERIFY(!tree->isColumnHidden(StepModel::SourceColumn));
        editor.click(editor.centreOf(editor.part<QWidget>("showLanguage")));
        QCOMPARE(editor.outline(), "List page(Book(name count Follow to List page))");
        QVERIFY(tree->isColumnHidden(StepModel::SourceColumn));
    }

    void rowsShowMatchesAndFaults()
    {
        BookEditor editor;
        const auto isMarked = [&](const Path &node) {
            return editor.part<StepTree>("steps")
                ->steps()
                .indexOf(node)
                .siblingAtColumn(StepModel::SampleColumn)
                .data(Qt::DecorationRole)
                .isValid();
        };
        const Path name = book + "/steps/0";
        QTRY_COMPARE(editor.shown(name, StepModel::CountColumn), "2");
        QCOMPARE(editor.shown(name, StepModel::SampleColumn), "Emma");
        QVERIFY(!isMarked(name));
        QVERIFY(isMarked(book + "/steps/2"));

        editor.click(editor.step(name));
        auto *selector = editor.field<QWidget>("selector")->findChild<QLineEdit *>();
        QTest::keyClicks(selector, "[");
        QTRY_VERIFY(isMarked(name));
        selector->setText("b:contains(kim)");
        QTRY_COMPARE(editor.shown(name, StepModel::SampleColumn), "Kim");
        QVERIFY(!isMarked(name));
    }

    void typingIsOneEditAndKeepsOtherKeys()
    {
        BookEditor editor;
        const Path count = book + "/steps/1";
        editor.click(editor.step(count));
        editor.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(editor.field<QLineEdit>("property")->hasFocus());
        QCompleter *completer = editor.field<QLineEdit>("property")->completer();
        completer->setCompletionPrefix("AUTH");
        QCOMPARE(completer->currentCompletion(), "ex:author");

        editor.chooseFromMenu([&] { editor.field<QToolButton>("more")->showMenu(); }, "regexp");
        QTest::keyClicks(editor.field<QLineEdit>("regexp"), "^\\d");
        QCOMPARE(editor.spelled(count), R"(command:value-of, property:ex:count, selector:i, regexp:^\\d, colour:red)");
        QTRY_COMPARE(editor.shown(count, StepModel::SampleColumn), "4");

        editor.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(editor.part<StepTree>("steps")->hasFocus());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        QVERIFY(!editor.field<QLineEdit>("regexp"));
    }

    void listsAndMapsAreEdited()
    {
        BookEditor editor;
        const Path name = book + "/steps/0";
        editor.click(editor.step(name));
        editor.chooseFromMenu([&] { editor.field<QToolButton>("more")->showMenu(); }, "map");
        auto *map = editor.field<QWidget>("map");
        auto *add = map->findChild<QToolButton *>();
        add->click();
        add->click();
        const auto lines = map->findChildren<QLineEdit *>();
        QTest::keyClicks(lines[0], "Emma");
        QTest::keyClicks(lines[1], "E.");
        QTest::keyClicks(lines[2], "Kim");
        map->findChildren<QComboBox *>()[1]->setCurrentIndex(1);
        QCOMPARE(editor.spelled(name + "/map"), "Emma:E., Kim:null");

        editor.field<QWidget>("selector")->findChild<QComboBox *>()->setCurrentText("chained");
        QCOMPARE(editor.spelled(name + "/selector"), "type:chained, value:[b]");
        QCOMPARE(recordsOf(editor.preview()), QStringList({"Book count=368", "Book count=474 name=E."}));
    }

    void tabGoesThroughNamedInputsAsTheyAreRead()
    {
        BookEditor editor;
        editor.click(editor.step(book + "/steps/0"));
        editor.chooseFromMenu([&] { editor.field<QToolButton>("more")->showMenu(); }, "map");
        editor.chooseFromMenu([&] { editor.field<QToolButton>("more")->showMenu(); }, "split");
        editor.field<QWidget>("map")->findChild<QToolButton *>()->click();
        editor.field<QWidget>("selector")->findChild<QComboBox *>()->setCurrentText("xpath");
        editor.field<QLineEdit>("property")->setFocus();
        QStringList names;
        for (; editor.part<StepForm>("form")->isBeingEdited() && names.size() < 20; editor.key(Qt::Key_Tab))
            names.append(QApplication::focusWidget()->accessibleName());
        QCOMPARE(names.join(" | "),
                 "Property | Datatype | Attribute | Selector, kind | Selector | Map, entry 1, value | "
                 "Map, entry 1, kind | Map, entry 1 | Map, entry 1, Remove | Map, Add | Split at | More");
    }

    void aNewSelectorDropsTheFingerprint()
    {
        BookEditor editor;
        const Path name = book + "/steps/0";
        editor.click(editor.step(name));
        const QPointer property = editor.field<QLineEdit>("property");
        editor.window.document().edit("Note", [&](Json &scenario) {
            setKey(scenario, name, "fingerprint", {{"tag", "b"}});
            return name;
        });
        QCOMPARE(editor.field<QLineEdit>("property"), property);
        QTest::keyClicks(property, "x");
        QVERIFY(editor.at(name).contains("fingerprint"));
        for (QLineEdit *line :
             {editor.field<QWidget>("selector")->findChild<QLineEdit *>(), editor.field<QLineEdit>("attribute")}) {
            QTest::keyClicks(line, "x");
            QVERIFY(!editor.at(name).contains("fingerprint"));
        }
        editor.action("Undo")->trigger();
        editor.action("Undo")->trigger();
        QVERIFY(editor.at(name).contains("fingerprint") && textOf(editor.at(name), "selector") == "b");
    }

    void callsFollowARenamedTemplate()
    {
        BookEditor editor;
        editor.click(editor.step("/templates/0"));
        auto *name = editor.field<QLineEdit>("name");
        name->clear();
        QVERIFY(editor.status().contains("needs a name"));
        QTest::keyClicks(name, "list");
        QCOMPARE(editor.outline(), "list(ex:Book(ex:name ex:count → list))");
        QCOMPARE(textOf(editor.at("/call-template"), "name"), "list");
    }

    void formsOfferEveryKeyOfTheirCommand()
    {
        for (const std::string_view command : commandNames()) {
            const Shape &shape = shapeNamed(command);
            const ObjectForm form(
                shape, Json::object(), {}, [](auto, auto) { return QStringList(); }, ObjectForm::Role::Whole);
            for (QAction *action : form.findChild<QToolButton *>("more")->menu()->actions())
                action->trigger();
            for (const Key &key : shape.keys) {
                const auto *field = form.findChild<QWidget *>(toQt(key.name), Qt::FindDirectChildrenOnly);
                QCOMPARE(field != nullptr,
                         key.kind != Key::Kind::Steps && key.kind != Key::Kind::Fingerprint && key.name != "command");
                QVERIFY2(!field || field->accessibleName().front().isUpper(), key.name.data());
            }
        }
    }

    void aChoiceOffersOnlyItsOwnWords()
    {
        QCOMPARE(completionsOf("value-of", "range", Json::object(), Vocabulary()), QStringList({"start", "end"}));
    }

    void lookingAtFormsChangesNothing()
    {
        Editor editor;
        const auto scenario = readScenario(FIXTURES "/scenario-v1.sowl");
        QVERIFY(scenario);
        // Without addresses, no page is opened.
        Json local = scenario->root;
        forEachNode(scenario->root, {}, [&](const Path &node) { setKey(local, node, "page", {}); });
        setKey(local, "/call-template", "url", {});
        setKey(local, "/ontology", "imports", {});
        editor.window.open(QUrl::fromLocalFile(editor.writeFile("all.sowl", spellScenario(local))));
        int count = 0;
        forEachNode(local, {}, [&](const Path &node) {
            editor.window.document().select(node);
            for (const QWidget *input : editor.part<QScrollArea>("form")->widget()->findChildren<QWidget *>()) {
                if ((input->focusPolicy() & Qt::TabFocus) && !input->focusProxy() && input->window() == &editor.window)
                    QVERIFY2(!input->accessibleName().isEmpty(), node.c_str());
            }
            count += editor.part<QScrollArea>("form")->widget()->findChild<QLineEdit *>() != nullptr;
        });
        QVERIFY(count > 10);
        QVERIFY(!editor.window.isWindowModified());
    }
};

EDITOR_TEST_MAIN(StepsTest)
#include "StepsTest.moc"
