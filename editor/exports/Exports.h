#pragma once

#include "crawler/scenario/Json.h"

#include <QObject>

class QAction;

namespace sowl {

struct CrawlResult;
class OpenPage;
class ScenarioDocument;

/// The commands that save the result in other forms.
class Exports : public QObject
{
    Q_OBJECT

public:
    Exports(const ScenarioDocument &document, OpenPage &page, QWidget *window);

    void showResult(const CrawlResult &result);
    QList<QAction *> actions() const;

signals:
    void noticed(const QString &message);
};

} // namespace sowl
