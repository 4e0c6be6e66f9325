#include "editor/panels/harvest/DataBar.h"
#include "editor/panels/common/Icons.h"

#include "crawler/scenario/Terms.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/OpenPage.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/harvest/DataDialog.h"
#include "editor/panels/harvest/ExtractorsDialog.h"

namespace sowl {
namespace {

std::optional<Page> copyOf(const std::optional<PageTree> &tree)
{
    if (!tree)
        return {};
    const Page &page = tree->page();
    return Page(page.document(), page.url(), page.encoding(), page.hasMisfitBytes(), page.kind());
}

Path harvestStepIn(Json &scenario, const Path &owner)
{
    for (const Path &step : childrenOf(scenario, owner)) {
        if (commandAt(scenario, step) == commands::harvest() && !flagOf(valueAt(scenario, step), "disabled"))
            return step;
    }
    return insertStep(scenario, {owner, leadingEventCount(scenario, owner)}, newStep(commands::harvest()));
}

} // namespace

DataBar::DataBar(ScenarioDocument &document, OpenPage &page) : m_document(document), m_page(page)
{
    setObjectName("dataBar");
    showData->setIcon(iconNamed("braces"));
    harvest->setIcon(iconNamed("download"));
    showData->setIconText(tr("Show"));
    showData->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    harvest->setIconText(tr("Harvest It"));
    harvest->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    harvest->setToolTip(tr("Add a step that takes this data to the current template"));

    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    QBoxLayout *layout = filled(new QHBoxLayout(this), {{m_text, 1}});
    layout->setContentsMargins(6, 2, 2, 2);
    for (QAction *action : {showData, harvest}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
    }

    m_worker.setMaxThreadCount(1);
    connect(&page, &OpenPage::changed, this, &DataBar::follow);
    forget();
}

DataBar::~DataBar()
{
    if (m_survey)
        m_survey->stop();
}

void DataBar::follow()
{
    if (m_page.download() != m_download || !m_page.rendered())
        forget();
    if (m_page.rendered() && !m_soon.isActive())
        m_soon.start();
}

void DataBar::forget()
{
    if (m_survey)
        m_survey->stop();
    m_survey.reset();
    m_hasLooked = m_isStepDue = false;
    m_download = m_page.download();
    setData(std::make_shared<PageData>());
}

void DataBar::look()
{
    if (!m_page.rendered())
        return;
    if (m_worker.activeThreadCount() > 0)
        return m_soon.start();
    if (!m_survey) {
        std::optional<Page> downloaded = copyOf(m_page.downloaded());
        if (downloaded)
            downloaded->keep(m_download);
        m_survey = std::make_shared<DataSurvey>(std::move(downloaded));
    }
    const bool isWebPage = !m_page.downloaded() || m_page.downloaded()->page().kind() == DocumentKind::Html;
    const auto rendered = std::make_shared<std::optional<Page>>(isWebPage ? copyOf(m_page.rendered()) : std::nullopt);
    m_worker.start([this, survey = m_survey, rendered] {
        const auto arrive = [this, survey, data = std::make_shared<PageData>(survey->dataWith(std::move(*rendered)))] {
            if (survey != m_survey)
                return;
            data->needsBrowser &= m_download != nullptr;
            setData(data);
            m_hasLooked = true;
            if (std::exchange(m_isStepDue, false))
                addStep();
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

void DataBar::setData(std::shared_ptr<const PageData> data)
{
    m_data = std::move(data);
    m_text->setText(tr("This page holds data: %1").arg(m_data->summary()));
    showData->setEnabled(!m_data->findings.empty());
    harvest->setEnabled(showData->isEnabled());
    setVisible(m_data->isWorthTelling());
}

void DataBar::openData()
{
    auto *dialog = new DataDialog(*m_data, Terms(m_document.scenario()).prefixes(), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, harvest, &QAction::trigger);
    dialog->open();
}

void DataBar::harvestOnceDownloaded()
{
    m_page.whenDownloaded([this](bool hasCome) {
        m_isStepDue = hasCome && !m_hasLooked;
        if (hasCome && m_hasLooked)
            addStep();
    });
}

void DataBar::addStep()
{
    const Json &before = m_document.scenario();
    const Path selected = m_document.selectionOrStart();
    if (selected.empty())
        return emit noticed(tr("Add a template first."));
    const Path owner = pageTemplateOf(before, selected);
    const bool takesBrowser = m_data->needsBrowser && !usesBrowser(m_document.compiled(), owner);
    const bool lacksPage = m_document.pageOfTemplate(owner).empty() && !eventThatOpens(before, owner);
    m_document.edit(tr("Harvest the Page's Data"), [&](Json &scenario) {
        if (owner == startTemplate(scenario))
            suggestStart(scenario, m_page.address());
        else if (lacksPage)
            setKey(scenario, owner, "page", m_page.address());
        // Steps that were typed may rely on `auto`.
        if (takesBrowser || (childrenOf(scenario, owner).empty() && !usesBrowser(m_document.compiled(), owner)))
            setKey(scenario, owner, "engine", takesBrowser ? "browser" : "static");
        return harvestStepIn(scenario, owner);
    });
    emit noticed(takesBrowser ? tr("The page's scripts make this data, so the template's engine is now “browser”.")
                              : tr("This step harvests the page. Press Preview to see the result."));
}

void DataBar::openExtractors()
{
    auto settings = ExtractorSettings::read();
    if (!settings)
        return showMessage(window(), tr("Mend the extractors' settings in a text editor first."),
                           settings.error().message);
    auto *dialog = new ExtractorsDialog(std::move(*settings), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this] {
        forget();
        follow();
    });
    dialog->open();
}

} // namespace sowl
