#include "editor/panels/form/StepForm.h"

#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/form/InputOrder.h"
#include "editor/panels/form/ObjectForm.h"
#include "ontology/Ascii.h"

#include <QApplication>
#include <QCompleter>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>

namespace sowl {
namespace {

const Shape *shapeOfNode(const Json &scenario, const Path &node)
{
    switch (kindOfNode(node)) {
    case NodeKind::Scenario: return &shapeNamed("scenario");
    case NodeKind::Template: return &shapeNamed("templates");
    case NodeKind::Step:
    case NodeKind::Else: break;
    }
    const Command &command = commandAt(scenario, node);
    return command.isKnown() ? &command : nullptr;
}

} // namespace

StepForm::StepForm(ScenarioDocument &document, const OntologyStore &ontologies, const LiveMatches &matches)
    : m_document(document), m_ontologies(ontologies), m_matches(matches)
{
    setObjectName("form");
    setAccessibleName(tr("Form of the selected step"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&document, &ScenarioDocument::changed, this, &StepForm::followDocument);
    connect(&document, &ScenarioDocument::selectionChanged, this, &StepForm::followDocument);
    connect(&ontologies, &OntologyStore::changed, this, [this] {
        if (!isBeingEdited())
            rebuild();
    });
    connect(&matches, &LiveMatches::changed, this, [this] {
        const auto *line = widget()->findChild<QLineEdit *>("attribute", Qt::FindDirectChildrenOnly);
        auto *names = line ? qobject_cast<QStringListModel *>(line->completer()->model()) : nullptr;
        if (const QStringList &found = m_matches.resultOf(m_node).attributes; names && names->stringList() != found)
            names->setStringList(found);
    });
    // Coming back to a field begins a new undo step.
    connect(qApp, &QApplication::focusChanged, this, [this] { ++m_series; });
    rebuild();
}

bool StepForm::isBeingEdited() const
{
    return isAncestorOf(QApplication::focusWidget());
}

void StepForm::beginEditing()
{
    focusInput(widget(), Qt::ShortcutFocusReason);
}

Json StepForm::selectedKeys() const
{
    const Json &node = valueAt(m_document.scenario(), m_document.selection());
    Json keys = Json::object();
    for (const auto &entry : node.items()) {
        if (node.is_object() && !isOneOf(entry.key(), {"steps", "else", "templates", "fingerprint"}))
            keys[entry.key()] = entry.value();
    }
    return keys;
}

void StepForm::followDocument()
{
    if (m_isWriting)
        m_keys = selectedKeys();
    else if (m_node != m_document.selection() || m_keys != selectedKeys())
        rebuild();
}

void StepForm::rebuild()
{
    const bool isSameNode = m_node == m_document.selection();
    const int scrolled = verticalScrollBar()->value();
    m_node = m_document.selection();
    m_keys = selectedKeys();
    // It may be the sender of the signal that led here.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(makeForm());
    arrangeInputs(this);
    verticalScrollBar()->setValue(isSameNode ? scrolled : 0);
}

QWidget *StepForm::makeForm()
{
    const sowl::Shape *shape = shapeOfNode(m_document.scenario(), m_node);
    if (!shape) {
        auto *empty = new QWidget;
        makeHint(kindOfNode(m_node) == NodeKind::Else
                     ? tr("The steps under this row run when the test fails.")
                     : tr("This step's command is unknown. Delete it, or mend the file."),
                 empty);
        return empty;
    }
    const auto completions = [this](std::string_view shapeName, std::string_view key) {
        return completionsOf(shapeName, key, m_document.scenario(), *m_ontologies.vocabulary());
    };
    return new ObjectForm(*shape, m_keys, std::bind_front(&StepForm::setSelectedKey, this), completions,
                          ObjectForm::Role::Whole);
}

void StepForm::setSelectedKey(const std::string &key, const Json &value)
{
    const QScopedValueRollback writing(m_isWriting, true);
    const bool renames = kindOfNode(m_node) == NodeKind::Template && key == "name";
    const std::string name = renames ? shownText(value).trimmed().toStdString() : std::string();
    if (renames && (name.empty() || findTemplate(m_document.scenario(), name).value_or(m_node) != m_node)) {
        emit noticed(tr("A template needs a name of its own, so it keeps “%1”.").arg(toQt(textOf(m_keys, "name"))));
        return;
    }
    emit noticed({});
    const Key *known = shapeOfNode(m_document.scenario(), m_node)->find(key);
    const QString label = known ? known->label : toQt(key);
    const auto change = [&](Json &scenario) {
        if (renames)
            return renameTemplate(scenario, m_node, name);
        setTypedKey(scenario, m_node, key, value);
        return m_node;
    };
    m_document.edit(tr("Change %1").arg(label), change, childPath(m_node, key) + std::to_string(m_series));
}

} // namespace sowl
