#include "tests/editor/Editor.h"

#include "browser/PageView.h"

#include <QAbstractButton>
#include <QDrag>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>
#include <QStatusBar>
#include <QToolBar>

using namespace sowl;

namespace {

constexpr int patience = 30'000;

Json withoutFingerprints(Json value)
{
    if (value.is_object())
        value.erase("fingerprint");
    for (Json &part : value) {
        if (value.is_structured())
            part = withoutFingerprints(part);
    }
    return value;
}

QMenu *openMenu()
{
    return qobject_cast<QMenu *>(QApplication::activePopupWidget());
}

QMessageBox *openMessage()
{
    return qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
}

} // namespace

Editor::Editor()
{
    window.show();
    activate(window);
}

Editor::~Editor()
{
    if (const QString shots = qEnvironmentVariable("SOWL_SCREENSHOTS"); QTest::currentTestFailed() && !shots.isEmpty())
        window.grab().save(shots + u'/' + QTest::currentTestFunction() + QTest::currentDataTag() + ".png");
    QSettings().clear();
}

QAction *Editor::action(const QString &text) const
{
    for (const QMenu *menu : window.findChildren<QMenu *>()) {
        for (QAction *entry : menu->actions()) {
            if (const QString name = entry->text().remove(u'&');
                name == text || (text == u"Undo" && name.startsWith(text)))
                return entry;
        }
    }
    qFatal("no menu has %s", qPrintable(text));
}

QString Editor::spelled(const Path &path)
{
    const QString text =
        toQt(withoutFingerprints(at(path)).dump()).replace("\\\"", "'").remove(u'"').replace(u',', ", ");
    return at(path).is_object() ? text.mid(1, text.size() - 2) : text;
}

QStringList Editor::problems(bool withPublishing) const
{
    if (!QTest::qWaitFor([this] { return window.problems().isUpToDate(); }, patience))
        qFatal("the list of problems does not come");
    QStringList messages;
    const auto *view = part<QTreeWidget>("problems");
    for (int row = 0; row < view->topLevelItemCount(); ++row) {
        const QTreeWidgetItem *item = view->topLevelItem(row);
        if (!item->data(0, ProblemTree::OutdatedRole).toBool()
            && (withPublishing || !item->data(0, ProblemTree::PublishingRole).toBool()))
            messages += item->text(0);
    }
    return messages;
}

QString Editor::status() const
{
    const auto *guide = part<QLabel>("guide");
    return guide->isVisible() ? guide->text() : window.statusBar()->currentMessage();
}

QString Editor::shown(const Path &node, int column) const
{
    return part<StepTree>("steps")->steps().indexOf(node).siblingAtColumn(column).data().toString();
}

void Editor::begin(const QByteArray &html)
{
    site.serve("/", "<!DOCTYPE html><meta charset=utf-8>" + html);
    openAddress(site.url());
    loadOntology(FIXTURES "/things.ttl");
}

void Editor::openAddress(const QString &address)
{
    auto *field = part<QLineEdit>("address");
    field->selectAll();
    QTest::keyClicks(field, address);
    QTest::keyClick(field, Qt::Key_Return);
    awaitPage(address);
}

void Editor::awaitPage(const QString &address)
{
    OpenPage &page = window.page();
    QTRY_VERIFY(page.rendered() && toQt(page.rendered()->page().url()) == address);
    // The page takes the mouse once it has been drawn.
    page.view().page()->runJavaScript(
        "requestAnimationFrame(() => requestAnimationFrame(() => document.title = 'drawn'))");
    QTRY_COMPARE(page.view().title(), "drawn");
    // The first page makes the native window anew, and no window manager gives it the focus.
    activate(window);
}

void Editor::loadOntology(const QUrl &url)
{
    dragFile(url, centreOf(part<QTreeView>("terms")));
    QTRY_VERIFY(part<QTreeView>("terms")->model()->rowCount() > 0);
}

QString Editor::writeFile(const QString &name, const QByteArray &content) const
{
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Editor::readFile(const QString &name) const
{
    QFile file(folder.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Editor::openScenario(const QByteArray &steps, const QByteArray &moreTemplates)
{
    window.open(QUrl::fromLocalFile(writeFile(
        "given.sowl",
        "{ontology: {base: 'http://example.org/data/', imports: [{prefix: 'ex', uri: 'http://example.org/things#', "
        "location: '" FIXTURES "/things.ttl'}]}, call-template: {command: 'call-template', name: 'init', url: '"
            + site.url().toUtf8() + "'}, templates: [{name: 'init', steps: [" + steps + "]}," + moreTemplates + "]}")));
    awaitPage(site.url());
    QTRY_VERIFY(part<QTreeView>("terms")->model()->rowCount() > 0);
}

QPoint Editor::centreOf(const QWidget *widget) const
{
    // A widget that has just been shown or hidden moves its neighbours only later.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return widget->mapTo(&window, widget->rect().center());
}

QPoint Editor::term(const QString &name)
{
    part<QLineEdit>("termFilter")->setText(name);
    const auto *tree = part<QTreeView>("terms");
    const QModelIndex first = tree->model()->index(0, 0);
    if (first.data() != name)
        qFatal("the filter gives %s first, not %s", qPrintable(first.data().toString()), qPrintable(name));
    return tree->viewport()->mapTo(&window, tree->visualRect(first).center());
}

QPoint Editor::step(const Path &node) const
{
    auto *tree = part<StepTree>("steps");
    tree->scrollTo(tree->steps().indexOf(node));
    return tree->viewport()->mapTo(&window, tree->visualRect(tree->steps().indexOf(node)).center());
}

QPoint Editor::element(const QString &which)
{
    static const QString script = R"((which => {
        if (which[0] === '@') {
            const text = [...sowl.layout.body().querySelectorAll('*')].findLast(one => one.textContent === which.slice(1)).firstChild;
            const [box] = sowl.layout.boxesOf(text, text);
            return [box.x + box.width / 2, box.y + box.height / 2];
        }
        const range = document.createRange();
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const [text, offset] = which.slice(1).split('\n');
        if (which[0] === '=') {
            // Text that is not laid out has no place to point at.
            const isShown = node => (range.selectNode(node), range.getClientRects().length > 0);
            while (texts.nextNode() && !(texts.currentNode.data.includes(text) && isShown(texts.currentNode))) {}
            const start = texts.currentNode.data.indexOf(text);
            range.setStart(texts.currentNode, start + Number(offset ?? 0));
            range.setEnd(texts.currentNode, start + Number(offset ?? text.length));
        }
        const frame = document.querySelector('iframe');
        const shadow = [...document.querySelectorAll('*')].find(element => element.shadowRoot)?.shadowRoot;
        const root = frame?.contentDocument ?? shadow ?? document;
        const box = (which[0] === '=' ? range : root.querySelector(which)).getBoundingClientRect();
        if (box.width === 0 && box.height === 0)
            return [];
        const origin = frame?.getBoundingClientRect() ?? {x: 0, y: 0};
        return [origin.x + box.right - (offset ? 0 : 2), origin.y + box.top + box.height / 2];
    })(%1))";
    PageView &view = window.page().view();
    std::optional<QVariantList> point;
    // A document's tree is drawn some time after its page has loaded.
    for (const QDeadlineTimer deadline(patience); !point || point->size() != 2;) {
        point.reset();
        view.page()->runJavaScript(script.arg(toQt(Json(which.toStdString()).dump())),
                                   which.startsWith(u'@') ? ownWorld : 0,
                                   [&](const QVariant &answer) { point = answer.toList(); });
        if (deadline.hasExpired() || !QTest::qWaitFor([&] { return point.has_value(); }, patience))
            qFatal("the page has no %s", qPrintable(which));
    }
    return view.mapTo(&window, QPoint(int(point->first().toDouble()), int(point->last().toDouble())));
}

void Editor::activate(QWidget &target)
{
    const auto isBlocked = [&] {
        const QWidget *modal = QApplication::activeModalWidget();
        return modal && modal != &target;
    };
    if (isBlocked())
        return;
    target.activateWindow();
    // Earlier changes of focus may still be on their way from the X server.
    QGuiApplication::sync();
    // qWaitForWindowActive would take a window and its dialogs for one.
    QTRY_VERIFY(QApplication::activeWindow() == &target || isBlocked());
}

void Editor::perform(Gesture &gesture)
{
    // Without a window manager, nothing gives the focus back after a dialog.
    activate(window);
    const QString missed = gesture.perform();
    QVERIFY2(missed.isEmpty(), qPrintable("waited in vain for " + missed));
}

Gesture &Editor::chooseFile(Gesture &gesture, const QString &fileName)
{
    const auto dialog = [] { return qobject_cast<QFileDialog *>(QApplication::activeModalWidget()); };
    return gesture.then("a file dialog", dialog, [=] {
        dialog()->findChild<QLineEdit *>("fileNameEdit")->setText(fileName);
        static_cast<QDialog *>(dialog())->accept();
    });
}

Gesture &Editor::pressButton(Gesture &gesture, QMessageBox::StandardButton button)
{
    return gesture.then("a message box", openMessage,
                        [=] { QTest::mouseClick(openMessage()->button(button), Qt::LeftButton); });
}

QString Editor::takeMessage()
{
    QString text;
    Gesture gesture;
    gesture.then("a message box", openMessage, [&] { text = openMessage()->text(); });
    perform(pressButton(gesture, QMessageBox::Ok));
    return text;
}

bool Editor::isDragging() const
{
    return window.findChild<QDrag *>() != nullptr;
}

void Editor::addMovesAndRelease(Gesture &gesture, QPoint to)
{
    QWindow *handle = window.windowHandle();
    gesture.then("the drag", [this] { return isDragging(); })
        .then([=] { QTest::mouseMove(handle, to + QPoint(0, 1)); })
        .then([=] { QTest::mouseMove(handle, to); })
        .then([=] { QTest::mouseRelease(handle, Qt::LeftButton, {}, to); })
        .then("the end of the drag", [this] { return !isDragging() || openMenu(); });
}

void Editor::addDrag(Gesture &gesture, QPoint from, QPoint to)
{
    QWindow *handle = window.windowHandle();
    gesture.then([=] { QTest::mouseMove(handle, from); }).then([=] {
        QTest::mousePress(handle, Qt::LeftButton, {}, from);
    });
    for (const int distance : {2, 14, 16})
        gesture.then([=] { QTest::mouseMove(handle, from + QPoint(distance, 0)); });
    addMovesAndRelease(gesture, to);
}

void Editor::drag(QPoint from, QPoint to)
{
    Gesture gesture;
    addDrag(gesture, from, to);
    perform(gesture);
}

void Editor::dragFile(const QUrl &url, QPoint to)
{
    // The status bar stands in for a file manager.
    Gesture gesture;
    gesture.then([this] { QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, centreOf(window.statusBar())); })
        .then([&] {
            auto *drag = new QDrag(window.statusBar());
            drag->setMimeData(new QMimeData);
            drag->mimeData()->setUrls({url});
            drag->exec(Qt::CopyAction | Qt::MoveAction);
        });
    addMovesAndRelease(gesture, to);
    perform(gesture);
}

void Editor::click(QPoint point, Qt::MouseButton button)
{
    QTest::mouseMove(window.windowHandle(), point);
    QTest::mouseClick(window.windowHandle(), button, {}, point);
}

void Editor::press(const QAction *action)
{
    click(centreOf(part<QToolBar>("tools")->widgetForAction(const_cast<QAction *>(action))));
}

void Editor::setPicking(bool on)
{
    if (window.page().view().isPicking() != on)
        press(action("Pick"));
    // Calls reach the page in order, so it has heard of this one once it answers the next.
    window.page().view().scripted().callAndWait("documentId", Json::array());
}

void Editor::author(Gesture begin, const QStringList &answers)
{
    const QSignalSpy finished(&window.author(), &Author::finished);
    const auto isAskedOrDone = [&] { return openMenu() || !finished.isEmpty(); };
    const auto noteOptions = [this] {
        offered.clear();
        for (const QAction *option : openMenu()->actions()) {
            if (!option->text().isEmpty())
                offered.append(option->text());
        }
    };
    for (const QString &answer : answers) {
        begin.then("a question", isAskedOrDone, [=, this] {
            QVERIFY2(openMenu(), qPrintable("nothing was asked that " + answer + " answers"));
            noteOptions();
            QMenu *menu = openMenu();
            for (QAction *option : menu->actions()) {
                if (answer == u"*" ? option == menu->defaultAction() : option->text().startsWith(answer))
                    return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(option).center());
            }
            menu->close();
            QVERIFY2(answer == u"(cancel)", qPrintable(answer + " is not among " + offered.join(" | ")));
        });
    }
    begin.then("the end of the drop", isAskedOrDone, [=, this] {
        if (!openMenu())
            return;
        noteOptions();
        openMenu()->close();
        QFAIL(qPrintable("unexpected question: " + offered.join(" | ")));
    });
    perform(begin.then("the end of the drag", [this] { return !isDragging(); }));
}

void Editor::dragTerm(const QString &name, const Path &node, const QStringList &answers)
{
    Gesture gesture;
    addDrag(gesture, term(name), step(node));
    author(gesture, answers);
}

void Editor::dragTermToPage(const QString &name, const QString &which, const QStringList &answers)
{
    Gesture gesture;
    addDrag(gesture, term(name), element(which));
    author(gesture, answers);
}

void Editor::dragElement(const QString &which, const Path &node, const QStringList &answers)
{
    setPicking(true);
    Gesture gesture;
    addDrag(gesture, element(which), step(node));
    author(gesture, answers);
}

void Editor::clickElement(const QString &which, const QStringList &answers, Qt::KeyboardModifiers modifiers,
                          const QString &keys)
{
    setPicking(true);
    const QPoint point = element(which);
    Gesture gesture;
    gesture.then([&] { QTest::mouseMove(window.windowHandle(), point); });
    for (const QChar key : keys) {
        gesture.then([&, key] { QTest::keyClick(window.windowHandle(), key.toLatin1()); });
    }
    author(gesture.then([&] { QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers, point); }), answers);
}

void Editor::suggest()
{
    press(action("Suggest a Mapping"));
    awaitSuggestion();
}

void Editor::awaitSuggestion()
{
    QTRY_VERIFY(part<QWidget>("suggestion")->isVisible() && part<QWidget>("activity")->isHidden());
}

void Editor::addSuggestedSteps()
{
    awaitSuggestion();
    click(centreOf(part<QWidget>("addSteps")));
    QTRY_VERIFY(!part<QWidget>("suggestion")->isVisible());
}

QStringList Editor::records()
{
    if (!QTest::qWaitFor([this] { return window.matches().isUpToDate() && !window.author().isBusy(); }, patience))
        qFatal("the table does not follow");
    QCoreApplication::processEvents();
    const QAbstractItemModel &model = *part<QTableView>("table")->model();
    QStringList lines;
    for (int row = -1; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column + 1 < model.columnCount(); ++column)
            cells += (row < 0 ? model.headerData(column, Qt::Horizontal) : model.index(row, column).data()).toString();
        lines += cells.replaceInStrings(" | ", " + ").join(u'|');
    }
    return lines;
}

QPoint Editor::cell(const QString &text, const QString &title)
{
    records();
    auto *table = part<QTableView>("table");
    const QAbstractItemModel *model = table->model();
    QModelIndex row;
    int column = -1;
    for (int at = 0; at < model->columnCount(); ++at) {
        column = model->headerData(at, Qt::Horizontal) == title ? at : column;
        row = model->match(model->index(0, at), Qt::DisplayRole, text, 1, Qt::MatchExactly).value(0, row);
    }
    const QModelIndex found = row.siblingAtColumn(column);
    if (!found.isValid())
        qFatal("the table has no %s of %s: %s", qPrintable(title), qPrintable(text), qPrintable(records().join(u'\n')));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    table->scrollTo(found);
    const QRect area = table->visualRect(found);
    return table->viewport()->mapTo(&window, QPoint(std::max(area.left(), 0) + 4, area.center().y()));
}

void Editor::pressRecordTool(const QString &text)
{
    const auto *tools = part<QToolBar>("recordTools");
    const QList<QAction *> actions = tools->actions();
    QAction *tool = *std::ranges::find(actions, text, &QAction::iconText);
    QTRY_VERIFY(tool->isEnabled());
    click(centreOf(tools->widgetForAction(tool)));
}

void Editor::dragAcross(const QString &words, const QString &within, const QStringList &answers)
{
    const QString before = within.left(within.indexOf(words));
    const QPoint from = element(u'=' + within + u'\n' + QString::number(before.size()));
    const QPoint to = element(u'=' + within + u'\n' + QString::number(before.size() + words.size()));
    QWindow *handle = window.windowHandle();
    Gesture gesture;
    gesture.then([=] { QTest::mouseMove(handle, from); }).then([=] {
        QTest::mousePress(handle, Qt::LeftButton, {}, from);
    });
    gesture.then([=] { QTest::mouseMove(handle, (from + to) / 2); }).then([=] { QTest::mouseMove(handle, to); });
    author(gesture.then([=] { QTest::mouseRelease(handle, Qt::LeftButton, {}, to); }), answers);
}

QByteArray Editor::preview()
{
    if (QTest::currentTestFailed())
        return {};
    press(action("Preview"));
    if (!action("Preview")->isEnabled() && !QSignalSpy(action("Preview"), &QAction::enabledChanged).wait(patience))
        qFatal("the preview does not end");
    return part<QPlainTextEdit>("triples")->toPlainText().toUtf8();
}
