#include "editor/panels/exports/Exports.h"

#include "crawler/base/Url.h"
#include "crawler/output/RunFiles.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/OpenPage.h"
#include "editor/panels/common/FileChoice.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/exports/Csv.h"
#include "editor/panels/exports/Rdfa.h"

#include <QDir>
#include <QMessageBox>
#include <QSaveFile>

namespace sowl {
namespace {

Failure writeFile(const QString &fileName, const std::string &bytes)
{
    QSaveFile file(fileName);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), qint64(bytes.size())) >= 0 && file.commit())
        return {};
    return Error{Tr::tr("cannot write %1: %2").arg(fileName, file.errorString())};
}

Failure writeRdf(const RdfFile &destination, const CrawlResult &result)
{
    const auto sink = destination.open(result.prefixes);
    if (!sink)
        return sink.error();
    for (const uint32_t triple : result.table.bySubject()) {
        if (Failure failure = (*sink)->write(result.triples[triple]))
            return failure;
    }
    return (*sink)->commit();
}

Result<QString> remarkUnless(const Failure &failure, const QString &remark = {})
{
    return failure ? Result<QString>(*failure) : remark;
}

QStringList gapsOf(const CrawlResult &result)
{
    QStringList gaps;
    if (result.outcome == Outcome::Stopped)
        gaps << Exports::tr("The crawl was stopped before its end.");
    else if (result.progress.leftOut > 0)
        gaps << Exports::tr("Preview read only the first %n page(s).", nullptr, int(result.progress.pages));
    if (result.outcome == Outcome::Failed || result.outcome == Outcome::Incomplete)
        gaps << Exports::tr("The crawl had errors; see Problems.");
    if (result.progress.triples > result.triples.size())
        gaps << Exports::tr(
                    "The editor keeps only the first %L1 of the crawl's %L2 triples; Run writes them all to a file.")
                    .arg(result.triples.size())
                    .arg(result.progress.triples);
    return gaps;
}

} // namespace

Exports::Exports(const ScenarioDocument &document, OpenPage &page, QWidget *window)
    : QObject(window), m_document(document), m_page(page), m_window(window)
{
    setObjectName("exports");
    connect(m_rdfa, &QAction::triggered, this, [this] {
        if (m_page.download())
            return exportPage();
        m_page.whenDownloaded([this](bool hasCome) {
            if (hasCome)
                exportPage();
        });
    });
    connect(&page, &OpenPage::changed, this, &Exports::enableActions);
    enableActions();
}

void Exports::showResult(const CrawlResult &result)
{
    m_result = result.shared();
    enableActions();
}

void Exports::enableActions()
{
    const bool isFree = !m_writer.joinable();
    m_jsonLd->setEnabled(isFree && !m_result->triples.empty());
    m_rdf->setEnabled(m_jsonLd->isEnabled());
    m_csv->setEnabled(isFree && m_result->table.rowCount() > 0);
    m_rdfa->setEnabled(isFree && m_page.rendered() && m_page.rendered()->page().kind() == DocumentKind::Html);
}

bool Exports::confirm(const QString &question) const
{
    return QMessageBox::question(m_window, tr("Export"), toolTipText(question)) == QMessageBox::Yes;
}

bool Exports::mayExport(const CrawlResult &result) const
{
    QStringList doubts = gapsOf(result);
    if (result.scenario != m_document.scenario())
        doubts << tr("The scenario has changed since it gave this result.");
    return doubts.isEmpty() || confirm(doubts.join(u'\n') + "\n\n" + tr("Export this result all the same?"));
}

QString Exports::suggestedName(const QString &ending) const
{
    const QFileInfo scenario(m_document.fileName());
    const QString name = scenario.completeBaseName().isEmpty() ? tr("result") : scenario.completeBaseName();
    return QDir(m_lastFolder.isEmpty() ? scenario.path() : m_lastFolder).filePath(name + ending);
}

void Exports::exportRdf(const RdfFormat *first)
{
    // A run may end, and bring another result, while a dialog is open.
    const auto result = m_result;
    const auto destination =
        mayExport(*result) ? chooseRdfFile(m_window, tr("Export Result"), suggestedName(), first) : std::nullopt;
    if (destination)
        start(destination->name, [destination, result] { return remarkUnless(writeRdf(*destination, *result)); });
}

void Exports::exportCsv()
{
    const auto result = m_result;
    const std::vector<FileKind> kinds{{tr("CSV (*.csv)"), "csv"},
                                      {tr("CSV with semicolons and decimal commas (*.csv)"), "csv"}};
    const auto file = mayExport(*result) ? chooseFileToWrite(m_window, tr("Export Table"), suggestedName(".csv"), kinds)
                                         : std::nullopt;
    if (!file)
        return;
    start(file->first, [file, result] {
        const Csv csv = csvOf(*result, file->second == 0 ? CsvDialect::Comma : CsvDialect::Semicolon);
        const QString remark = tr("%n cell(s) are longer than Excel can hold.", nullptr, int(csv.overlongCells));
        return remarkUnless(writeFile(file->first, csv.text), csv.overlongCells > 0 ? remark : QString());
    });
}

void Exports::exportPage()
{
    m_page.refreshNow();
    const bool hasQuirks = m_page.rendered() && m_page.rendered()->document().hasQuirks();
    const auto result = m_result;
    Result<PageTriples> found = triplesOfOpenPage(m_document, m_page, *result);
    if (!found || found->triples.empty())
        return showMessage(m_window, tr("The page was not exported."),
                           found ? tr("The scenario gives no triples on this page.") : found.error().message);
    const auto unheld = int(std::ranges::count_if(found->triples, std::not_fn(rdfaCanHold)));
    if (unheld > 0
        && !confirm(
            tr("RDFa cannot hold %n value(s), such as those of the type rdf:HTML. Export the page without them?",
               nullptr, unheld)))
        return;
    const auto file = chooseFileToWrite(m_window, tr("Export Page with RDFa"), suggestedName("-rdfa.html"),
                                        {{tr("HTML (*.html)"), "html"}});
    if (!file)
        return;
    Page &page = found->tree.page();
    const std::string baseUrl = withoutCredentials(page.resolve("").value_or(page.url()));
    start(file->first, [file, baseUrl, hasQuirks, triples = std::move(*found)] {
        const Result<std::string> html = annotatedPage(triples, baseUrl, hasQuirks);
        return remarkUnless(html ? writeFile(file->first, *html) : html.error());
    });
}

void Exports::start(const QString &fileName, std::function<Result<QString>()> write)
{
    m_lastFolder = QFileInfo(fileName).path();
    const QString name = QFileInfo(fileName).fileName();
    RunFiles files;
    files.addScenario(m_document.scenario(), {.scenarioFile = m_document.fileName()});
    files.addPlan(*m_document.compiled().plan);
    files.addInput(QUrl(toQt(m_page.address())).toLocalFile(), tr("the open page"));
    if (const Failure failure = files.addOutput(fileName, Tr::tr("the output %1").arg(name)))
        return showMessage(m_window, tr("%1 was not written.").arg(name), failure->message);
    emit noticed(tr("Writing %1…").arg(name));
    m_writer = std::jthread([this, name, write = std::move(write)] {
        const auto conclude = [this, name, remark = write()] {
            m_writer.join();
            enableActions();
            emit noticed(remark ? (tr("Exported %1.").arg(name) + u' ' + *remark).trimmed() : QString());
            if (!remark)
                showMessage(m_window, tr("%1 was not written.").arg(name), remark.error().message);
        };
        QMetaObject::invokeMethod(this, conclude, Qt::QueuedConnection);
    });
    enableActions();
}

} // namespace sowl
