#pragma once

#include "editor/panels/values/ValueTools.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace sowl {

/// Builds the `about` pattern of the selected step, and shows the IRIs that it gives. It deletes itself when it is
/// closed.
class IdentityDialog : public QDialog
{
    Q_OBJECT

public:
    IdentityDialog(const ToolContext &context, QWidget *parent);

    void accept() override;

private:
    QWidget *makeParts();
    Path putPattern(Json &scenario) const;
    /// False if the pattern has a fault.
    bool showIris();

    ToolContext m_context;
    Path m_step;
    QLineEdit *m_pattern;
    RowTable *m_rows;
    QLabel *m_warningIcon;
    QLabel *m_verdict;
    QTimer m_typingPause;
};

} // namespace sowl
