#include "editor/panels/results/StaleResults.h"

#include "editor/authoring/scenario/Edits.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/records/CrawlResult.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/TintedBar.h"

namespace sowl {
namespace {

/// Saving adds fingerprints, which change no triple.
Json withoutNotes(Json scenario)
{
    const Json whole = scenario;
    forEachNode(whole, {}, [&](const Path &node) {
        if (valueAt(whole, node).is_object())
            editable(scenario, node).erase(kindOfNode(node) == NodeKind::Template ? "page" : "fingerprint");
    });
    return scenario;
}

} // namespace

StaleResults::StaleResults(const ScenarioDocument &document, QAction *preview)
    : m_document(document), m_preview(preview)
{
    connect(&document, &ScenarioDocument::changed, this, &StaleResults::follow);
}

void StaleResults::takeResult(const CrawlResult &result)
{
    m_ran = result.plan ? withoutNotes(result.scenario) : Json();
    follow();
}

void StaleResults::follow()
{
    emit changed(!m_ran.is_null() && withoutNotes(m_document.scenario()) != m_ran);
}

QWidget *StaleResults::makeNotice()
{
    auto *notice = withName(new TintedBar(warningAmber), "staleNotice");
    auto *again = new QToolButton;
    again->setDefaultAction(m_preview);
    again->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    filled(new QHBoxLayout(notice), {{makeParagraph("", tr("The steps have changed since this result.")), 1}, again})
        ->setContentsMargins(8, 2, 2, 2);
    notice->hide();
    connect(this, &StaleResults::changed, notice, &QWidget::setVisible);
    return notice;
}

} // namespace sowl
