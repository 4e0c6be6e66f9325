#pragma once

#include "editor/authoring/suggest/Mapping.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace sowl {

/// Shows a suggested mapping with the values that its steps would give, and lets the user change it.
class SuggestDialog : public QDialog
{
    Q_OBJECT

public:
    SuggestDialog(const Drop &drop, Path templatePath, QWidget *window);

    const Mapping &mapping() const { return m_mapping; }

private:
    void layOut();
    void showReading(int index);
    void showRows();
    void takeClass();
    void showOutcome();
    QString fault() const;

    const Drop &m_drop;
    Path m_template;
    std::vector<std::optional<Records>> m_readings;
    Mapping m_mapping;

    QComboBox *m_records;
    QLineEdit *m_type;
    QTableWidget *m_fields;
    QCheckBox *m_follow;
    QCheckBox *m_turnPages;
    QLabel *m_remark;
    QDialogButtonBox *m_buttons;
};

} // namespace sowl
