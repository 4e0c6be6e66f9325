#include "editor/panels/ontology/NewTermDialog.h"

#include "crawler/scenario/Compiler.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/panels/form/Fields.h"
#include "editor/panels/form/InputOrder.h"

#include <QPushButton>

namespace sowl {

NewTermDialog::NewTermDialog(Json scenario, std::shared_ptr<const Vocabulary> vocabulary, const Json &domain,
                             QWidget *parent)
    : QDialog(parent), m_scenario(std::move(scenario)), m_vocabulary(std::move(vocabulary))
{
    setWindowTitle(tr("New Term"));
    setMinimumWidth(420);
    setKey(m_entered, {}, "domain", domain);
    m_kind->addItem(tr("Class"), "class");
    m_kind->addItem(tr("Data property"), "data-property");
    m_kind->addItem(tr("Object property"), "object-property");
    m_kind->addItem(tr("Individual"), "individual");
    m_kind->setCurrentIndex(domain.is_null() ? 0 : 1);
    m_form->addRow(tr("Kind"), m_kind);
    for (const char *key : {"uri", "label", "parent", "domain", "range", "typeof"})
        addField(key);
    m_form->addRow(m_fault);
    m_form->addRow(m_buttons);
    arrangeInputs(this);
    m_fields["uri"]->setFocus();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &NewTermDialog::check);
    check();
}

void NewTermDialog::addField(const std::string &key)
{
    const Shape &shape = shapeNamed("resources");
    const auto set = [this, key](const Json &value) {
        setKey(m_entered, {}, key, value == "" ? Json() : value);
        check();
    };
    const auto completions = [this](std::string_view shapeName, std::string_view name) {
        return completionsOf(shapeName, name, m_scenario, *m_vocabulary);
    };
    const Json first =
        key == "label" ? Json{{QLocale().bcp47Name().left(2).toStdString(), ""}} : member(m_entered, key);
    QWidget *field = m_fields[key] = makeField(shape, *shape.find(key), first, set, completions);
    field->setObjectName(toQt(key));
    const QString label = shape.find(key)->label;
    namePart(field, label);
    m_form->addRow(label, field);
}

bool NewTermDialog::appliesToKind(const std::string &key) const
{
    const QString kind = m_kind->currentData().toString();
    if (key == "domain" || key == "range")
        return kind.endsWith(u"property");
    return key != (kind == u"individual" ? "parent" : "typeof");
}

Json NewTermDialog::resource() const
{
    Json resource{{"kind", m_kind->currentData().toString().toStdString()}};
    for (const auto &entry : m_entered.items()) {
        if (appliesToKind(entry.key()))
            resource[entry.key()] = entry.value();
    }
    return resource;
}

QString NewTermDialog::faultOfResource() const
{
    const std::string name = textOf(m_entered, "uri");
    if (toQt(name).trimmed().contains(u' '))
        return tr("A name has no spaces; they belong in its label.");
    if (const auto iri = Terms(m_scenario).expand(name); iri && m_vocabulary->find(*iri))
        return tr("There is such a term already.");
    Json ontology = member(m_scenario, "ontology");
    setKey(ontology, {}, "resources", Json::array({resource()}));
    for (const Problem &problem : compile({{"ontology", ontology}}).problems) {
        if (problem.isError() && isWithin(problem.path, "/ontology/resources"))
            return problem.message;
    }
    return {};
}

void NewTermDialog::check()
{
    for (const auto &[key, field] : m_fields)
        m_form->setRowVisible(field, appliesToKind(key));
    const bool isNamed = m_entered.contains("uri");
    m_fault->setText(isNamed ? faultOfResource() : QString());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isNamed && m_fault->text().isEmpty());
}

} // namespace sowl
