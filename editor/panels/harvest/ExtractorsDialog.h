#pragma once

#include "crawler/harvest/own/ExtractorSettings.h"
#include "editor/panels/common/Controls.h"

#include <QTreeWidget>

namespace sowl {

/// Lists the extractors, and saves the user's settings when it is accepted.
class ExtractorsDialog : public QDialog
{
    Q_OBJECT

public:
    ExtractorsDialog(ExtractorSettings settings, QWidget *parent);

    void accept() override;

private:
    QLayout *makeButtons();
    size_t currentRow() const { return size_t(std::max(m_list->currentIndex().row(), 0)); }
    void showEntries(size_t current);
    void enableButtons();
    /// A row after the last adds an entry.
    void editEntry(size_t row);
    Failure faultOf(const std::vector<Json> &entries) const;

    ExtractorSettings m_settings;
    std::vector<Json> m_entries;
    QTreeWidget *m_list;
    QLabel *m_message;
    QPushButton *m_remove = nullptr;
    QPushButton *m_up = nullptr;
    QPushButton *m_down = nullptr;
};

} // namespace sowl
