#include "editor/panels/picking/Assistant.h"

#include "browser/PageView.h"
#include "browser/chromium/Chromium.h"
#include "editor/authoring/drops/Teaching.h"
#include "editor/authoring/suggest/DataBehind.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/picking/Author.h"
#include "editor/panels/picking/RepairDialog.h"

#include <QAction>

namespace sowl {

Assistant::Assistant(ScenarioDocument &document, OpenPage &page, Author &author, const LiveMatches &matches,
                     QWidget *window)
    : suggest(new QAction(tr("Su&ggest a Mapping"), this)), alternatives(new QAction(tr("A&lternatives…"), this)),
      repair(new QAction(tr("Repai&r…"), this)), readData(new QAction(tr("Read the Data Behind…"), this)),
      m_document(document), m_page(page), m_author(author), m_matches(matches), m_window(window)
{
    suggest->setIconText(tr("Suggest"));
    suggest->setShortcut(Qt::Key_F4);
    suggest->setToolTip(tr("Find this page's records and fields, and propose steps for them (F4)"));
    alternatives->setToolTip(tr("Choose among other selectors for what this step finds"));
    repair->setShortcut(Qt::Key_F7);
    repair->setToolTip(tr("Some steps no longer find what was picked. See what could replace their selectors (F7)"));
    alternatives->setIcon(iconNamed("shuffle"));
    repair->setIcon(iconNamed("wrench"));
    readData->setToolTip(tr("Find the JSON that this page's records come from, and read that without a browser"));
    readData->setIcon(iconNamed("wand-sparkles"));
    connect(readData, &QAction::triggered, this, &Assistant::findDataBehindPage);
    connect(repair, &QAction::triggered, this, &Assistant::repairSteps);
    connect(alternatives, &QAction::triggered, this, [this] {
        const Path step = m_document.selection();
        m_author.performAsCrawled(tr("Choose a Selector"), step,
                                  [=](Drop &drop) { return chooseAlternative(drop, step); });
    });
    connect(&document, &ScenarioDocument::selectionChanged, this, &Assistant::showActions);
    connect(&matches, &LiveMatches::changed, this, &Assistant::showActions);
    showActions();
}

void Assistant::showActions()
{
    alternatives->setVisible(isTeachable(valueAt(m_document.scenario(), m_document.selection())));
    repair->setVisible(m_matches.needsRepair());
    const Json &scenario = m_document.scenario();
    const Path holder = pageTemplateOf(scenario, m_document.selectionOrStart());
    readData->setVisible(onlyRecordsOf(scenario, holder) && m_page.isRenderedFor(holder));
}

void Assistant::findDataBehindPage()
{
    const Path holder = pageTemplateOf(m_document.scenario(), m_document.selectionOrStart());
    if (m_document.compiled().plan->hasScripts)
        return showMessage(m_window, tr("The scenario has scripts, which only Preview and Run may start."), {});
    const auto work = [=, this, http = m_page.politeHttpOptions(), storage = m_page.view().storage()](Drop &drop) {
        Chromium browser(std::make_shared<CookieJar>(), storage);
        const Dropped changed =
            readDataBehind(drop, holder, {.http = http, .browser = &browser, .stop = &m_author.isEnding()});
        if (const StepRef start(drop.scenario, "/call-template");
            changed && holder == startTemplate(drop.scenario) && !start.posts())
            m_author.runInWindow([&] { m_page.open(start.text(key::url)); });
        return changed;
    };
    m_author.performAsCrawled(tr("Read the Data Behind the Page"), holder, work);
}

void Assistant::repairSteps()
{
    const Path target = m_document.selectionOrStart();
    m_author.performAsCrawled(tr("Repair"), target, [=, this](Drop &drop) -> Dropped {
        const std::vector<Repair> repairs =
            drop.tree ? proposeRepairs(drop.scenario, target, drop.tree->page()) : std::vector<Repair>();
        if (repairs.empty())
            return drop.refuse(tr("No step needs a repair on this page."));
        Dropped selection;
        m_author.runInWindow([&] {
            RepairDialog dialog(drop.scenario, repairs, m_window);
            if (dialog.exec() != QDialog::Accepted)
                return;
            for (size_t index = 0; index < repairs.size(); ++index) {
                if (dialog.isChosen(index))
                    repairs[index].applyTo(drop.scenario);
            }
            selection = target;
        });
        return selection;
    });
}

} // namespace sowl
