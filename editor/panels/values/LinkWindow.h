#pragma once

#include "editor/authoring/values/Linking.h"
#include "editor/model/common/BackgroundJobs.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTableView;
class QTreeWidget;

namespace sowl {

class ScenarioDocument;
struct Decision;

/// Each distinct value that a step looks up, with its count and its candidates. A click or a key settles one, and the
/// look-up's decisions file keeps that. It deletes itself when it is closed.
class LinkWindow : public QDialog
{
    Q_OBJECT

public:
    /// Gives a way to ask services, for work that `stop` ends.
    using MakeFetch = std::function<ReconciliationService::Fetch(const std::atomic<bool> &stop)>;

    LinkWindow(ScenarioDocument &document, std::string lookUp, std::map<std::string, size_t> counts,
               MakeFetch makeFetch, QWidget *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Model;

    /// Null if the scenario no longer has it.
    std::shared_ptr<const LookUp> lookUp() const;
    void layOut();
    void showReview(const LinkReview &review);
    void showCurrentRow();
    void choose(int candidate);
    void settle(Decision decision);
    void tell(const QString &message);

    ScenarioDocument &m_document;
    const std::string m_name;
    Model *m_model;
    QTableView *m_table;
    QTreeWidget *m_candidates;
    QLineEdit *m_own;
    QLabel *m_summary;
    QLabel *m_notice;
    BackgroundJobs m_jobs;
};

} // namespace sowl
