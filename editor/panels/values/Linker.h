#pragma once

#include "crawler/access/HttpOptions.h"
#include "editor/panels/values/LinkWindow.h"
#include "editor/panels/values/ValueTools.h"

#include <QAction>

namespace sowl {

struct CrawlResult;

/// Links a step's values by a table, a code list or a service, and opens their review.
class Linker : public QObject
{
    Q_OBJECT

public:
    /// `httpOptions` gives those of Run.
    Linker(const ToolContext &context, std::function<HttpOptions()> httpOptions, QWidget *window);

    /// Whether the step gives values that can be looked up.
    bool canLink(const Path &step) const;
    void link(const QUrl &url, const Path &step);
    void takeRun(const CrawlResult &result);

    QAction *const choose = new QAction(tr("Link the Values…"), this);
    QAction *const review = new QAction(tr("Review the Links…"), this);

signals:
    void noticed(const QString &message);

private:
    void followDocument();
    void askForSource();
    void openReview();
    LinkWindow::MakeFetch fetchMaker() const;

    ToolContext m_context;
    const std::function<HttpOptions()> m_httpOptions;
    QWidget *m_window;
    QPointer<QWidget> m_review;
    std::map<std::string, std::map<std::string, size_t>> m_leftOpen; ///< By the last run: counts by look-up and value.
    BackgroundJobs m_jobs;
};

} // namespace sowl
