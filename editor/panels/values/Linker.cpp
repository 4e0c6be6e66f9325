#include "editor/panels/values/Linker.h"

#include "crawler/access/Loader.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/records/CrawlResult.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

namespace sowl {

Linker::Linker(const ToolContext &context, std::function<HttpOptions()> httpOptions, QWidget *window)
    : m_context(context), m_httpOptions(std::move(httpOptions)), m_window(window)
{
    choose->setIconText(tr("Link…"));
    choose->setToolTip(
        tr("Look the values up in a table, a code list or a service. You can also drop one on the step."));
    review->setIconText(tr("Links…"));
    review->setToolTip(tr("See what each value links to, and settle those that are open."));
    for (QAction *action : {choose, review})
        action->setIcon(iconNamed("link"));
    connect(choose, &QAction::triggered, this, &Linker::askForSource);
    connect(review, &QAction::triggered, this, &Linker::openReview);
    for (const auto signal : {&ScenarioDocument::changed, &ScenarioDocument::selectionChanged})
        connect(&context.document, signal, this, &Linker::followDocument);
    followDocument();
}

bool Linker::canLink(const Path &step) const
{
    const StepRef found(m_context.document.scenario(), step);
    return found.command().find(key::lookUp) && !found.isConstant() && !awaitsElement(found.json());
}

void Linker::followDocument()
{
    const bool isLinked = m_context.step().has(key::lookUp);
    choose->setVisible(canLink(m_context.document.selection()) && !isLinked);
    review->setVisible(isLinked);
}

void Linker::takeRun(const CrawlResult &result)
{
    m_leftOpen.clear();
    for (const auto &[place, entry] : result.unlinked)
        m_leftOpen[StepRef(result.scenario, place.first).text(key::lookUp)][place.second] += entry.count;
    // It may have added to the decisions.
    if (result.plan && !result.plan->lookUps.empty())
        m_context.document.compileAgain();
}

LinkWindow::MakeFetch Linker::fetchMaker() const
{
    return [options = m_httpOptions()](const std::atomic<bool> &stop) {
        return [loader = std::make_shared<Loader>(options), &stop](const Request &request) {
            return loader->loadAgain(request, stop);
        };
    };
}

void Linker::askForSource()
{
    const Path step = m_context.document.selection();
    QMenu menu(m_window);
    const QAction *ofFile = menu.addAction(tr("By a &Table or Code List…"));
    menu.addAction(tr("By a Reconciliation &Service…"));
    const QAction *chosen = menu.exec(QCursor::pos());
    if (!chosen)
        return;
    const QString text =
        chosen == ofFile
            ? QFileDialog::getOpenFileName(m_window, tr("Link by a Table or Code List"),
                                           QFileInfo(m_context.document.fileName()).path())
            : QInputDialog::getText(m_window, tr("Link by a Service"), tr("The address of the reconciliation service:"))
                  .trimmed();
    if (!text.isEmpty())
        link(chosen == ofFile ? QUrl::fromLocalFile(text) : QUrl::fromUserInput(text), step);
}

void Linker::link(const QUrl &url, const Path &step)
{
    ScenarioDocument &document = m_context.document;
    document.select(step);
    if (!url.isLocalFile() && document.fileName().isEmpty())
        return showMessage(m_window, tr("Save the scenario first."),
                           tr("What a service settles is kept in a file beside it."));
    const auto work = [url, values = m_context.valuesBefore(ValueStage::LookUp), file = document.fileName(),
                       makeFetch = fetchMaker()](const std::atomic<bool> &stop) {
        return lookUpAt(url, values, file, makeFetch(stop));
    };
    m_jobs.start(work,
                 [this, &document, url, step, before = Json(m_context.step().json())](const Result<NewLookUp> &made) {
                     if (!made)
                         return showMessage(m_window, tr("The values are not linked."),
                                            made.error().in(url.toDisplayString(QUrl::PreferLocalFile)));
                     if (valueAt(document.scenario(), step) != before)
                         return emit noticed(tr("The step has changed meanwhile, so its values are not linked."));
                     document.edit(tr("Link the Values"), [&](Json &scenario) {
                         linkStep(scenario, step, *made, document.fileName());
                         return step;
                     });
                     openReview();
                 });
}

void Linker::openReview()
{
    const std::string name = m_context.step().text(key::lookUp);
    std::map<std::string, size_t> counts;
    for (const std::string &value : m_context.valuesBefore(ValueStage::LookUp))
        ++counts[value];
    for (const auto &[value, count] : m_leftOpen[name])
        counts[value] = std::max(counts[value], count);
    if (m_review)
        m_review->close();
    m_review = new LinkWindow(m_context.document, name, std::move(counts), fetchMaker(), m_window);
    m_review->show();
    m_review->activateWindow();
}

} // namespace sowl
