#include "editor/panels/form/ObjectForm.h"

#include "crawler/scenario/Commands.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/form/InputOrder.h"
#include "ontology/Ascii.h"

#include <QFormLayout>
#include <QMenu>

namespace sowl {
namespace {

/// A longer map would bury the other fields, and has a table of its own.
constexpr size_t longestListedMap = 12;

/// Those that a form shows: first what the step means, then what it does to a value, and last where it reads.
std::vector<const Key *> keysByMeaning(const Shape &shape)
{
    std::vector<const Key *> keys;
    for (const Key &key : shape.keys) {
        if (!key.label.isEmpty())
            keys.push_back(&key);
    }
    const auto rankOf = [](const Key *key) {
        if (isOneOf(key->name, {"typeof", "rel", "rev", "about", "property", "type", "range", "lang", "locale"}))
            return 0;
        if (isOneOf(key->name, {"attribute", "except", "content", "line", "span"}))
            return 2;
        return key->name == "selector" ? 3 : 1;
    };
    if (commandNamed(shape.name).reads != Command::Reads::Arguments && commandNamed(shape.name).isKnown())
        std::ranges::stable_sort(keys, {}, rankOf);
    return keys;
}

} // namespace

ObjectForm::ObjectForm(const sowl::Shape &shape, const Json &object, KeySetter set, Completions completions, Role role)
    : m_shape(shape), m_set(std::move(set)), m_completions(std::move(completions)), m_role(role),
      m_layout(new QFormLayout(this))
{
    setFrameShape(role == Role::Whole ? NoFrame : StyledPanel);
    m_layout->setContentsMargins(5, 5, 5, 5);
    m_layout->setSpacing(4);
    auto *more = withName(new QToolButton, "more");
    more->setText(Tr::tr("More"));
    namePart(more, more->text());
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->setToolTipsVisible(true);
    m_layout->addRow(more);

    for (const Key *next : keysByMeaning(shape)) {
        const Key &key = *next;
        if (isShownAtFirst(key, object)) {
            addField(key, member(object, key.name));
            continue;
        }
        QAction *action = more->menu()->addAction(key.label + u'\t' + toQt(key.name));
        action->setToolTip(toolTipText(key.help));
        connect(action, &QAction::triggered, this, [this, action, &key] {
            action->setVisible(false);
            focusInput(addField(key, {}));
            arrangeInputs(this);
        });
    }
    for (const auto &entry : object.items()) {
        if (object.is_object() && !shape.find(entry.key()))
            addUnknownKey(entry.key(), entry.value());
    }
    if (more->menu()->isEmpty())
        more->hide();
}

bool ObjectForm::isShownAtFirst(const Key &key, const Json &object) const
{
    if (object.contains(key.name))
        return true;
    if (m_role == Role::Argument && isOneOf(key.name, {"property", "type"}))
        return false;
    // The scenario's own call has an address, where a step's has a selector.
    if (m_role == Role::Part && &m_shape == &commands::callTemplate())
        return isOneOf(key.name, {"name", "url"});
    return key.isAlwaysShown || (m_role == Role::Whole && key.name == "about");
}

QWidget *ObjectForm::addField(const Key &key, const Json &value)
{
    const auto set = [this, name = std::string(key.name)](const Json &changed) { m_set(name, changed); };
    const bool isEmptyText = key.kind == Key::Kind::Texts && value.is_null();
    const bool isLongMap = m_role == Role::Whole && key.kind == Key::Kind::ValueMap && value.size() > longestListedMap;
    QWidget *field = isLongMap ? new QLabel(Tr::tr("%n entries; “Map…” shows them.", nullptr, int(value.size())))
                               : makeField(m_shape, key, isEmptyText ? Json("") : value, set, m_completions);
    QLabel *label = makeCaption(key.label, field);
    label->setToolTip(toolTipText((key.help + u'\n' + toQt(key.name)).trimmed()));
    field->setObjectName(toQt(key.name));
    field->setAccessibleDescription(key.help);
    namePart(field, key.label);

    const int row = m_layout->rowCount() - 1;
    if (isWideField(key, value)) {
        m_layout->insertRow(row, field);
        m_layout->insertRow(row, label);
    } else {
        m_layout->insertRow(row, label, field);
    }
    return field;
}

void ObjectForm::addUnknownKey(const std::string &key, const Json &value)
{
    auto *remove = new QToolButton;
    const QString text = Tr::tr("Remove the unknown key “%1”").arg(shortened(toQt(key), 30));
    remove->setText(menuText(text));
    namePart(remove, text);
    remove->setToolTip(toolTipText(shownText(value)));
    connect(remove, &QToolButton::clicked, this, [this, remove, key] {
        remove->hide();
        m_set(key, {});
    });
    m_layout->insertRow(m_layout->rowCount() - 1, remove);
}

} // namespace sowl
