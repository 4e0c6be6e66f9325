#pragma once

#include "editor/model/page/OpenPage.h"
#include "editor/model/page/PageTrial.h"

#include <QObject>

namespace sowl {

class LiveMatches;
class ScenarioDocument;

/// Outlines on the open page what the steps find there, or what suggested steps would.
class PageMarks : public QObject
{
    Q_OBJECT

public:
    PageMarks(const ScenarioDocument &document, OpenPage &page, const LiveMatches &matches);

    /// The trial that is shown. Never null.
    const std::shared_ptr<const PageTrial> &trial() const { return m_shown; }
    bool showsProposal() const { return m_proposal != nullptr; }
    /// In place of the scenario's own steps, until it is called with null. `emphasised` is one of its steps.
    void showProposal(std::shared_ptr<const PageTrial> proposal, const Path &emphasised = {});

    /// Frames a row of the trial that is shown, and marks just its own values. `column` may be past the last.
    void frame(const RecordTable &table, size_t row, size_t column, bool scrolls);
    void unframe();
    /// While it is on, a page that keeps changing brings no new trial.
    void setHeld(bool isHeld) { m_hold = isHeld ? std::make_unique<OpenPage::Hold>(m_page) : nullptr; }

signals:
    void trialChanged();

private:
    void show();

    const ScenarioDocument &m_document;
    OpenPage &m_page;
    const LiveMatches &m_matches;
    std::shared_ptr<const PageTrial> m_shown;
    std::shared_ptr<const PageTrial> m_proposal;
    Path m_emphasised;
    std::unique_ptr<OpenPage::Hold> m_hold;
};

} // namespace sowl
