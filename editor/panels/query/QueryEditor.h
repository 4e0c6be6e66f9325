#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace sowl {

/// The text of a query, coloured as SPARQL.
class QueryEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    QueryEditor();

    /// The user can undo it.
    void replaceText(const QString &text);
    /// Marks a line, counted from 1, and shows it, until the text changes.
    void markFault(int line);

protected:
    void changeEvent(QEvent *event) override;

private:
    QSyntaxHighlighter *m_colours;
};

} // namespace sowl
