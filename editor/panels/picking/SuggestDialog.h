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
    SuggestDialog(Drop &drop, Path templatePath, QWidget *window);

    const Mapping &mapping() const { return m_mapping; }
    /// The steps cannot be added until those pages have come, or the user goes on without them.
    void awaitSisterPages();
    void takeSisterPages(const SisterPages &pages);

private:
    void layOut();
    void showReading(int index);
    void setWaiting(bool isWaiting);
    void showRows();
    void takeClass();
    void showOutcome();
    QString fault() const;

    Drop &m_drop;
    Path m_template;
    std::vector<std::optional<Records>> m_readings;
    Mapping m_mapping;

    QComboBox *m_records;
    QLineEdit *m_type;
    QTableWidget *m_fields;
    QCheckBox *m_follow;
    QCheckBox *m_turnPages;
    QLabel *m_remark;
    QWidget *m_waiting;
    QDialogButtonBox *m_buttons;
};

} // namespace sowl
