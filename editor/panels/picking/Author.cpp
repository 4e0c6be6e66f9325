#include "editor/panels/picking/Author.h"

#include "browser/PageView.h"
#include "editor/authoring/drops/ElementDrops.h"
#include "editor/authoring/drops/Teaching.h"
#include "editor/authoring/drops/TermDrops.h"
#include "editor/authoring/repair/Fingerprints.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/FoldedText.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/OpenPage.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/PlainText.h"
#include "ontology/Ascii.h"

#include <QApplication>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QScopeGuard>
#include <QWidgetAction>

namespace sowl {
namespace {

/// Enough to compare two readings of a page, which may have guessed at different encodings.
std::string asciiWordsOf(const Document &document, NodeId node)
{
    std::string text = textAt(document, node);
    std::erase_if(text, [](char letter) { return !isLetter(letter) && !isDigit(letter); });
    return text;
}

/// Scripts may add buttons and counters to a record, but a single value must be the same.
bool hasSameData(const PageTree &rendered, NodeId live, const PageTree &downloaded)
{
    const NodeId node = downloaded.nodeOf(live);
    if (node == noNode)
        return false;
    const std::string shown = asciiWordsOf(rendered.document(), live);
    const std::string sent = asciiWordsOf(downloaded.document(), node);
    // The user may have unfolded the text, which a run would not do in either engine.
    if (const auto folded = foldedTextIn(downloaded.page(), {node});
        folded && shown.find(asciiWordsOf(downloaded.document(), folded->rest)) != std::string::npos)
        return true;
    return shown == sent || (isCompound(rendered.document(), live) && 2 * sent.size() > shown.size());
}

std::pair<std::string, NodeId> identityOf(const PageTree &tree)
{
    return {tree.page().url(), tree.document().size()};
}

std::optional<size_t> askByMenu(QWidget *window, const QString &question, const QStringList &options, size_t likely)
{
    QMenu menu(window);
    menu.setObjectName("question");
    menu.setAccessibleName(question);
    QLabel *title = makeNoteLabel("", question);
    title->setContentsMargins(8, 4, 8, 4);
    auto *heading = new QWidgetAction(&menu);
    heading->setDefaultWidget(title);
    menu.addAction(heading);
    menu.addSeparator();
    QList<QAction *> actions;
    for (const QString &option : options)
        actions.append(menu.addAction(menuText(option)));
    QAction *preselected = actions[qsizetype(likely)];
    menu.setDefaultAction(preselected);
    menu.setActiveAction(preselected);
    // After a pick by keyboard, the pointer may rest anywhere.
    const QRect frame = window->geometry();
    const QPoint point = frame.contains(QCursor::pos()) ? QCursor::pos() - QPoint(24, 10) : frame.center();
    const qsizetype chosen = actions.indexOf(menu.exec(point, preselected));
    return chosen < 0 ? std::nullopt : std::optional<size_t>(chosen);
}

} // namespace

Author::Author(ScenarioDocument &document, OpenPage &page, const OntologyStore &ontologies, QWidget *window)
    : m_document(document), m_page(page), m_ontologies(ontologies), m_window(window)
{
    const PageView *view = &page.view();
    connect(view, &PageView::elementDragged, this, &Author::startElementDrag);
    connect(view, &PageView::elementClicked, this, [this] { giveElement(m_document.selection()); });
    connect(view, &PageView::elementMenuRequested, this, &Author::offerAncestors);
    connect(view, &PageView::elementLeftOut, this, [this] { teach(tr("Leave Out"), excludeExample); });
    connect(view, &PageView::elementAdded, this, [this] {
        if (isTeachable(valueAt(m_document.scenario(), m_document.selection())))
            teach(tr("Add an Example"), addExample);
        else
            giveElement(m_document.selection());
    });
    connect(view, &PageView::droppedOnElement, this, [this](const QByteArray &data) {
        const Path selection = m_document.selectionOrStart();
        performOnElement(tr("Drop a Term on the Page"), selection, [=](Drop &drop, NodeId node) {
            return dropTermOnElement(drop, DraggedTerm::fromBytes(data), node, selection);
        });
    });
}

void Author::giveTerm(const DraggedTerm &term, const Path &target)
{
    perform(tr("Drop a Term"), target, [&](Drop &drop) { return dropTerm(drop, term, target); });
}

void Author::giveElement(const Path &target)
{
    const Path receiver = nodeOrStart(m_document.scenario(), target);
    performOnElement(tr("Pick an Element"), receiver,
                     [=](Drop &drop, NodeId node) { return dropElement(drop, node, receiver); });
}

void Author::teach(const QString &title, Dropped (*work)(Drop &, const Path &, NodeId))
{
    const Path step = m_document.selectionOrStart();
    performOnElement(title, step, [=, this](Drop &drop, NodeId node) {
        if (m_lastPick.step == step && m_lastPick.selector == drop.step(step)[key::selector]
            && m_lastPick.page == identityOf(*drop.tree))
            drop.examples = m_lastPick.examples;
        return work(drop, step, node);
    });
}

void Author::noteFingerprints()
{
    const Path node = m_document.selectionOrStart();
    const Path templatePath = pageTemplateOf(m_document.scenario(), node);
    const auto tree = m_page.treeFor(templatePath);
    if (!tree || m_page.lacksTreeFor(templatePath) || !m_document.isModified())
        return;
    m_document.amend(tr("Note What the Steps Find"),
                     [&](Json &scenario) { addFingerprints(scenario, node, tree->page()); });
}

void Author::performAsCrawled(const QString &title, const Path &target, const Work &work)
{
    if (m_isBusy)
        return;
    const int number = ++m_picks;
    const Json &scenario = m_document.scenario();
    const bool isOnWebPage = m_page.rendered() && m_page.rendered()->page().kind() == DocumentKind::Html;
    if (target.empty() || (isOnWebPage && usesBrowser(m_document.compiled(), pageTemplateOf(scenario, target))))
        return perform(title, target, work);
    m_page.whenDownloaded([=, this, before = valueAt(scenario, target)](bool hasCome) {
        if (number != m_picks)
            return;
        // The window was in use meanwhile.
        const bool isOutdated = valueAt(m_document.scenario(), target) != before || QApplication::activeModalWidget()
                                || QApplication::activePopupWidget();
        if (hasCome && !isOutdated)
            return perform(title, target, work);
        emit noticed(hasCome ? tr("The page has come while you did something else. Try again.") : tr("Cancelled."));
        emit finished();
    });
}

void Author::perform(const QString &title, const Path &target, const Work &work)
{
    if (std::exchange(m_isBusy, true))
        return;
    const auto finish = qScopeGuard([this] {
        m_isBusy = false;
        emit finished();
    });
    const OpenPage::Hold hold(m_page);
    if (m_page.rendered())
        m_page.refreshNow();

    const Json before = m_document.scenario();
    const auto vocabulary = m_ontologies.vocabulary();
    Drop drop{before, *vocabulary, Dialogue(std::bind_front(askByMenu, m_window)),
              m_page.treeFor(pageTemplateOf(before, target)),
              [this](NodeId live) { m_page.view().scripted().call("clickNode", Json::array({live})); }};
    Dropped selection;
    try {
        selection = work(drop);
        if (selection && drop.tree && !m_page.lacksTreeFor(pageTemplateOf(before, target))) {
            addFingerprints(drop.scenario, target, drop.tree->page(), drop.sisters);
            m_lastPick = {*selection, drop.step(*selection)[key::selector], identityOf(*drop.tree), drop.examples};
        }
    } catch (const Json::exception &) {
        drop.dialogue.tell(ScenarioDocument::wrongFormMessage());
    }
    if (selection) {
        // An ontology may have finished loading while the user was asked something.
        m_document.edit(title, [&](Json &scenario) {
            scenario = scenario.patch(Json::diff(before, drop.scenario));
            return *selection;
        });
    }
    emit noticed(drop.dialogue.notices().join(u' '));
}

void Author::performOnElement(const QString &title, const Path &target, const ElementWork &work)
{
    const auto picked = [this](const Page &page) {
        const Json live = m_page.view().scripted().callAndWait("pickedId");
        return live.is_number_unsigned() && live < page.document().size() ? live.get<NodeId>() : noNode;
    };
    performOnPage(title, target, picked, [=, this](Drop &drop, NodeId node) {
        const Json attribute = drop.isOnData() ? m_page.view().scripted().callAndWait("pickedAttribute") : Json();
        drop.attribute = attribute.is_string() ? attribute.get<std::string>() : "";
        return work(drop, node);
    });
}

void Author::performOnPage(const QString &title, const Path &target, const std::function<NodeId(Page &)> &locate,
                           const ElementWork &work)
{
    performAsCrawled(title, target, [=, this](Drop &drop) -> Dropped {
        if (target.empty())
            return drop.refuse(tr("Add a template first."));
        if (!m_page.rendered())
            m_page.refreshNow();
        const std::optional<PageTree> rendered = m_page.rendered();
        if (!rendered)
            return drop.refuse(tr("Open a page first."));
        if (rendered->page().kind() == DocumentKind::Other)
            return drop.refuse(tr("This document has no parts to pick."));
        const NodeId live = locate(rendered->page());
        const Path templatePath = pageTemplateOf(drop.scenario, target);
        if (!m_page.rendered() || live == noNode || m_page.lacksTreeFor(templatePath))
            return drop.refuse(tr("That element is no longer on the page."));

        const bool usedBrowser = usesBrowser(m_document.compiled(), templatePath);
        const NodeId node = chooseTree(drop, templatePath, live);
        const QString downloadFailure = m_page.downloadFailure();
        const std::string address = m_page.address();
        if (templatePath == startTemplate(drop.scenario))
            suggestStart(drop.scenario, address);
        // Events lead to their page from the template's own, which stays the one to open.
        const bool followsEvents = eventThatOpens(drop.scenario, templatePath) || eventAround(drop.scenario, target)
                                   || leadingEventCount(drop.scenario, templatePath) > 0;
        if (!followsEvents && !drop.at(templatePath).contains("page")
            && m_document.pageOfTemplate(templatePath) != address
            && textOf(drop.at("/call-template"), "url") != address)
            setKey(drop.scenario, templatePath, "page", address);

        const bool needsScripts = !usedBrowser && usesBrowser(compileForEditing(drop.scenario), templatePath);
        Dropped selection = work(drop, node);
        if (selection && needsScripts) {
            const QString cause = downloadFailure.isEmpty()
                                      ? tr("The page's scripts make this data: the downloaded page does not have it.")
                                      : tr("The crawler cannot download this page: %1").arg(downloadFailure);
            showMessage(m_window, cause, tr("The template's engine is now “browser”."));
        }
        return selection;
    });
}

NodeId Author::chooseTree(Drop &drop, const Path &templatePath, NodeId live)
{
    const bool isStatic = m_page.rendered()->page().kind() != DocumentKind::Html
                          || (!usesBrowser(m_document.compiled(), templatePath) && m_page.downloaded()
                              && hasSameData(*m_page.rendered(), live, *m_page.downloaded()));
    setKey(drop.scenario, templatePath, "engine", isStatic ? "static" : "browser");
    drop.tree = isStatic ? m_page.downloaded() : m_page.rendered();
    return drop.tree->nodeOf(live);
}

void Author::startElementDrag(const QString &description)
{
    ++m_picks;
    if (!QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
        return;
    QLabel label;
    label.setTextFormat(Qt::PlainText);
    label.setText(description);
    label.setMargin(3);
    auto data = std::make_unique<QMimeData>();
    data->setData(elementMimeType, {});
    auto *drag = new QDrag(&m_page.view());
    drag->setMimeData(data.release());
    drag->setPixmap(label.grab());
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::CopyAction);
}

void Author::offerAncestors()
{
    ++m_picks;
    QStringList options;
    for (const Json &description : m_page.view().scripted().callAndWait("ancestry"))
        options.append(toQt(description.is_string() ? description.get<std::string>() : ""));
    if (const auto level =
            Dialogue(std::bind_front(askByMenu, m_window)).choose(tr("Give to the selected step:"), options)) {
        m_page.view().scripted().call("widenPick", Json::array({*level}));
        giveElement(m_document.selection());
    }
}

} // namespace sowl
