#include "editor/panels/steps/StepActions.h"

#include "crawler/scenario/ScenarioFile.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/steps/StepTree.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace sowl {

StepActions::StepActions(ScenarioDocument &document, StepTree &tree) : m_document(document), m_tree(tree)
{
    addBuilding();
    auto *separator = new QAction(this);
    separator->setSeparator(true);
    tree.addAction(separator);
    addEditing();
}

QAction *StepActions::add(const QString &text, const QKeySequence &keys, const Condition &isPossible,
                          const std::function<void()> &perform)
{
    QAction *action = makeAction(text, this, perform);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setEnabled(isPossible());
    const auto update = [action, isPossible] { action->setEnabled(isPossible()); };
    connect(&m_document, &ScenarioDocument::changed, action, update);
    connect(&m_document, &ScenarioDocument::selectionChanged, action, update);
    m_tree.addAction(action);
    return action;
}

void StepActions::addBuilding()
{
    const Condition isStep = [this] { return isStepSelected(); };
    const Condition isHolder = [this] { return holdsSteps(m_document.scenario(), selected()); };
    const auto addBeside = [this](size_t offset) {
        insertChosen({ownerOf(selected()), indexOfNode(selected()) + offset});
    };
    const auto addParent = [this] {
        if (const auto step = chooseStep(true))
            m_document.edit(tr("Add a Step"), [&](Json &scenario) { return wrapStep(scenario, selected(), *step); });
    };
    const auto newTemplate = [this] {
        m_document.edit(tr("Add a Template"), [](Json &scenario) {
            return addTemplate(scenario, {{"name", "template"}, {"steps", Json::array()}});
        });
    };
    m_building = {
        add(tr("Append a &Child"), Qt::SHIFT | Qt::Key_A, isHolder, [this] { insertChosen({selected()}); }),
        add(tr("&Append a Sibling"), Qt::Key_A, isStep, [=] { addBeside(1); }),
        add(tr("Insert a &Parent"), Qt::SHIFT | Qt::Key_I, isStep, addParent),
        add(tr("&Insert a Sibling Before"), Qt::Key_I, isStep, [=] { addBeside(0); }),
        add(tr("Move &Up"), Qt::CTRL | Qt::Key_Up, isStep, [this] { move(-1); }),
        add(tr("Move &Down"), Qt::CTRL | Qt::Key_Down, isStep, [this] { move(1); }),
        add(tr("New &Template"), {}, always, newTemplate),
    };
}

void StepActions::addEditing()
{
    const Condition isListed = [this] { return isStepSelected() || kindOfNode(selected()) == NodeKind::Template; };
    const Condition isPart = [this] { return !selected().empty(); };
    const auto cut = [this] {
        copy();
        remove();
    };
    const auto duplicate = [this] {
        insertCopy(tr("Duplicate"), Json(valueAt(m_document.scenario(), selected())), false);
    };
    m_editing = {
        add(tr("Cu&t"), QKeySequence::Cut, isListed, cut),
        add(tr("&Copy"), QKeySequence::Copy, isListed, [this] { copy(); }),
        add(tr("&Paste"), QKeySequence::Paste, always, [this] { paste(); }),
        add(tr("D&uplicate"), Qt::CTRL | Qt::Key_D, isListed, duplicate),
        add(tr("&Delete"), QKeySequence::Delete, isPart, [this] { remove(); }),
    };
}

std::optional<Json> StepActions::chooseStep(bool mustHoldSteps) const
{
    QMenu menu(&m_tree);
    for (const Command *command : commands::all()) {
        if (!mustHoldSteps || command->holdsSteps())
            menu.addAction(command->purpose + u'\t' + toQt(command->name))->setData(toQt(command->name));
    }
    menu.setActiveAction(menu.actions().first());
    const QAction *chosen =
        menu.exec(m_tree.viewport()->mapToGlobal(m_tree.visualRect(m_tree.currentIndex()).bottomLeft()));
    return chosen ? std::optional(newStep(commandNamed(chosen->data().toString().toStdString()))) : std::nullopt;
}

void StepActions::insertChosen(const Slot &slot)
{
    if (const auto step = chooseStep(false))
        m_document.edit(tr("Add a Step"), [&](Json &scenario) { return insertStep(scenario, slot, *step); });
}

void StepActions::insertCopy(const QString &title, const Json &copy, bool mayNest)
{
    m_document.edit(title, [&](Json &scenario) {
        if (!commandOf(copy).isKnown())
            return addTemplate(scenario, copy);
        if (isStepSelected() && !(mayNest && holdsSteps(scenario, selected()) && valueAt(scenario, selected()) != copy))
            return insertStep(scenario, {ownerOf(selected()), indexOfNode(selected()) + 1}, copy);
        const Path owner = m_document.selectionOrStart();
        return owner.empty() ? owner : insertStep(scenario, {owner}, copy);
    });
}

void StepActions::move(int distance)
{
    const size_t index = indexOfNode(selected());
    if (distance < 0 && index == 0)
        return;
    const Slot slot{ownerOf(selected()), distance < 0 ? index - 1 : index + 2};
    m_document.edit(tr("Move a Step"), [&](Json &scenario) { return moveStep(scenario, selected(), slot); });
}

void StepActions::copy() const
{
    const std::string text =
        valueAt(m_document.scenario(), selected()).dump(2, ' ', false, Json::error_handler_t::replace);
    QGuiApplication::clipboard()->setText(toQt(text));
}

void StepActions::paste()
{
    // Within a scenario, the reader takes all spellings of a step.
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    const auto asStep = parseScenario("{templates: [{name: 'pasted', steps: [" + text + "\n]}]}");
    const auto asTemplate = parseScenario("{templates: [" + text + "\n]}");
    if (asStep && commandAt(asStep->root, "/templates/0/steps/0").isKnown())
        insertCopy(tr("Paste"), valueAt(asStep->root, "/templates/0/steps/0"), true);
    else if (asTemplate && !textOf(valueAt(asTemplate->root, "/templates/0"), "name").empty())
        insertCopy(tr("Paste"), valueAt(asTemplate->root, "/templates/0"), true);
    else
        emit noticed(tr("The clipboard holds no step and no template."));
}

void StepActions::remove()
{
    m_document.edit(tr("Delete"), [this](Json &scenario) { return removeNode(scenario, selected()); });
}

} // namespace sowl
