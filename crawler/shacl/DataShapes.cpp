#include "crawler/shacl/DataShapes.h"

#include "ontology/LocalRdf.h"

namespace sowl {

Result<std::shared_ptr<const DataShapes>> DataShapes::read(const QString &fileName)
{
    const Result<RdfDocument> document = readRdfFile(fileName);
    auto graph = document ? shacl::ShapesGraph::read(*document) : document.error();
    if (!graph)
        return graph.error();
    if ((*graph)->targets.empty())
        return Error{Tr::tr("no shape in it has a target, so it would check nothing")};
    return std::make_shared<const DataShapes>(DataShapes{fileName, std::move(*graph)});
}

} // namespace sowl
