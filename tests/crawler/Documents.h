#pragma once

#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "tests/crawler/Crawling.h"

#include <QRegularExpression>

namespace sowl {

/// `^` and two hexadecimal digits stand for a byte.
inline QByteArray bytesOf(const QString &text)
{
    return QByteArray::fromPercentEncoding(text.toUtf8(), '^');
}

/// Rows as `group/column=text<link>,…`, with `|` between them and `#` before a typed text; then the remarks. Or else
/// the error.
inline QString rowsOf(const QByteArray &bytes, const char *name, const char *encoding = "")
{
    const auto page = Page::parse(bytes.toStdString(), "", std::string("file:///") + name, encoding);
    if (!page)
        return page.error().message;
    const Document &document = page->document();
    QStringList rows;
    for (NodeId row = 0; row < document.size(); ++row) {
        QStringList cells;
        for (NodeId cell = document.is(row, "row") ? row + 1 : noNode; cell != noNode; cell = document.next(cell)) {
            const auto shown = [&](const char *attribute, const QString &form) {
                const auto value = document.attribute(cell, attribute);
                return value ? form.arg(toQt(*value)) : QString();
            };
            cells += shown("group", "%1/") + shown("column", "%1") + (document.isTyped(cell) ? "=#" : "=")
                     + toQt(textOf(document, {cell})) + shown("href", "<%1>");
        }
        if (!cells.isEmpty())
            rows += cells.join(u',');
    }
    return (rows + page->remarks()).join(u'|');
}

/// In `steps`, `path(…)` is a JSONPath, and `{of …}` assigns to `p`.
inline QString spelledOut(QString steps)
{
    return steps.replace(QRegularExpression("(json|x)path\\(([^ ]*)\\)"), "{type: '\\1path', value: '\\2'}")
        .replace(QRegularExpression("column\\(([^)]*)\\)"), "{type: 'column', value: '\\1'}")
        .replace("{of ", "{command: 'value-of', property: 'p', ");
}

inline Crawled crawlDocument(const QByteArray &bytes, const QString &type, const QString &steps,
                             const QString &settings)
{
    Site site;
    site.serve("/", bytes, type.toUtf8());
    site.settings = settings;
    return site.crawl(spelledOut(steps));
}

} // namespace sowl
