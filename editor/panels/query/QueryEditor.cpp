#include "editor/panels/query/QueryEditor.h"

#include "crawler/query/sparql/Parse.h"
#include "crawler/query/sparql/SparqlTokens.h"

#include <QSyntaxHighlighter>

namespace sowl {
namespace {

class SparqlColours : public QSyntaxHighlighter
{
public:
    explicit SparqlColours(QPlainTextEdit *editor) : QSyntaxHighlighter(editor->document()), m_editor(editor) {}

protected:
    void highlightBlock(const QString &line) override
    {
        using Kind = SparqlToken::Kind;
        if (document()->characterCount() > sparql::longestQueryText)
            return;
        for (const SparqlToken &token : sparqlTokensOf(line)) {
            QTextCharFormat format;
            switch (token.kind) {
            case Kind::Word: format.setFontWeight(QFont::Bold); break;
            case Kind::Comment: format.setForeground(m_editor->palette().placeholderText()); break;
            case Kind::Variable: format.setForeground(legible(215)); break;
            case Kind::Iri:
            case Kind::Name: format.setForeground(legible(290)); break;
            case Kind::Text:
            case Kind::Language:
            case Kind::Number: format.setForeground(legible(130)); break;
            case Kind::Symbol: break;
            }
            setFormat(int(token.start), int(token.text.size()), format);
        }
    }

private:
    QColor legible(int hue) const
    {
        const bool isDark = m_editor->palette().color(QPalette::Base).lightness() < 128;
        return QColor::fromHsl(hue, 170, isDark ? 185 : 75);
    }

    const QPlainTextEdit *m_editor;
};

} // namespace

QueryEditor::QueryEditor() : m_colours(new SparqlColours(this))
{
    setObjectName("queryText");
    setAccessibleName(tr("SPARQL query"));
    setPlaceholderText(tr("Type a SPARQL query, or choose one of the examples."));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { setExtraSelections({}); });
}

void QueryEditor::replaceText(const QString &text)
{
    selectAll();
    insertPlainText(text);
    moveCursor(QTextCursor::Start);
}

void QueryEditor::markFault(int line)
{
    // A line break typed with Shift does not begin a block.
    const QString text = toPlainText();
    qsizetype start = 0;
    for (; line > 1; --line)
        start = text.indexOf(u'\n', start) + 1;
    const qsizetype end = text.indexOf(u'\n', start);
    QTextEdit::ExtraSelection mark{textCursor(), {}};
    mark.cursor.setPosition(int(start));
    if (const int cursor = textCursor().position(); cursor < start || (end >= 0 && cursor > end))
        setTextCursor(mark.cursor);
    mark.cursor.setPosition(int(end < 0 ? text.size() : end), QTextCursor::KeepAnchor);
    mark.format.setBackground(QColor(255, 0, 0, 60));
    setExtraSelections({mark});
}

void QueryEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_colours->rehighlight();
}

} // namespace sowl
