#pragma once

#include "editor/model/common/Delay.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/values/ValueTools.h"

#include <QLineEdit>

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
    QLineEdit *m_pattern = withName(new QLineEdit, "pattern", tr("Pattern"));
    RowTable *m_rows = new RowTable("iris", tr("Rows and their IRIs"));
    QLabel *m_warningIcon = new QLabel;
    QLabel *m_verdict = makeParagraph("verdict");
    Delay m_typingPause{std::chrono::milliseconds(80), [this] { showIris(); }};
};

} // namespace sowl
