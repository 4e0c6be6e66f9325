#pragma once

#include "crawler/base/Json.h"
#include "editor/panels/common/Controls.h"
#include "ontology/Vocabulary.h"

#include <QComboBox>
#include <QFormLayout>

namespace sowl {

/// Asks for a class, property or individual of the user's own.
class NewTermDialog : public QDialog
{
    Q_OBJECT

public:
    /// `domain` is what a new property is offered as its domain.
    NewTermDialog(Json scenario, std::shared_ptr<const Vocabulary> vocabulary, const Json &domain, QWidget *parent);

    /// An entry for the scenario's `resources`.
    Json resource() const;

private:
    void addField(const std::string &key);
    bool appliesToKind(const std::string &key) const;
    QString faultOfResource() const;
    void check();

    Json m_scenario;
    std::shared_ptr<const Vocabulary> m_vocabulary;
    Json m_entered;
    QFormLayout *m_form = new QFormLayout(this);
    QComboBox *m_kind = withName(new QComboBox, "kind");
    QLabel *m_fault = makeParagraph("");
    QDialogButtonBox *m_buttons = makeDialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    std::map<std::string, QWidget *> m_fields;
};

} // namespace sowl
