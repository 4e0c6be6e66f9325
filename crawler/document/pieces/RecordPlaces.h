#pragma once

#include <string>
#include <vector>

namespace sowl {

/// Where a document's records are, which must stay whole.
struct RecordPlaces
{
    /// In XML and sheets, the local names of their elements. With none, they are the root's children.
    std::vector<std::string> names;
    /// In JSON, one for each container around them: how many of its first members are told apart by their index.
    std::vector<size_t> levels;
};

} // namespace sowl
