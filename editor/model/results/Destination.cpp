#include "editor/model/results/Destination.h"

#include "crawler/output/FileSink.h"

namespace sowl {

Result<std::unique_ptr<TripleSink>> Destination::open(const Prefixes &prefixes) const
{
    return FileSink::open(fileName, format, prefixes);
}

} // namespace sowl
