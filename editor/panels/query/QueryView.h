#pragma once

#include "crawler/query/QueryEngine.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/query/AnswerTable.h"
#include "editor/panels/query/QueryEditor.h"

namespace sowl {

class ScenarioDocument;

/// Runs SPARQL on the result.
class QueryView : public QWidget
{
    Q_OBJECT

public:
    explicit QueryView(const ScenarioDocument &document);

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
    void run();
    void stop();
    void setRunning(bool isRunning);
    void showAnswer(QueryAnswer answer);
    void showText(const QString &text, bool isFault = false);

    const ScenarioDocument &m_document;
    std::shared_ptr<const CrawlResult> m_result;
    QueryEngine m_engine;
    QString m_starter;  ///< It follows the scenario until the user changes it.
    QString m_answered; ///< The query whose answer is shown.
    bool m_isStarterStale = true;

    QueryEditor *m_editor = new QueryEditor;
    AnswerTable *m_table = new AnswerTable;
    QLabel *m_hint = withName(makeHint({}, m_table->viewport()), "queryHint");
    QLabel *m_count = makeNoteLabel("answerCount");
    QLabel *m_gaps = makeParagraph("answerGaps");
    QToolButton *m_run = makeButton("runQuery", tr("Run Query"), tr("Run the query (Ctrl+Enter)"));
    QToolButton *m_stop = makeButton("stopQuery", tr("Stop"), tr("Stop the query (Esc)"));
    QToolButton *m_copy = makeButton("copyAnswer", tr("Copy"), tr("Copy the whole answer"));
};

} // namespace sowl
