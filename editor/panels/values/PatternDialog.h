#pragma once

#include "editor/authoring/values/PatternLearner.h"

#include <QDialog>
#include <QThreadPool>
#include <QTimer>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace sowl {

class RowTable;

/// The user marks the part that she wants in some values, and sees what the learnt pattern takes from all. It deletes
/// itself when it is closed.
class PatternDialog : public QDialog
{
    Q_OBJECT

public:
    PatternDialog(const std::vector<std::string> &values, QWidget *parent);
    ~PatternDialog() override;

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
    QPlainTextEdit *m_sample;
    RowTable *m_rows;
    QLabel *m_verdict;
    QLineEdit *m_pattern;
    QPushButton *m_forget = nullptr;
    QPushButton *m_accept = nullptr;
    QTimer m_markingPause;
    std::stop_source m_stop;
    QThreadPool m_learner; ///< Last, so that it ends first.
};

} // namespace sowl
