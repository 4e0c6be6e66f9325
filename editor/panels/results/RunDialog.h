#pragma once

#include "editor/model/results/RunChoice.h"
#include "editor/panels/common/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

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
    enum Kind { File, Rdf4j, GraphStore };

    QLineEdit *addLine(const QString &label, const char *name, const std::string &text);
    QSpinBox *addNumber(const QString &label, const char *name, int least, int most, int value);
    Result<std::string> enteredProxy() const;
    bool isToStore() const { return m_kind->currentIndex() != File; }
    Result<Store> enteredStore() const;
    void showKind();
    void check();

    const RunChoice m_last;
    const QString m_base;
    QFormLayout *m_form = new QFormLayout(this);
    QComboBox *m_kind = withName(new QComboBox, "destination");
    QLineEdit *m_address;
    QLineEdit *m_repository;
    QLineEdit *m_graph;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLineEdit *m_state;
    QLineEdit *m_proxy;
    QSpinBox *m_delay;
    QSpinBox *m_perHost;
    QCheckBox *m_partial = withName(new QCheckBox(tr("Replace the earlier result even if pages &fail")), "partial");
    QCheckBox *m_robots = withName(new QCheckBox(tr("&Ignore robots.txt, since the site is my own")), "robots");
    QLabel *m_note = makeParagraph("note");
    QPushButton *m_start;
};

} // namespace sowl
