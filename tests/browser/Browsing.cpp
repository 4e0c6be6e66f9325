#include "tests/browser/Browsing.h"

#include <QRegularExpression>

namespace sowl {

BrowsedSite::BrowsedSite(const QString &html, const QString &engine)
{
    serve("/", "<!DOCTYPE html><meta charset=utf-8>" + html.toUtf8());
    settings = "engine: '" + engine + "',";
    options.browser = &m_browser;
}

Crawled BrowsedSite::crawl(QString steps)
{
    static const QRegularExpression items(R"(ITEMS\(([^()]*)\))");
    for (QString *text : {&steps, &otherTemplates})
        text->replace(items,
                      R"({command: 'onto-elem', selector: 'li', steps: [{command: 'value-of', property: 'a'}, \1]})");
    return Site::crawl(steps);
}

QString literalsOf(const Crawled &crawled)
{
    QStringList individuals;
    for (const QString &line : crawled.graph.split(u'\n', Qt::SkipEmptyParts)) {
        QStringList literals;
        const QStringList parts = line.split(u'\'');
        for (qsizetype index = 1; index < parts.size(); index += 2)
            literals.append(parts[index]);
        individuals.append(literals.join(u' '));
    }
    individuals.sort();
    return individuals.join("; ");
}

} // namespace sowl
