#include "editor/panels/results/TriplesView.h"

#include "editor/model/records/CrawlResult.h"

#include <QFontDatabase>

namespace sowl {
namespace {

constexpr size_t bytesAtFirst = 256 << 10;
constexpr size_t bytesAtATime = 32 << 10;

} // namespace

TriplesView::TriplesView()
{
    setObjectName("triples");
    setAccessibleName(tr("Triples"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setPlaceholderText(tr("Press Preview to see the result as Turtle."));
    connect(&m_adding, &QTimer::timeout, this, [this] {
        if (m_rest && !visibleRegion().isEmpty())
            addText(bytesAtATime);
        else
            m_adding.stop();
    });
}

void TriplesView::showResult(const CrawlResult &result)
{
    clear();
    m_writer.reset();
    m_rest = result.triples.empty() ? nullptr : result.shared();
    if (!m_rest)
        return;
    m_writer = createTurtleWriter(m_rest->prefixes, m_text);
    m_next = 0;
    addText(bytesAtFirst);
}

void TriplesView::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    // A dock behind another's tab is not hidden, only never painted.
    if (m_rest)
        m_adding.start();
}

void TriplesView::addText(size_t bytes)
{
    // What several pages say of one individual is easier to read in one place.
    while (m_next < m_rest->triples.size() && m_text.size() < bytes) {
        if (const Failure failure = m_writer->write(m_rest->triples[m_rest->table.bySubject()[m_next++]]))
            m_text += "\n# " + failure->message.toStdString() + '\n';
    }
    if (m_next == m_rest->triples.size()) {
        m_writer->finish();
        m_writer.reset();
        m_rest.reset();
    }
    // The view's own cursor would be pushed along if it stood at the end.
    QTextCursor kept = textCursor();
    const int anchor = kept.anchor();
    const int position = kept.position();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(toQt(std::exchange(m_text, {})));
    if (kept.anchor() != anchor || kept.position() != position) {
        kept.setPosition(anchor);
        kept.setPosition(position, QTextCursor::KeepAnchor);
        setTextCursor(kept);
    }
}

} // namespace sowl
