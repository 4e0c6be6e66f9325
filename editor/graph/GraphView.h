#pragma once

#include "crawler/scenario/Json.h"

#include <QWidget>

namespace sowl {

struct CrawlResult;
class OntologyStore;
class ScenarioDocument;

/// Draws the result, the scenario or a class.
class GraphView : public QWidget
{
    Q_OBJECT

public:
    GraphView(ScenarioDocument &document, const OntologyStore &ontologies);

    void showResult(const CrawlResult &result);
    /// Draws its neighbourhood in the ontology.
    void showClass(const std::string &iri);

signals:
    void noticed(const QString &message);
};

} // namespace sowl
