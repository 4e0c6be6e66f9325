#include "app/AppearanceMenu.h"
#include "editor/panels/common/Icons.h"
#include "tests/editor/Editor.h"

#include <QTextBrowser>
#include <QTreeWidget>

#include <cmath>

using namespace sowl;

namespace {

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
}

QToolButton *buttonNamed(const QWidget &holder, const QString &text)
{
    for (QToolButton *button : holder.findChildren<QToolButton *>()) {
        if (button->text().endsWith(text))
            return button;
    }
    qFatal("no button is named %s", qPrintable(text));
}

/// By WCAG 2, which asks for 4.5 of text.
double contrastOf(const QColor &one, const QColor &other)
{
    const auto luminanceOf = [](const QColor &colour) {
        const auto linear = [](double part) { return std::pow((part + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// Of the line that the icon `minus` draws through its middle.
QColor inkOf(const QIcon &minus, QIcon::Mode mode = QIcon::Normal)
{
    return minus.pixmap(48, mode).toImage().pixelColor(24, 24).rgb();
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { AppearanceMenu::install(); }

    void anEmptyWindowOffersExamplesAndThenRecentFiles()
    {
        Editor editor;
        const auto *start = editor.part<QWidget>("start");
        QVERIFY(start->isVisible());
        editor.click(editor.centreOf(buttonNamed(*start, "People, with Detail Pages")));
        QCOMPARE(textOf(editor.at({}), "name"), "people");
        QTRY_VERIFY(!start->isVisible() && editor.window.page().view().isVisible());

        MainWindow again;
        buttonNamed(*again.findChild<QWidget *>("start"), "people / people.sowl")->click();
        QCOMPARE(again.document().fileName(), editor.window.document().fileName());
    }

    void theToolBarHasIconsAndFits()
    {
        Editor editor;
        editor.window.resize(1276, 740);
        const auto *bar = editor.part<QToolBar>("tools");
        QTRY_COMPARE(bar->width(), 1276);
        for (QAction *action : bar->actions()) {
            const QWidget *control = bar->widgetForAction(action);
            QVERIFY2(control->isVisible() || !action->isVisible(), qPrintable(action->text()));
            QVERIFY2(action->text().isEmpty() || !action->icon().pixmap(16).isNull(), qPrintable(action->text()));
        }
        QVERIFY(editor.window.minimumSizeHint().height() <= 740);
    }

    void eachAppearanceIsLegibleAndIconsFollowIt()
    {
        Editor editor;
        const QIcon minus = iconNamed("minus");
        for (const QString name : {"Dark", "Light"}) {
            editor.action(name)->trigger();
            const QPalette palette = QApplication::palette();
            QCOMPARE(palette.color(QPalette::Base).lightness() < 128, name == u"Dark");
            for (const auto ground : {QPalette::Window, QPalette::Base, QPalette::AlternateBase}) {
                for (const auto text : {QPalette::Text, QPalette::PlaceholderText, QPalette::Link})
                    QVERIFY(contrastOf(palette.color(text), palette.color(ground)) >= 4.5);
            }
            QVERIFY(contrastOf(palette.color(QPalette::HighlightedText), palette.color(QPalette::Highlight)) >= 4.5);
            QCOMPARE(inkOf(minus).rgb(), palette.color(QPalette::Text).rgb());
            QCOMPARE(inkOf(minus, QIcon::Disabled).rgb(), palette.color(QPalette::Disabled, QPalette::Text).rgb());
            QCOMPARE(inkOf(minus, QIcon::Selected).rgb(), palette.color(QPalette::HighlightedText).rgb());
        }
        QCOMPARE(inkOf(iconNamed("minus", Qt::red)), QColor(Qt::red));
        QCOMPARE(minus.pixmap(QSize(16, 16), 2.0).size(), QSize(32, 32));
    }

    void findGoesWhereTheFocusIs()
    {
        Editor editor;
        editor.begin("<p>Emma<p>Kim<p>emma");
        press(Qt::Key_1, Qt::ControlModifier);
        press(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(QApplication::focusWidget()->objectName(), "termFilter");

        press(Qt::Key_0, Qt::ControlModifier);
        press(Qt::Key_F, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::focusWidget()->objectName(), "findText");
        const auto *count = editor.part<QLabel>("findCount");
        editor.part<QLineEdit>("findText")->setText("EMMA");
        QTRY_COMPARE(count->text(), "1 of 2");
        press(Qt::Key_Return);
        QTRY_COMPARE(count->text(), "2 of 2");
        press(Qt::Key_X);
        QTRY_COMPARE(count->text(), "Not found");
        press(Qt::Key_Escape);
        QVERIFY(!count->isVisible());
        QVERIFY(editor.window.page().view().hasFocus());
    }

    void theZoomLastsAndDropsStillHit()
    {
        Editor editor;
        editor.site.serve("/next", "<h1 style='margin: 0; height: 100px'>Kim</h1><p style='margin: 0'>Emma");
        editor.begin("<p>Emma");
        PageView &view = editor.window.page().view();
        for (int times = 0; times < 2; ++times)
            press(Qt::Key_Plus, Qt::ControlModifier);
        const QPointF middle = editor.centreOf(&view);
        QWheelEvent wheel(middle, middle, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view.focusProxy(), &wheel);
        editor.openAddress(editor.site.url("/next"));
        QTRY_COMPARE(view.zoomFactor(), 1.5);

        editor.dragTerm("ex:Book", "/templates/0");
        editor.drag(editor.term("ex:name"), view.mapTo(&editor.window, QPoint(30, 140)));
        QTRY_COMPARE(editor.at("/templates/0/steps/0/steps").size(), 1);
        QCOMPARE(recordsOf(editor.preview()).join(u'|'), "Book name=Kim");

        const auto *zoom = editor.part<QToolButton>("zoom");
        QCOMPARE(zoom->text(), "150%");
        editor.click(editor.centreOf(zoom));
        QCOMPARE(view.zoomFactor(), 1.0);
        QTRY_VERIFY(!zoom->isVisible());
    }

    void theManualIsReadAndSearched()
    {
        Editor editor;
        press(Qt::Key_F1);
        auto *page = editor.part<QTextBrowser>("manualPage");
        QVERIFY(page && page->toPlainText().startsWith("The SOWL manual"));
        emit page->anchorClicked(QUrl("reference/ontologies.md#limits"));
        QVERIFY(page->cursorForPosition({30, page->viewport()->height() - 60}).position()
                > page->toPlainText().lastIndexOf("Limits"));
        QCOMPARE(editor.part<QTreeWidget>("contents")->currentItem()->text(0), "Ontologies and their checks");
        emit page->anchorClicked(QUrl("../nowhere.md"));
        QCOMPARE(page->source().fileName(), "ontologies.md");

        editor.part<QLineEdit>("manualSearch")->setText("UPDATE-mime-database");
        QCOMPARE(page->source().fileName(), "install.md");
        QCOMPARE(page->textCursor().selectedText(), "update-mime-database");
    }

    void theKeysAreThoseOfTheMenus()
    {
        Editor editor;
        QStringList rows;
        Gesture reading;
        reading.then([&] { editor.action("Keys…")->trigger(); }).then("the keys", QApplication::activeModalWidget, [&] {
            for (QTreeWidgetItemIterator at(editor.part<QTreeWidget>("keys")); *at; ++at)
                rows.append((*at)->text(0) + u'=' + (*at)->text(1));
            QApplication::activeModalWidget()->close();
        });
        editor.perform(reading);
        for (const char *row : {"Pick=F2", "Next Panel=F6", "Draw Its Neighbourhood=Ctrl+G", "Stop picking=Esc"})
            QVERIFY2(rows.contains(row), row);
    }
};

EDITOR_TEST_MAIN(WindowTest)
#include "WindowTest.moc"
