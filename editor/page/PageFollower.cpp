#include "editor/page/PageFollower.h"

#include "browser/PageView.h"
#include "editor/document/Addresses.h"
#include "editor/document/ScenarioDocument.h"
#include "editor/page/LiveMatches.h"
#include "editor/page/OpenPage.h"

namespace sowl {

PageFollower::PageFollower(ScenarioDocument &document, OpenPage &page, const LiveMatches &matches)
    : m_document(document), m_page(page), m_matches(matches), m_template(templateOf(document.selection()))
{
    connect(&document, &ScenarioDocument::selectionChanged, this, &PageFollower::follow);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        m_template.clear();
        m_linkedPages.clear();
        follow();
    });
    connect(&matches, &LiveMatches::changed, this, &PageFollower::noteLinks);
}

void PageFollower::show(const Path &path, const std::string &address)
{
    if (!address.empty())
        m_template = pageTemplateOf(m_document.scenario(), nodeAround(m_document.scenario(), path));
    m_document.select(path);
    if (!address.empty() && address != m_page.address())
        m_page.open(address);
}

void PageFollower::showElement(const Path &path, const std::string &address, uint32_t)
{
    show(path, address);
}

void PageFollower::adoptOpenPage()
{
    m_document.edit(tr("Set the Start Address"), [this](Json &scenario) {
        suggestStart(scenario, m_page.address());
        return m_document.selection();
    });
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
    std::string address = pageOfTemplate(m_document, selected);
    if (address.empty())
        address = m_linkedPages[textOf(valueAt(m_document.scenario(), selected), "name")];
    if (!address.empty() && address != m_page.address())
        m_page.open(address);
}

void PageFollower::noteLinks()
{
    const Json &scenario = m_document.scenario();
    forEachNode(scenario, {}, [&](const Path &node) {
        if (commandAt(scenario, node) != "call-template" || valueAt(scenario, node).contains("form"))
            return;
        if (const auto &addresses = m_matches.resultOf(node).values; !addresses.empty())
            m_linkedPages[textOf(valueAt(scenario, node), "name")] = addresses.front();
    });
}

} // namespace sowl
