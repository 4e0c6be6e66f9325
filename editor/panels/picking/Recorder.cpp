#include "editor/panels/picking/Recorder.h"

#include "browser/PageView.h"
#include "browser/scripts/Scripts.h"
#include "crawler/base/Url.h"
#include "crawler/render/Snapshot.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/selectors/Routes.h"
#include "editor/model/document/ScenarioDocument.h"

#include <QAction>

namespace sowl {
namespace {

/// The first selector that finds the element and nothing else; a button is best known by its words.
Json selectorOf(const Json &recorded, Page &page)
{
    constexpr size_t longestWords = 40;
    const Document &document = page.document();
    const Json &id = member(recorded, "node");
    if (!id.is_number_unsigned() || id >= document.size() || !document.isElement(id.get<NodeId>()))
        return {};
    const auto node = id.get<NodeId>();
    Routes routes = routesTo(page, node, {});
    // What is typed into an element, or chosen in it, does not name it.
    const std::string words = textOf(recorded, "event") == "click" ? textAt(document, node) : std::string();
    if (!words.empty() && words.size() < longestWords)
        routes.push_back({tagOf(document, node) + ":contains(" + cssString(words) + ')', cost::stem});
    std::erase_if(routes, [&](const Route &route) { return words.empty() && route.basis == Basis::Words; });
    std::ranges::stable_sort(routes, {}, &Route::cost);
    for (const Route &route : routes) {
        const auto selector = compileSelector(route.css);
        if (selector && selector->select(page, {}) == Items{Item{node}})
            return route.css;
    }
    return {};
}

/// After the selected step; in a selected template, before the steps that read the page.
Slot slotFor(const Json &scenario, Path selection)
{
    if (kindOfNode(selection) == NodeKind::Template)
        return {selection, leadingEventCount(scenario, selection)};
    while (kindOfNode(ownerOf(selection)) != NodeKind::Template)
        selection = ownerOf(selection);
    return {ownerOf(selection), indexOfNode(selection) + 1};
}

} // namespace

Recorder::Recorder(ScenarioDocument &document, PageView &view)
    : record(new QAction(tr("Rec&ord"), this)), m_document(document)
{
    record->setObjectName("record");
    record->setCheckable(true);
    record->setShortcut(Qt::Key_F3);
    record->setToolTip(tr("Turn your clicks, typing and choices into steps (F3)"));
    connect(record, &QAction::toggled, &view, &PageView::setRecording);
    connect(&view, &PageView::recordingChanged, this, [this](bool on) {
        record->setChecked(on);
        emit noticed(on ? tr("Use the page as you would: each click, text and choice becomes a step.") : QString());
    });
    connect(&view, &PageView::eventRecorded, this, [this](const QString &json) { addStep(parseAnswer(json)); });
    connect(&document, &ScenarioDocument::replaced, &view, [&view] { view.setRecording(false); });
}

std::string Recorder::spellText(Json &scenario, const Json &recorded, const Json &selector)
{
    std::string text = textOf(recorded, "text");
    if (flagOf(recorded, "isSecret") && !text.empty()) {
        const auto field = size_t(std::ranges::find(m_secretFields, selector) - m_secretFields.begin());
        if (field == m_secretFields.size())
            m_secretFields.push_back(selector);
        const std::string name = "password" + (field > 0 ? std::to_string(field + 1) : "");
        emit secretTyped(name, text);
        emit noticed(
            tr("The password is not saved. For crowler, put it into the environment as SOWL_%1.").arg(toQt(name)));
        return "${" + name + '}';
    }
    if (text.find("${") == text.npos)
        return text;
    // Only a variable's value is taken letter for letter.
    const std::string name = "typed" + digestOf(text).hex().substr(0, 6);
    setKey(scenario, "/settings/variables", name, text);
    return "${" + name + '}';
}

void Recorder::addStep(const Json &recorded)
{
    auto snapshot = Snapshot::read(member(recorded, "snapshot"));
    const Json selector = snapshot ? selectorOf(recorded, snapshot->page) : Json();
    if (selector.is_null())
        return emit noticed(tr("That element cannot be told from others, so it was not recorded."));
    m_document.edit(tr("Record a Step"), [&](Json &scenario) {
        if (!startTemplate(scenario))
            addTemplate(scenario, {{"name", "init"}});
        const Slot slot = slotFor(scenario, nodeOrStart(scenario, m_document.selection()));
        if (slot.owner == startTemplate(scenario))
            suggestStart(scenario, withoutCredentials(snapshot->page.url()));
        setKey(scenario, pageTemplateOf(scenario, slot.owner), "engine", "browser");
        const Json step = newStep(commands::userEvent(), {{key::value, textOf(recorded, "event")},
                                                          {key::selector, selector},
                                                          {key::text, spellText(scenario, recorded, selector)}});
        return insertStep(scenario, slot, step);
    });
}

} // namespace sowl
