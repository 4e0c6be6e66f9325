#pragma once

#include "crawler/scenario/Json.h"

#include <QWidget>

namespace sowl {

struct CrawlResult;
class ScenarioDocument;

/// Runs SPARQL on the result.
class QueryView : public QWidget
{
    Q_OBJECT

public:
    QueryView(const ScenarioDocument &document);

    void showResult(const CrawlResult &result);

signals:
    void noticed(const QString &message);
};

} // namespace sowl
