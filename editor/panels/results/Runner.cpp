#include "editor/panels/results/Runner.h"

#include "browser/PageView.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/FileChoice.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/results/RunDialog.h"

#include <QDir>
#include <QInputDialog>
#include <QMessageBox>

namespace sowl {
namespace {

QString countsOf(const Progress &progress)
{
    return Runner::tr("%1, %2", "pages and triples")
        .arg(Runner::tr("%n page(s)", nullptr, int(progress.pages)),
             Runner::tr("%n triple(s)", nullptr, int(progress.triples)));
}

} // namespace

Runner::Runner(const ScenarioDocument &document, const ProblemList &problems, PageView &view, QWidget *window)
    : m_document(document), m_problems(problems), m_window(window), m_trust(document), m_view(view), m_cache(view)
{
    preview->setObjectName("preview");
    preview->setShortcut(Qt::CTRL | Qt::Key_R);
    preview->setToolTip(tr("Crawl the first %n page(s)", nullptr, int(previewPages)));
    previewAfresh->setShortcut(Qt::CTRL | Qt::Key_F5);
    run->setObjectName("run");
    run->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    run->setToolTip(tr("Crawl everything into a file, a store or a site"));
    stop->setObjectName("stop");
    stop->setShortcut(Qt::CTRL | Qt::Key_Period);
    ignoreRobots->setCheckable(true);

    connect(previewAfresh, &QAction::triggered, this, [this] {
        m_cache.forget();
        start(false);
    });
    connect(ignoreRobots, &QAction::triggered, this, [this](bool isOn) {
        m_choice.ignoresRobots = isOn;
        m_choice.remember(m_document.fileName());
    });
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        takeUpScenario();
        if (m_job && !isPreview())
            return;
        setJob({});
        emit statusChanged({});
        emit finished({.outcome = Outcome::Complete});
    });
    takeUpScenario();
    setJob({});
}

void Runner::takeUpScenario()
{
    m_variables.clear();
    m_cache.forget();
    m_choice = RunChoice::recall(m_document.fileName());
    ignoreRobots->setChecked(m_choice.ignoresRobots);
}

bool Runner::mayAbandon()
{
    return !m_job || isPreview()
           || QMessageBox::question(m_window, tr("A Run Is Going On"),
                                    m_options.file ? tr("Stop the run? Its file will not be written.")
                                                   : tr("Stop the run before it has written to the store?"))
                  == QMessageBox::Yes;
}

void Runner::setJob(std::unique_ptr<CrawlJob> job)
{
    m_job = std::move(job);
    if (!m_job)
        m_browser.reset();
    preview->setEnabled(!m_job);
    previewAfresh->setEnabled(!m_job);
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

std::optional<JobOptions> Runner::askForOptions(const Plan &plan)
{
    RunDialog dialog(m_choice, toQt(plan.base), m_problems, m_window);
    if (dialog.exec() != QDialog::Accepted) {
        const Json before = m_document.scenario();
        if (const auto &chosen = dialog.remedy())
            emit remedyChosen(chosen->first, chosen->second);
        // After a remedy that is done at once, the user is still on her way to a run.
        if (dialog.remedy() && m_document.scenario() != before)
            QMetaObject::invokeMethod(run, &QAction::trigger, Qt::QueuedConnection);
        return {};
    }
    m_choice = dialog.choice();
    m_choice.remember(m_document.fileName());
    ignoreRobots->setChecked(m_choice.ignoresRobots);
    JobOptions options{.crawl = {.allowsPartial = m_choice.allowsPartial}};
    const QFileInfo scenarioFile(m_document.fileName());
    if (!m_choice.state.isEmpty())
        options.state = scenarioFile.dir().absoluteFilePath(m_choice.state);
    if (!m_choice.site.isEmpty())
        options.site = scenarioFile.dir().absoluteFilePath(m_choice.site);
    if (m_choice.isToStore)
        options.store = m_choice.store.withGraphOr(plan.base);
    if (!m_choice.isToStore || m_choice.addsFile) {
        const QString suggested =
            m_lastFile.isEmpty() ? scenarioFile.dir().filePath(scenarioFile.completeBaseName()) : m_lastFile;
        options.file = chooseRdfFile(m_window, tr("Run to a File"), suggested);
        if (!options.file)
            return {};
    }
    RunFiles inputs;
    inputs.addScenario(m_document.scenario(), compileOptions(false));
    if (const Failure failure = options.checkFiles(inputs, plan)) {
        showMessage(m_window, tr("Nothing ran. Choose another file."), failure->message);
        return {};
    }
    if (options.file)
        m_lastFile = options.file->name;
    return options;
}

/// What may change the site's answers, but is no part of an address.
std::string Runner::circumstancesOf(const Plan &plan) const
{
    const Json &scenario = m_document.scenario();
    return Json::array({plan.headers, m_variables, member(member(scenario, "settings"), "variables"),
                        member(scenario, "call-template"), m_choice.ignoresRobots, m_choice.proxy})
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Runner::start(bool isWhole)
{
    emit aboutToStart();
    if (!m_trust.mayRunScripts(m_window) || !askForVariables())
        return;
    CompileOptions given = compileOptions(false);
    Failure ofSettings;
    given.extractors = [&] {
        auto extractors = loadExtractors();
        ofSettings = extractors ? Failure() : extractors.error();
        return extractors;
    };
    const Compilation compiled = compile(m_document.scenario(), given);
    if (ofSettings)
        return showMessage(m_window, tr("Nothing ran, because of the extractors' settings."), ofSettings->message);
    if (hasErrors(compiled.problems)) {
        emit statusChanged(tr("The scenario has errors, so it did not run."));
        emit refused();
        return;
    }
    std::optional<JobOptions> options = isWhole ? askForOptions(*compiled.plan) : JobOptions();
    if (!options)
        return;
    m_options = *options;

    m_browser = std::make_unique<Chromium>(m_view.session().cookies(), m_view.storage());
    options->crawl.http = m_choice.httpOptions();
    options->crawl.browser = m_browser.get();
    if (isWhole) {
        // The next Preview must not show older pages than this run did.
        m_cache.forget();
    } else {
        options->crawl.mostPages = previewPages;
        options->crawl.pageCache = m_cache.begin(circumstancesOf(*compiled.plan));
    }
    setJob(std::make_unique<CrawlJob>(m_document.scenario(), compiled.plan, *options));
    connect(m_job.get(), &CrawlJob::progressed, this, [this](const Progress &progress) {
        emit statusChanged(tr("Crawling: %1, %n waiting", nullptr, int(progress.waiting)).arg(countsOf(progress)));
    });
    connect(m_job.get(), &CrawlJob::finished, this, &Runner::finish);
}

void Runner::finish(const CrawlResult &result)
{
    m_job.release()->deleteLater();
    // The site may have renewed the session that the user has opened.
    m_view.session().takeCookies([] {});
    // A password may have been mistyped.
    for (const std::string &name : std::exchange(m_asked, {})) {
        if (result.outcome != Outcome::Complete || !result.problems.empty())
            m_variables.erase(name);
    }
    setJob({});
    emit statusChanged(summaryOf(result, isPreview() && m_cache.end()));
    emit finished(result);
}

QString Runner::fateOf(const CrawlResult &result) const
{
    const QString counts = countsOf(result.progress);
    if (result.outcome == Outcome::Stopped && isPreview())
        return tr("Stopped after %1.").arg(counts);
    if (result.outcome == Outcome::Stopped)
        return (m_options.file ? tr("Stopped after %1; no file was written.")
                               : tr("Stopped after %1; the store is as it was."))
            .arg(counts);
    if (isPreview())
        return tr("Preview: %1.").arg(counts);
    QStringList places;
    if (m_options.file && m_options.file->name != result.partialFile)
        places += QFileInfo(m_options.file->name).fileName();
    if (m_options.store)
        places += tr("the graph %1").arg(shortened(toQt(m_options.store->graph), 50));
    if (!m_options.site.isEmpty())
        places += tr("the site in %1").arg(QDir(m_options.site).dirName());
    const QString all = QLocale().createSeparatedList(places);
    if (result.isCommitted)
        return tr("%1, written to %2.").arg(counts, all);
    if (result.partialFile.isEmpty())
        return tr("%1; the run is partial, so it has left %2 alone.").arg(counts, all);
    return tr("%1, written to %2; the run is partial, so it has left %3 alone.")
        .arg(counts, QFileInfo(result.partialFile).fileName(), all);
}

QString Runner::summaryOf(const CrawlResult &result, bool tookKeptPages) const
{
    if (result.outcome == Outcome::Stopped)
        return fateOf(result);
    QStringList parts{result.outcome == Outcome::Failed ? tr("The run failed; see Problems.") : fateOf(result)};
    if (result.disallowedPages > 0)
        parts.append(tr("robots.txt forbids %n page(s).", nullptr, int(result.disallowedPages)));
    if (result.outcome == Outcome::Failed)
        return parts.join(u' ');
    if (tookKeptPages)
        parts.append(tr("Pages were reused; Ctrl+F5 loads them afresh."));
    if (result.progress.leftOut > 0)
        parts.append(tr("Run gets the other pages."));
    if (result.progress.triples > result.triples.size())
        parts.append(tr("The first %n triple(s) are shown.", nullptr, int(result.triples.size())));
    if (result.progress.errors > 0)
        parts.append(tr("%n error(s).", nullptr, int(result.progress.errors)));
    return parts.join(u' ');
}

} // namespace sowl
