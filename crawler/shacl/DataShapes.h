#pragma once

#include "crawler/shacl/ShapesGraph.h"

namespace sowl {

/// The shapes that a scenario's result must conform to.
struct DataShapes
{
    static Result<std::shared_ptr<const DataShapes>> read(const QString &fileName);

    QString fileName;
    std::unique_ptr<const shacl::ShapesGraph> graph;
};

} // namespace sowl
