#include "editor/panels/page/PageFollower.h"

#include "browser/PageView.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/model/page/OpenPage.h"
#include "editor/model/results/ChosenValue.h"

#include <QPointer>
#include <QStatusTipEvent>

namespace sowl {
namespace {

QString whyElementIsMissing(SeenPage::Way way)
{
    switch (way) {
    case SeenPage::Way::Form:
        return PageFollower::tr(
            "This value came from the answer to a form. Send the form to have its element pointed out.");
    case SeenPage::Way::Event:
        return PageFollower::tr(
            "This value appeared after a click or another event. Repeat that to have its element pointed out.");
    default:
        return PageFollower::tr(
            "The page is no longer as the crawl saw it, so the value's element cannot be pointed out.");
    }
}

} // namespace

PageFollower::PageFollower(ScenarioDocument &document, OpenPage &page, const LiveMatches &matches)
    : m_document(document), m_page(page), m_matches(matches), m_template(templateOf(document.selection()))
{
    connect(&document, &ScenarioDocument::selectionChanged, this, &PageFollower::follow);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        m_template.clear();
        m_linkedPages.clear();
        m_templatesOfPages.clear();
        stopPointing();
        follow();
    });
    connect(&matches, &LiveMatches::changed, this, &PageFollower::noteLinks);
    connect(&document, &ScenarioDocument::selectionChanged, this, &PageFollower::stopPointing);
    connect(&page, &OpenPage::changed, this, &PageFollower::followPage);
    connect(&page, &OpenPage::changed, this, &PageFollower::seekElement, Qt::QueuedConnection);
    connect(&page.view(), &PageView::documentChanged, this, [this](bool isNew) { m_isLoading &= !isNew; });
    connect(&page.view(), &PageView::loadFailed, this, [this] { m_isLoading = false; });
}

void PageFollower::show(const Path &path, const std::string &address)
{
    if (!address.empty())
        m_template = pageTemplateOf(m_document.scenario(), nodeAround(m_document.scenario(), path));
    m_document.select(path);
    if (!address.empty() && address != m_page.address())
        m_page.open(address);
}

void PageFollower::showElement(const ChosenValue &value)
{
    stopPointing();
    const std::optional<Path> step = value.stepIn(m_document.scenario());
    if (step) {
        m_template = pageTemplateOf(m_document.scenario(), *step);
        m_document.select(*step);
    }
    const SeenPage &seen = value.page();
    // The page in the browser may be older than the run, or turned by its own pager.
    const bool isOutdated = seen.way == SeenPage::Way::Address && value.hasElement() && !value.liveNodesIn(m_page);
    const bool isComing = m_isLoading && m_page.address() == seen.address;
    if (seen.way != SeenPage::Way::Form && !isComing && (m_isLoading || isOutdated || !isAtAddressOf(seen, m_page))) {
        m_page.open(seen.address);
        m_isLoading = !m_page.rendered();
    }
    if (!value.hasElement())
        return tell(tr("This value comes from the scenario or the page as a whole, not from one element."));
    tell(m_isLoading ? tr("Opening the value's page…") : QString());
    m_sought = std::make_shared<const ChosenValue>(value);
    m_hasExplained = false;
    seekElement();
}

/// It is tried again whenever the page changes, since scripts and the user may yet bring the element.
void PageFollower::seekElement()
{
    if (!m_sought || m_isLoading || !m_page.rendered())
        return;
    const auto nodes = m_sought->liveNodesIn(m_page);
    if (!nodes && !std::exchange(m_hasExplained, true))
        tell(whyElementIsMissing(m_sought->page().way));
    if (!nodes)
        return;
    const auto conclude = [self = QPointer(this), value = m_sought](const Json &isVisible) {
        if (!self || self->m_sought != value || !isVisible.is_boolean())
            return;
        self->m_sought.reset();
        QStringList remarks;
        if (value->count > 1)
            remarks << tr("Value %1 of %2; Enter shows the next.").arg(value->place + 1).arg(value->count);
        if (!isVisible.get<bool>())
            remarks << tr("The page does not display the value's element.");
        if (!value->stepIn(self->m_document.scenario()))
            remarks << tr("Its step is no longer in the scenario.");
        self->tell(remarks.join(u' '));
    };
    m_page.view().scripted().call("reveal", {m_page.rendered()->generation(), nodes->first, nodes->second}, conclude);
}

void PageFollower::stopPointing()
{
    if (std::exchange(m_sought, {}))
        tell({});
    m_page.view().scripted().call("reveal", {0, 0});
}

void PageFollower::tell(const QString &message) const
{
    QStatusTipEvent event(message);
    QCoreApplication::sendEvent(m_page.view().window(), &event);
}

void PageFollower::adoptOpenPage()
{
    m_document.amend(tr("Set the Start Address"), [this](Json &scenario) { suggestStart(scenario, m_page.address()); });
}

void PageFollower::follow()
{
    const Path selected = pageTemplateOf(m_document.scenario(), m_document.selection());
    if (selected.empty() || std::exchange(m_template, selected) == selected)
        return;
    if (const auto event = eventThatOpens(m_document.scenario(), selected)) {
        if (const NodeId node = m_matches.resultOf(*event).firstLiveNode; node != noNode)
            m_page.view().scripted().call("clickNode", Json::array({node}));
        return;
    }
    std::string address = m_document.pageOfTemplate(selected);
    if (address.empty())
        address = m_linkedPages[textOf(valueAt(m_document.scenario(), selected), "name")];
    if (!address.empty() && address != m_page.address())
        m_page.open(address);
}

void PageFollower::noteLinks()
{
    const Json &scenario = m_document.scenario();
    const PageTrial &trial = *m_matches.trial();
    // Only a page that its steps find something on is known to be a template's own.
    if (trial.tree && !trial.result->triples.empty())
        m_templatesOfPages.try_emplace(trial.tree->page().url(),
                                       textOf(valueAt(scenario, *trial.result->onlyTemplate), "name"));
    forEachNode(scenario, {}, [&](const Path &node) {
        if (commandAt(scenario, node) != commands::callTemplate() || StepRef(scenario, node).posts())
            return;
        const std::string called = textOf(valueAt(scenario, node), "name");
        const auto &addresses = m_matches.resultOf(node).values;
        if (!addresses.empty())
            m_linkedPages[called] = addresses.front();
        for (const std::string &address : addresses)
            m_templatesOfPages[address] = called;
    });
}

/// A user who goes from a list to a record's page, or back, wants to see what that page's own steps find.
void PageFollower::followPage()
{
    if (!m_page.rendered() || std::exchange(m_followedAddress, m_page.address()) == m_page.address())
        return;
    const auto known = m_templatesOfPages.find(m_followedAddress);
    const auto own =
        known == m_templatesOfPages.end() ? std::nullopt : findTemplate(m_document.scenario(), known->second);
    if (!own || own == m_template || m_template.empty() || m_sought
        || m_document.pageOfTemplate(m_template) == m_followedAddress)
        return;
    m_template = *own;
    m_document.select(*own);
}

} // namespace sowl
