#include "editor/results/Runner.h"

#include "editor/document/ScenarioDocument.h"

#include <QAction>
#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QStyle>

namespace sowl {
namespace {

QString countsOf(const Progress &progress)
{
    return Runner::tr("%1, %2", "pages and triples")
        .arg(Runner::tr("%n page(s)", nullptr, int(progress.pages)),
             Runner::tr("%n triple(s)", nullptr, int(progress.triples)));
}

} // namespace

Runner::Runner(const ScenarioDocument &document, WebSession &session, QWidget *window)
    : preview(new QAction(window->style()->standardIcon(QStyle::SP_MediaPlay), tr("Pre&view"), this)),
      run(new QAction(tr("Ru&n…"), this)),
      stop(new QAction(window->style()->standardIcon(QStyle::SP_MediaStop), tr("&Stop"), this)), m_document(document),
      m_window(window), m_trust(document), m_session(session)
{
    preview->setObjectName("preview");
    preview->setShortcut(Qt::CTRL | Qt::Key_R);
    preview->setToolTip(tr("Crawl the first %n page(s)", nullptr, int(previewPages)));
    run->setObjectName("run");
    run->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    run->setToolTip(tr("Crawl everything into a file"));
    stop->setObjectName("stop");
    stop->setShortcut(Qt::CTRL | Qt::Key_Period);
    connect(preview, &QAction::triggered, this, [this] { start(false); });
    connect(run, &QAction::triggered, this, [this] { start(true); });
    connect(stop, &QAction::triggered, this, [this] { m_job->stop(); });
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        m_variables.clear();
        if (m_job && m_destination)
            return;
        setJob({});
        emit statusChanged({});
        emit finished({.outcome = Outcome::Complete});
    });
    setJob({});
}

bool Runner::mayAbandon()
{
    return !m_job || !m_destination
           || QMessageBox::question(m_window, tr("A Run Is Going On"),
                                    tr("Stop the run? Its file will not be written."))
                  == QMessageBox::Yes;
}

void Runner::setJob(std::unique_ptr<CrawlJob> job)
{
    m_job = std::move(job);
    if (!m_job)
        m_browser.reset();
    preview->setEnabled(!m_job);
    run->setEnabled(!m_job);
    stop->setEnabled(isRunning());
}

CompileOptions Runner::compileOptions(bool mayLackVariables) const
{
    return {.scenarioFile = m_document.fileName(), .variables = m_variables, .mayLackVariables = mayLackVariables};
}

bool Runner::askForVariables()
{
    for (const std::string &name : compile(m_document.scenario(), compileOptions(true)).lackingVariables) {
        bool isGiven = false;
        const QString label = "<p>" + tr("The value of “%1”, which is not saved:").arg(toQt(name)).toHtmlEscaped();
        const QString value = QInputDialog::getText(m_window, tr("Variable"), label, QLineEdit::Password, {}, &isGiven);
        if (!isGiven)
            return false;
        setVariable(name, value.toStdString());
        m_asked.push_back(name);
    }
    return true;
}

void Runner::start(bool isWhole)
{
    emit aboutToStart();
    if (!m_trust.mayRunScripts(m_window) || !askForVariables())
        return;
    const Compilation compiled = compile(m_document.scenario(), compileOptions(false));
    if (hasErrors(compiled.problems)) {
        emit statusChanged(tr("The scenario has errors, so it did not run."));
        emit refused();
        return;
    }
    const QFileInfo scenarioFile(m_document.fileName());
    const QString suggested =
        m_lastFile.isEmpty() ? scenarioFile.dir().filePath(scenarioFile.completeBaseName()) : m_lastFile;
    m_destination = isWhole ? Destination::choose(m_window, tr("Run to a File"), suggested) : std::nullopt;
    if (isWhole && !m_destination)
        return;
    if (m_destination)
        m_lastFile = m_destination->fileName;

    m_browser = std::make_unique<TabPool>(m_session);
    setJob(std::make_unique<CrawlJob>(
        m_document.scenario(), compiled.plan,
        CrawlOptions{.mostPages = isWhole ? SIZE_MAX : previewPages, .browser = m_browser.get()}, m_destination));
    connect(m_job.get(), &CrawlJob::progressed, this, [this](const Progress &progress) {
        emit statusChanged(tr("Crawling: %1, %n waiting", nullptr, int(progress.waiting)).arg(countsOf(progress)));
    });
    connect(m_job.get(), &CrawlJob::finished, this, &Runner::finish);
}

void Runner::finish(const CrawlResult &result)
{
    m_job.release()->deleteLater();
    // A password may have been mistyped.
    for (const std::string &name : std::exchange(m_asked, {})) {
        if (result.outcome != Outcome::Complete || !result.problems.empty())
            m_variables.erase(name);
    }
    setJob({});
    emit statusChanged(summaryOf(result));
    emit finished(result);
}

QString Runner::summaryOf(const CrawlResult &result) const
{
    const QString counts = countsOf(result.progress);
    if (result.outcome == Outcome::Failed)
        return tr("The run failed; see Problems.");
    if (result.outcome == Outcome::Stopped)
        return (m_destination ? tr("Stopped after %1; no file was written.") : tr("Stopped after %1.")).arg(counts);
    QStringList parts{m_destination
                          ? tr("%1, written to %2.").arg(counts, QFileInfo(m_destination->fileName).fileName())
                          : tr("Preview: %1.").arg(counts)};
    if (result.progress.leftOut > 0)
        parts.append(tr("Run gets the other pages."));
    if (result.progress.triples > result.triples.size())
        parts.append(tr("The first %n triple(s) are shown.", nullptr, int(result.triples.size())));
    if (result.progress.errors > 0)
        parts.append(tr("%n error(s).", nullptr, int(result.progress.errors)));
    return parts.join(u' ');
}

} // namespace sowl
