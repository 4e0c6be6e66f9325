#pragma once

#include <QWidget>

#include <memory>

class QLabel;
class QMenu;
class QToolButton;

namespace sowl {

class AnswerTable;
struct CrawlResult;
struct Error;
struct QueryAnswer;
class QueryEditor;
class QueryEngine;
class ScenarioDocument;

/// Runs SPARQL on the result.
class QueryView : public QWidget
{
    Q_OBJECT

public:
    explicit QueryView(const ScenarioDocument &document);
    ~QueryView() override;

    void showResult(const CrawlResult &result);

signals:
    void noticed(const QString &message);
    /// A query has its answer or its error.
    void answered();

protected:
    bool event(QEvent *event) override;

private:
    QWidget *createAnswerSide();
    void followScenario();
    void offerExamples(QMenu &menu);
    void run();
    void stop();
    void setRunning(bool isRunning);
    void showAnswer(QueryAnswer answer);
    void showError(const Error &error, const QString &query);
    void showText(const QString &text, bool isFault = false);

    const ScenarioDocument &m_document;
    std::shared_ptr<const CrawlResult> m_result;
    std::unique_ptr<QueryEngine> m_engine;
    QString m_starter;  ///< It follows the scenario until the user changes it.
    QString m_answered; ///< The query whose answer is shown.
    bool m_isStarterStale = true;
    bool m_isRunning = false;

    QueryEditor *m_editor;
    AnswerTable *m_table;
    QLabel *m_hint;
    QLabel *m_count;
    QLabel *m_gaps;
    QToolButton *m_run;
    QToolButton *m_stop;
    QToolButton *m_copy;
};

} // namespace sowl
