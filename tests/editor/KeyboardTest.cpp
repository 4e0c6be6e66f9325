#include "app/Translations.h"
#include "editor/panels/picking/RepairDialog.h"
#include "tests/editor/Editor.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QTabBar>
#include <QToolButton>
#include <QTranslator>

using namespace sowl;

namespace {

constexpr int patience = 30'000;

QString placeOf(const QWidget *widget)
{
    const QString own = widget->metaObject()->className() + (u' ' + widget->objectName()).trimmed().prepend(u'#');
    return widget->isWindow() ? own : placeOf(widget->parentWidget()) + " > " + own;
}

QWidgetList shownIn(const QWidget &window)
{
    QWidgetList widgets = window.findChildren<QWidget *>();
    widgets.removeIf([&](const QWidget *widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

bool isControl(const QWidget *widget)
{
    // The line inside a box, and the drawing inside the page's view, go by the name of what holds them.
    const QWidget *holder = widget->parentWidget();
    const bool isInner = qobject_cast<const QComboBox *>(holder) || qobject_cast<const QAbstractSpinBox *>(holder)
                         || qobject_cast<const QWebEngineView *>(holder);
    return !isInner && ((widget->focusPolicy() & Qt::TabFocus) || qobject_cast<const QWebEngineView *>(widget));
}

bool hasName(QWidget *widget)
{
    const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(widget);
    // On Linux, a combo box gives its value as its name.
    if (qobject_cast<QComboBox *>(widget))
        return !widget->accessibleName().isEmpty() || !face->relations(QAccessible::Label).isEmpty();
    const QString name = face->text(QAccessible::Name);
    return std::ranges::any_of(name, [](QChar c) { return c.isLetter(); });
}

/// Gathers what would stop somebody who has no mouse, or no screen.
class Audit
{
public:
    QSet<QString> faults;
    QSet<QString> dialogs;

    void checkWindow(QWidget &window)
    {
        QVERIFY(QTest::qWaitForWindowExposed(&window, patience));
        Editor::activate(window);
        QCOMPARE(QApplication::activeWindow(), &window);
        checkMnemonics(window);
        const QWidgetList widgets = shownIn(window);
        for (const QPointer<QWidget> &widget : QList<QPointer<QWidget>>(widgets.begin(), widgets.end())) {
            if (!widget || !isControl(widget))
                continue;
            if (!hasName(widget))
                faults.insert("no name: " + placeOf(widget));
            // Tab goes through the page's own links first.
            if (widget->isEnabled() && !qobject_cast<QWebEngineView *>(widget) && keepsTab(*widget))
                faults.insert("Tab does not leave " + placeOf(widget));
        }
    }

    void checkDialog(QDialog &dialog)
    {
        dialogs.insert(dialog.metaObject()->className());
        checkWindow(dialog);
        if (dialog.width() > 1280 || dialog.height() > 768)
            faults.insert("too large: " + placeOf(&dialog));
        auto *tabs = dialog.findChild<QTabBar *>();
        for (int tab = 1; tabs && tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            checkWindow(dialog);
        }
    }

    void checkMenus(const QWidget &window)
    {
        for (const QMenu *menu : window.findChildren<QMenu *>()) {
            Owners owners;
            for (const QAction *action : menu->actions())
                claim(owners, QKeySequence::mnemonic(action->text()), action->text());
        }
    }

    void checkShortcuts(const QMainWindow &window)
    {
        Owners everywhere;
        for (const QAction *menu : window.menuBar()->actions())
            claim(everywhere, QKeySequence::mnemonic(menu->text()), menu->text());
        const QWidgetList widgets = window.findChildren<QWidget *>();
        QSet<const QAction *> seen;
        for (const QWidget *widget : widgets) {
            for (const QAction *action : widget->actions()) {
                if (action->shortcutContext() == Qt::WindowShortcut && !seen.contains(action))
                    claimShortcuts(everywhere, **seen.insert(action));
            }
        }
        for (const QWidget *widget : widgets) {
            Owners here = everywhere;
            for (const QAction *action : widget->actions()) {
                if (action->shortcutContext() != Qt::WindowShortcut)
                    claimShortcuts(here, *action);
            }
        }
    }

private:
    using Owners = QHash<QKeySequence, QString>;

    static bool keepsTab(QWidget &widget)
    {
        widget.setFocus();
        QWidget *focused = QApplication::focusWidget();
        QTest::keyClick(focused, Qt::Key_Tab);
        return QApplication::focusWidget() == focused;
    }

    void claim(Owners &owners, const QKeySequence &keys, const QString &text)
    {
        if (!keys.isEmpty() && owners.contains(keys))
            faults.insert(keys.toString() + " is both " + owners[keys] + " and " + text);
        owners[keys] = text;
    }

    void claimShortcuts(Owners &owners, const QAction &action)
    {
        for (const QKeySequence &keys : action.shortcuts())
            claim(owners, keys, action.text());
    }

    void checkMnemonics(const QWidget &window)
    {
        QStringList texts;
        for (const QWidget *widget : shownIn(window)) {
            if (const auto *button = qobject_cast<const QAbstractButton *>(widget)) {
                texts.append(button->text());
            } else if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->buddy()) {
                texts.append(label->text());
            } else if (const auto *tabs = qobject_cast<const QTabBar *>(widget)) {
                for (int tab = 0; tab < tabs->count(); ++tab)
                    texts.append(tabs->tabText(tab));
            } else if (qobject_cast<const QMenuBar *>(widget)) {
                for (const QAction *menu : widget->actions())
                    texts.append(menu->text());
            }
        }
        Owners owners;
        for (const QString &text : std::as_const(texts))
            claim(owners, QKeySequence::mnemonic(text), text);
    }
};

QWidget *openQuestion()
{
    for (QWidget *window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && qobject_cast<QDialog *>(window))
            return window;
    }
    return QApplication::activePopupWidget();
}

/// Opens and closes the dialog of each command that promises one.
void checkDialogs(Editor &editor, Audit &audit, QSet<QAction *> &tried)
{
    for (const QAction *menu : editor.window.menuBar()->actions()) {
        for (QAction *action : menu->menu()->actions()) {
            if (!action->text().endsWith(u'…') || !action->isEnabled() || !action->isVisible()
                || tried.contains(action))
                continue;
            tried.insert(action);
            const QByteArray awaited = action->text().toUtf8();
            Gesture gesture;
            gesture.then([action] { action->trigger(); }).then(awaited, openQuestion, [&] {
                QWidget *question = openQuestion();
                auto *dialog = qobject_cast<QDialog *>(question);
                if (dialog && !qobject_cast<QFileDialog *>(dialog))
                    audit.checkDialog(*dialog);
                question->close();
            });
            editor.perform(gesture.then("its end", [] { return !openQuestion(); }));
        }
    }
}

/// Puts what More offers into the form.
void addEveryKey(const Editor &editor)
{
    QList<QPointer<QAction>> offers;
    for (const QToolButton *more : editor.part<QWidget>("form")->findChildren<QToolButton *>("more")) {
        for (QAction *offer : more->menu()->actions())
            offers.append(offer);
    }
    for (QAction *offer : std::as_const(offers)) {
        if (offer && offer->isVisible())
            offer->trigger();
    }
    QCoreApplication::processEvents();
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
}

/// The dock that has the focus, or else the page or the address bar.
QString focusedPanel()
{
    for (const QWidget *widget = QApplication::focusWidget(); widget; widget = widget->parentWidget()) {
        if (qobject_cast<const QDockWidget *>(widget))
            return widget->visibleRegion().isEmpty() ? "a hidden panel" : widget->windowTitle();
        if (qobject_cast<const PagePanel *>(widget))
            return "Page";
    }
    return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : "nothing";
}

} // namespace

class KeyboardTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        QLocale::setDefault(QLocale::English);
    }

    void controlsHaveNamesAndKeysOfTheirOwn_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("cs") << "cs";
    }

    void controlsHaveNamesAndKeysOfTheirOwn()
    {
        QFETCH(const QString, language);
        installTranslations(language);
        Editor editor;
        Audit audit;
        audit.checkWindow(editor.window);
        editor.site.serve("/", "<table><tr><th>Title<th>Year<tr><td><a href=/1>Emma</a><td>1815<tr><td><a href=/2>Kim"
                               "</a><td>1901<tr><td><a href=/3>Ada</a><td>1969</table><a rel=next href=/next>Next</a>");
        editor.openScenario(
            "{command: 'onto-elem', typeof: 'ex:Book', selector: 'tr:has(td)', steps: [{command: "
            "'value-of', property: 'ex:name', selector: 'a', map: {Kim: 'Kimball'}}, {command: "
            "'function', name: 'conc', property: 'ex:note', params: [{command: 'value-of', text: 'a'}]}]}");
        const Path records = "/templates/0/steps/0";
        QSet<QAction *> tried;
        for (const Path &node : {Path(), Path("/templates/0"), records + "/steps/1", records, records + "/steps/0"}) {
            editor.window.document().select(node);
            checkDialogs(editor, audit, tried);
            audit.checkWindow(editor.window);
            addEveryKey(editor);
            audit.checkWindow(editor.window);
        }
        RepairDialog repairs(editor.at({}), {{.step = records, .mended = {{"selector", "li"}}}}, &editor.window);
        repairs.show();
        audit.checkDialog(repairs);
        repairs.close();
        audit.checkMenus(editor.window);
        audit.checkShortcuts(editor.window);

        for (const QString &fault : std::as_const(audit.faults))
            qWarning().noquote() << fault;
        QVERIFY(audit.faults.isEmpty());
        for (const QString name : {"IdentityDialog", "MapWindow", "NewTermDialog", "PatternDialog", "RepairDialog",
                                   "RunDialog", "VocabulariesDialog"})
            QVERIFY2(audit.dialogs.contains("sowl::" + name), qPrintable(name));
    }

    void tabLeavesThePage()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        editor.openScenario("");
        press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(focusedPanel(), "Page");
        press(Qt::Key_Tab);
        QTRY_VERIFY_WITH_TIMEOUT(focusedPanel() != u"Page", patience);
    }

    void keysReachEveryPanel()
    {
        Editor editor;
        const QStringList panels{"Page",    "Steps", "Selected Step", "Ontology", "Records",
                                 "Triples", "Graph", "Query",         "Problems"};
        // With no page open, its address stands for it.
        press(Qt::Key_F6);
        QCOMPARE(focusedPanel(), "Steps");
        press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(focusedPanel(), "address");

        editor.site.serve("/", "<input autofocus onkeydown='event.preventDefault()'>");
        editor.openScenario("");
        press(Qt::Key_0, Qt::ControlModifier);
        for (const QString &panel : panels + panels.first(1)) {
            QCOMPARE(focusedPanel(), panel);
            press(Qt::Key_F6);
        }
        press(Qt::Key_F6, Qt::ShiftModifier);
        QCOMPARE(focusedPanel(), "Page");

        for (QDockWidget *dock : editor.window.findChildren<QDockWidget *>())
            dock->close();
        press(Qt::Key_F6);
        QCOMPARE(focusedPanel(), "Page");
        for (int digit = 1; digit < panels.size(); ++digit) {
            press(Qt::Key(Qt::Key_0 + digit), Qt::ControlModifier);
            QTRY_COMPARE(focusedPanel(), panels[digit]);
        }
    }
};

EDITOR_TEST_MAIN(KeyboardTest)
#include "KeyboardTest.moc"
