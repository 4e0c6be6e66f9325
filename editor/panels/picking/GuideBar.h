#pragma once

#include "editor/panels/common/Controls.h"
#include "editor/panels/common/TintedBar.h"

namespace sowl {

class Author;
class LiveMatches;
struct PageTrial;
class ScenarioDocument;

/// Under the page, it says what to point at, why a drop was refused, or what an edit has changed, with Undo at hand.
class GuideBar : public TintedBar
{
    Q_OBJECT

public:
    GuideBar(ScenarioDocument &document, Author &author, const LiveMatches &matches);

    /// With nothing, it hides.
    void tell(const QString &text);

private:
    void say(const char *icon, const QString &text, bool offersUndo);
    void tellChanges();

    ScenarioDocument &m_document;
    const LiveMatches &m_matches;
    QLabel *m_icon = new QLabel;
    QLabel *m_text = makeParagraph("guide");
    QToolButton *m_undo = makeButton("undoChange", tr("Undo"), tr("Take this change back"));
    std::shared_ptr<const PageTrial> m_before; ///< From an edit until its changes are known.
    std::string m_rewired;
};

} // namespace sowl
