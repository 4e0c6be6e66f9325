#pragma once

#include "editor/authoring/values/PatternLearner.h"
#include "editor/model/common/Delay.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/values/RowTable.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QThreadPool>

namespace sowl {

/// The user marks the part that she wants in some values, and sees what the learnt pattern takes from all. It deletes
/// itself when it is closed.
class PatternDialog : public QDialog
{
    Q_OBJECT

public:
    PatternDialog(const std::vector<std::string> &values, QWidget *parent);
    ~PatternDialog() override { m_stop.request_stop(); }

    QString pattern() const { return m_learnt.pattern; }

private:
    void layOut();
    void showSample();
    void showPart();
    void markSelection();
    void setMark(std::optional<Marking> marking);
    void learn();
    void showLearnt(const Result<LearntPattern> &learnt);

    QStringList m_texts; ///< Each once.
    std::map<int, Marking> m_marks;
    LearntPattern m_learnt;
    int m_row = 0;
    QPlainTextEdit *m_sample = withName(new QPlainTextEdit, "sample", tr("Sample"));
    RowTable *m_rows = new RowTable("readings", tr("Values and their parts"));
    QLabel *m_verdict = makeParagraph("verdict");
    QLineEdit *m_pattern = new QLineEdit;
    QPushButton *m_forget = nullptr;
    QPushButton *m_accept = nullptr;
    Delay m_markingPause{std::chrono::milliseconds(120), [this] { learn(); }};
    std::stop_source m_stop;
    QThreadPool m_learner; ///< Last, so that it ends first.
};

} // namespace sowl
