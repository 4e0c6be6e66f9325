#pragma once

#include "editor/panels/common/Controls.h"

#include <QLineEdit>

namespace sowl {

/// Asks for a base that is fit to publish under.
class BaseDialog : public QDialog
{
    Q_OBJECT

public:
    explicit BaseDialog(QWidget *parent);

    /// It ends in a separator.
    std::string base() const;

private:
    void check();

    QLineEdit *m_base = withName(new QLineEdit, "base");
    QLabel *m_note = makeParagraph("note");
    QPushButton *m_accept;
};

} // namespace sowl
