#pragma once

#include "editor/model/results/RunChoice.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/results/ProblemTree.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace sowl {

class ProblemList;

/// Names what would make the result unfit to publish, and asks where a run's triples go, and how it gets its pages. A
/// file's name is asked for afterwards.
class RunDialog : public QDialog
{
    Q_OBJECT

public:
    RunDialog(RunChoice last, QString base, const ProblemList &problems, QWidget *parent);

    /// For a dialog that is accepted. A store in it is `checked`.
    RunChoice choice() const;
    /// The remedy that it was left for, if any.
    const std::optional<std::pair<Complaint, Remedy>> &remedy() const { return m_remedy; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Kind { File, Rdf4j, GraphStore };

    template<typename Input>
    Input *addRow(const QString &label, const char *name, Input *input)
    {
        m_form->addRow(label, withName(input, name));
        return input;
    }
    QSpinBox *addNumber(const QString &label, const char *name, int least, int most, int value);
    Result<std::string> enteredProxy() const;
    bool isToStore() const { return m_kind->currentIndex() != File; }
    Result<Store> enteredStore() const;
    void showProblems(const Complaints &all);
    void fitProblems();
    void showKind();
    void check();

    const RunChoice m_last;
    const Credentials m_credentials = m_last.store.credentials.value_or(Credentials());
    const QString m_base;
    QFormLayout *m_form = new QFormLayout(this);
    QComboBox *m_kind = addRow(tr("&Write to:"), "destination", new QComboBox);
    QLineEdit *m_address = addRow(tr("&Address:"), "storeAddress", new QLineEdit(toQt(m_last.store.url)));
    QLineEdit *m_repository = addRow(tr("R&epository:"), "repository", new QLineEdit(toQt(m_last.store.repository)));
    QLineEdit *m_graph = addRow(tr("&Graph:"), "graph", new QLineEdit(toQt(m_last.store.graph)));
    QLineEdit *m_user = addRow(tr("&User:"), "user", new QLineEdit(toQt(m_credentials.user)));
    QLineEdit *m_password = addRow(tr("&Password:"), "password", new QLineEdit(toQt(m_credentials.password)));
    QCheckBox *m_addsFile = addRow({}, "addsFile", new QCheckBox(tr("Write a file t&oo")));
    QLineEdit *m_site = addRow(tr("Web site i&n:"), "site", new QLineEdit(m_last.site));
    QLineEdit *m_state = addRow(tr("&State:"), "state", new QLineEdit(m_last.state));
    QLineEdit *m_proxy = addRow(tr("Pro&xy:"), "proxy", new QLineEdit(toQt(m_last.proxy)));
    QSpinBox *m_delay = addNumber(tr("&Delay between requests:"), "delay", 0, 3'600'000, int(m_last.delay.count()));
    QSpinBox *m_perHost = addNumber(tr("Requests at one &time:"), "perHost", 1, 256, int(m_last.perHost));
    QCheckBox *m_partial = withName(new QCheckBox(tr("Replace the earlier result even if pages &fail")), "partial");
    QCheckBox *m_robots = withName(new QCheckBox(tr("&Ignore robots.txt, since the site is my own")), "robots");
    QLabel *m_note = makeParagraph("note");
    QPushButton *m_start;
    QLabel *m_heading = makeParagraph("unfitHeading");
    ProblemTree *m_unfit = withName(new ProblemTree, "unfit", tr("What is unfit to publish"));
    std::optional<std::pair<Complaint, Remedy>> m_remedy;
};

} // namespace sowl
