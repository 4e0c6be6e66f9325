#pragma once

#include "crawler/base/Json.h"

#include <QWidget>

class QAction;

namespace sowl {

struct CrawlResult;
class ScenarioDocument;

/// Knows whether the steps have changed since the last Preview or Run, and says so over the panels that show it.
class StaleResults : public QObject
{
    Q_OBJECT

public:
    StaleResults(const ScenarioDocument &document, QAction *preview);

    void takeResult(const CrawlResult &result);
    /// A notice for a panel, which shows itself when it is due.
    QWidget *makeNotice();

signals:
    void changed(bool isStale);

private:
    void follow();

    const ScenarioDocument &m_document;
    QAction *m_preview;
    Json m_ran; ///< Null if there is no result.
};

} // namespace sowl
