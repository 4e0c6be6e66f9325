#pragma once

#include "editor/model/results/RunChoice.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace sowl {

/// Asks where a run's triples go, and how it gets its pages. A file's name is asked for afterwards.
class RunDialog : public QDialog
{
    Q_OBJECT

public:
    RunDialog(RunChoice last, QString base, QWidget *parent);

    /// For a dialog that is accepted. A store in it is `checked`.
    RunChoice choice() const;

private:
    QLineEdit *addLine(const QString &label, const char *name, const std::string &text);
    QSpinBox *addNumber(const QString &label, const char *name, int least, int most, int value);
    Result<std::string> enteredProxy() const;
    bool isToStore() const;
    Result<Store> enteredStore() const;
    void showKind();
    void check();

    const RunChoice m_last;
    const QString m_base;
    QFormLayout *m_form;
    QComboBox *m_kind;
    QLineEdit *m_address;
    QLineEdit *m_repository;
    QLineEdit *m_graph;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLineEdit *m_state;
    QLineEdit *m_proxy;
    QSpinBox *m_delay;
    QSpinBox *m_perHost;
    QCheckBox *m_partial;
    QCheckBox *m_robots;
    QLabel *m_note;
    QPushButton *m_start;
};

} // namespace sowl
