#pragma once

#include "editor/model/records/CrawlResult.h"
#include "editor/panels/common/Controls.h"
#include "ontology/RdfFormats.h"

#include <thread>

namespace sowl {

class OpenPage;
class ScenarioDocument;

/// The commands that save the result in other forms.
class Exports : public QObject
{
    Q_OBJECT

public:
    Exports(const ScenarioDocument &document, OpenPage &page, QWidget *window);

    void showResult(const CrawlResult &result);
    QList<QAction *> actions() const { return {m_jsonLd, m_rdf, m_csv, m_rdfa}; }

signals:
    void noticed(const QString &message);

private:
    void exportRdf(const RdfFormat *first);
    void exportCsv();
    void exportPage();
    bool mayExport(const CrawlResult &result) const;
    bool confirm(const QString &question) const;
    QString suggestedName(const QString &ending = {}) const;
    /// `write` runs on another thread, and gives a remark on what it wrote.
    void start(const QString &fileName, std::function<Result<QString>()> write);
    void enableActions();

    const ScenarioDocument &m_document;
    OpenPage &m_page;
    QWidget *m_window;
    QAction *m_jsonLd =
        makeAction(tr("Export Result as &JSON-LD…"), this, [this] { exportRdf(formatNamed("jsonld")); });
    QAction *m_rdf = makeAction(tr("Export Result as RD&F…"), this, [this] { exportRdf(nullptr); });
    QAction *m_csv = makeAction(tr("Export Table as &CSV…"), this, &Exports::exportCsv);
    QAction *m_rdfa = new QAction(tr("Export Page &with RDFa…"), this);
    std::shared_ptr<const CrawlResult> m_result = CrawlResult::sealed({});
    QString m_lastFolder;
    std::jthread m_writer; ///< Last, so that it ends first. Closing the window waits for the file.
};

} // namespace sowl
