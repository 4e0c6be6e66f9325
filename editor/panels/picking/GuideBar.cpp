#include "editor/panels/picking/GuideBar.h"

#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/model/records/RecordChanges.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/picking/Author.h"

namespace sowl {

GuideBar::GuideBar(ScenarioDocument &document, Author &author, const LiveMatches &matches)
    : TintedBar(accentBlue), m_document(document), m_matches(matches)
{
    setObjectName("guideBar");
    m_undo->setIcon(iconNamed("undo-2"));
    m_undo->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton *close = makeButton("closeGuide", {}, tr("Close"));
    close->setIcon(iconNamed("x"));
    close->setAutoRaise(true);
    filled(new QHBoxLayout(this), {m_icon, {m_text, 1}, m_undo, close})->setContentsMargins(8, 3, 2, 2);
    hide();

    connect(m_undo, &QToolButton::clicked, &document.history(), &QUndoStack::undo);
    connect(close, &QToolButton::clicked, this, [this, &author] {
        author.cancelPointing();
        tell({});
    });
    connect(&author, &Author::noticed, this, &GuideBar::tell);
    connect(&author, &Author::requestChanged, this, [this](const QString &text) { say("crosshair", text, false); });
    connect(&author, &Author::edited, this, [this](const Path &rewired) {
        m_before = m_matches.trial();
        m_rewired = rewired;
    });
    connect(&document, &ScenarioDocument::changed, this, [this] { tell({}); });
    connect(&matches, &LiveMatches::changed, this, &GuideBar::tellChanges);
}

void GuideBar::tell(const QString &text)
{
    m_before.reset();
    say("info", text, false);
}

void GuideBar::say(const char *icon, const QString &text, bool offersUndo)
{
    m_icon->setPixmap(iconNamed(icon).pixmap(QSize(16, 16), devicePixelRatio()));
    m_text->setText(text);
    m_undo->setVisible(offersUndo);
    setVisible(!text.isEmpty());
}

void GuideBar::tellChanges()
{
    const std::shared_ptr<const PageTrial> before = std::exchange(m_before, {});
    const PageTrial &now = *m_matches.trial();
    if (!before)
        return;
    QString changes;
    const bool isSamePage = before->tree && now.tree && before->tree->document().size() == now.tree->document().size();
    for (size_t index = 0; isSamePage && changes.isEmpty() && index < now.result->records.size(); ++index)
        changes = RecordChanges(before->result, now.result->records[index]).summary();
    if (changes.isEmpty() && !m_rewired.empty()) {
        changes = tr("“%1” has changed, and now finds %n match(es).", nullptr,
                     int(m_matches.resultOf(m_rewired).count.value_or(0)))
                      .arg(plainTitleOf(m_document.scenario(), m_rewired));
    }
    say("info", (changes + u' ' + m_text->text()).trimmed(), true);
}

} // namespace sowl
