#pragma once

#include "ontology/Result.h"

#include <QObject>

#include <functional>
#include <memory>
#include <thread>

class QAction;

namespace sowl {

struct CrawlResult;
class OpenPage;
struct RdfFormat;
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
    QAction *m_jsonLd;
    QAction *m_rdf;
    QAction *m_csv;
    QAction *m_rdfa;
    std::shared_ptr<const CrawlResult> m_result;
    QString m_lastFolder;
    std::jthread m_writer; ///< Last, so that it ends first. Closing the window waits for the file.
};

} // namespace sowl
