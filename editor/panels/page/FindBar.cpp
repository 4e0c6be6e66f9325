#include "editor/panels/page/FindBar.h"

#include "editor/panels/common/Icons.h"

#include <QKeyEvent>
#include <QWebEngineFindTextResult>
#include <QWebEngineView>

namespace sowl {

FindBar::FindBar(QWebEngineView &view) : m_view(view)
{
    setObjectName("findBar");
    m_text->setPlaceholderText(m_text->accessibleName());
    m_text->addAction(iconNamed("search"), QLineEdit::LeadingPosition);
    m_text->setMaximumWidth(320);
    const auto button = [this](const char *name, const char *icon, const QString &meaning, auto act) {
        QToolButton *made = makeButton(name, {}, meaning);
        made->setIcon(iconNamed(icon));
        made->setAutoRaise(true);
        connect(made, &QToolButton::clicked, this, act);
        return made;
    };
    filled(new QHBoxLayout(this),
           {{m_text, 1},
            button("findPrevious", "chevron-up", tr("Previous match (Shift+Enter)"), [this] { findNext(true); }),
            button("findNext", "chevron-down", tr("Next match (Enter)"), [this] { findNext(false); }),
            {m_count, 1},
            button("endFinding", "x", tr("Close (Esc)"), [this] { end(); })})
        ->setContentsMargins(6, 3, 3, 3);
    hide();

    connect(m_text, &QLineEdit::textChanged, this, [this] { findNext(false); });
    connect(view.page(), &QWebEnginePage::findTextFinished, this, [this](const QWebEngineFindTextResult &result) {
        if (result.numberOfMatches() > 0)
            m_count->setText(tr("%L1 of %L2").arg(result.activeMatch()).arg(result.numberOfMatches()));
        else
            m_count->setText(m_text->text().isEmpty() ? QString() : tr("Not found"));
    });
    connect(&view, &QWebEngineView::loadStarted, m_count, &QLabel::clear);
}

void FindBar::begin()
{
    if (isHidden()) {
        show();
        findNext(false);
    }
    m_text->setFocus();
    m_text->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        end();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

void FindBar::findNext(bool goesBack)
{
    m_view.findText(m_text->text(), goesBack ? QWebEnginePage::FindBackward : QWebEnginePage::FindFlags());
}

void FindBar::end()
{
    m_view.findText({});
    m_view.setFocus();
    hide();
}

} // namespace sowl
