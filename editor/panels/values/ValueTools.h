#pragma once

#include "crawler/scenario/StepRef.h"
#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/common/Delay.h"
#include "editor/panels/values/RowTable.h"

#include <QPointer>

namespace sowl {

class LiveMatches;
class OntologyStore;
class OpenPage;
class Page;
class ScenarioDocument;
enum class ValueStage;

/// What the tools for values work on.
struct ToolContext
{
    ScenarioDocument &document;
    const OntologyStore &ontologies;
    const OpenPage &openPage;
    const LiveMatches &matches;

    StepRef step() const;
    /// The open page as a crawl of the selected step will see it; null while none has loaded.
    Page *page() const;
    /// The selected step's values on that page, as they come to `stage`.
    std::vector<std::string> valuesBefore(ValueStage stage) const;
};

/// The commands that make a `regexp`, a `map` and an `about` by example, and the table of the selected step's results.
class ValueTools : public QObject
{
    Q_OBJECT

public:
    ValueTools(const ToolContext &context, QWidget *panel);

    QList<QAction *> actions() const { return {m_markPart, m_mapValues, m_buildIdentity, m_showRows}; }
    QAction *patternTool() const { return m_markPart; }
    QAction *mapTool() const { return m_mapValues; }
    QAction *identityTool() const { return m_buildIdentity; }
    /// For the panel to lay out and own. It hides itself for steps that have no results.
    QWidget *rows() const { return m_rows; }

signals:
    void noticed(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *addTool(const QString &text, const QString &shortText, const QString &help);
    void followDocument();
    void fillRows();
    void markPart();

    ToolContext m_context;
    QWidget *m_panel;
    RowTable *m_rows;
    QAction *m_markPart;
    QAction *m_mapValues;
    QAction *m_buildIdentity;
    QAction *m_showRows;
    QPointer<QWidget> m_mapWindow;
    /// Long enough for the tree and the page to be drawn first.
    Delay m_afterHighlights{std::chrono::milliseconds(40), [this] { fillRows(); }};
    Path m_filledFor;
    bool m_isStale = true;
    int m_fillings = 0; ///< Only the last one is shown.
    BackgroundJobs m_jobs;
};

} // namespace sowl
