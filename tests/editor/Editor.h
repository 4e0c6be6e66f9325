#pragma once

#include "app/MainWindow.h"
#include "browser/WebEngine.h"
#include "tests/editor/Gesture.h"
#include "tests/editor/Graphs.h"
#include "tests/support/Patience.h"
#include "tests/support/TestServer.h"

#include <QApplication>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

/// A real window on a real site, worked by mouse and keyboard. A gesture that gets stuck fails the test.
class Editor
{
public:
    Editor();
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    sowl::TestServer site;
    QTemporaryDir folder;
    sowl::MainWindow window;
    /// The options of the last question.
    QStringList offered;

    template<typename Widget>
    Widget *part(const char *name) const
    {
        return window.findChild<Widget *>(name);
    }
    QAction *action(const QString &text) const;
    const sowl::Json &at(const sowl::Path &path) { return sowl::valueAt(window.document().scenario(), path); }
    /// Without the outer braces, the quotes and the fingerprints, to be read in a test.
    QString spelled(const sowl::Path &path);
    QString status() const;
    /// The messages that hold now, once the list is up to date; by default without those about publishing.
    QStringList problems(bool withPublishing = false) const;
    /// The text of a column in the step tree, once the matches are counted.
    QString shown(const sowl::Path &node, int column) const;

    /// Serves `html`, types its address and loads the ontology of things.
    void begin(const QByteArray &html);
    void openAddress(const QString &address);
    void awaitPage(const QString &address);
    void loadOntology(const QUrl &url);
    void loadOntology(const QString &fileName) { loadOntology(QUrl::fromLocalFile(fileName)); }
    /// Writes a scenario on the site's first page with these steps, and opens it.
    void openScenario(const QByteArray &steps, const QByteArray &moreTemplates = {});
    QString writeFile(const QString &name, const QByteArray &content) const;
    QByteArray readFile(const QString &name) const;

    // Places in the window.
    QPoint term(const QString &name);
    QPoint step(const sowl::Path &node) const;
    /// A CSS selector, in the first frame or shadow root if there is one; or some of the page's text after `=`, and on
    /// a second line the place in it; or after `@` an element's whole text, also in the crawler's rendering.
    QPoint element(const QString &which);
    QPoint centreOf(const QWidget *widget) const;

    // An answer is the start of an option, or `*` for the one that is preselected.
    void dragTerm(const QString &name, const sowl::Path &node, const QStringList &answers = {});
    void dragTermToPage(const QString &name, const QString &which, const QStringList &answers = {});
    void dragElement(const QString &which, const sowl::Path &node, const QStringList &answers = {});
    void clickElement(const QString &which, const QStringList &answers = {}, Qt::KeyboardModifiers modifiers = {},
                      const QString &keys = {});
    void drag(QPoint from, QPoint to);
    void dragFile(const QUrl &url, QPoint to);
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void press(const QAction *action);
    void setPicking(bool on);
    /// Gives a window the focus, as a window manager would, unless a modal dialog blocks it.
    static void activate(QWidget &target);

    /// Runs `begin`, answers the questions that it leads to, and waits until the drop is done.
    void author(Gesture begin, const QStringList &answers);
    void perform(Gesture &gesture);
    // These go on with the dialog that `gesture` opens.
    static Gesture &chooseFile(Gesture &gesture, const QString &fileName);
    static Gesture &pressButton(Gesture &gesture, QMessageBox::StandardButton button);
    /// Waits for a message box, closes it and gives its text.
    QString takeMessage();

    /// Presses Suggest, and waits until the panel has nothing more to work out.
    void suggest();
    void awaitSuggestion();
    void addSuggestedSteps();

    /// The Records table, once it is up to date: its titles, and then its rows, with `|` between the cells and without
    /// the IRIs.
    QStringList records();
    /// In the row where `text` stands.
    QPoint cell(const QString &text, const QString &title);
    /// One of the buttons over the table.
    void pressRecordTool(const QString &text);
    /// From the start of `words` to their end, in the text that has `within`.
    void dragAcross(const QString &words, const QString &within, const QStringList &answers = {});

    /// Presses Preview and gives the Turtle.
    QByteArray preview();

private:
    void addDrag(Gesture &gesture, QPoint from, QPoint to);
    void addMovesAndRelease(Gesture &gesture, QPoint to);
    bool isDragging() const;
};

/// Like QTEST_MAIN, with WebEngine prepared and the user's settings out of reach.
#define EDITOR_TEST_MAIN(Test)                                                                                         \
    int main(int argc, char *argv[])                                                                                   \
    {                                                                                                                  \
        const QTemporaryDir settings;                                                                                  \
        for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})                                \
            qputenv(name, settings.path().toUtf8());                                                                   \
        sowl::prepareWebEngine();                                                                                      \
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);                                                       \
        const QApplication application(argc, argv);                                                                    \
        QApplication::setOrganizationName("SOWL");                                                                     \
        QLocale::setDefault(QLocale::English);                                                                         \
        Test test;                                                                                                     \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }
