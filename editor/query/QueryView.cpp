#include "editor/query/QueryView.h"

namespace sowl {

QueryView::QueryView(const ScenarioDocument &)
{
    setObjectName("query");
}

void QueryView::showResult(const CrawlResult &) {}

} // namespace sowl
