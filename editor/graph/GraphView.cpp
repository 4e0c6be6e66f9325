#include "editor/graph/GraphView.h"

namespace sowl {

GraphView::GraphView(ScenarioDocument &, const OntologyStore &)
{
    setObjectName("graph");
}

void GraphView::showResult(const CrawlResult &) {}

void GraphView::showClass(const std::string &) {}

} // namespace sowl
