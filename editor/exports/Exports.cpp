#include "editor/exports/Exports.h"

namespace sowl {

Exports::Exports(const ScenarioDocument &, OpenPage &, QWidget *)
{
    setObjectName("exports");
}

void Exports::showResult(const CrawlResult &) {}

QList<QAction *> Exports::actions() const
{
    return {};
}

} // namespace sowl
