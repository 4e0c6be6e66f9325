#pragma once

#include "editor/authoring/repair/Repairs.h"

#include <QDialog>

class QTableWidget;

namespace sowl {

/// Shows each step's selector and values as they were, beside what is proposed.
class RepairDialog : public QDialog
{
    Q_OBJECT

public:
    RepairDialog(const Json &scenario, const std::vector<Repair> &repairs, QWidget *window);

    bool isChosen(size_t index) const;

private:
    QTableWidget *m_table;
};

} // namespace sowl
