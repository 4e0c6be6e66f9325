#pragma once

#include "crawler/access/Accessor.h"

#include <vector>

namespace sowl {

class Pace;
struct HttpOptions;

/// One accessor of each kind that the table in `Accessors.cpp` lists.
class Accessors
{
public:
    /// `pace` must outlive them.
    Accessors(const HttpOptions &options, Pace &pace);

    /// The address must be one that `whyNoAccessor` passes.
    Accessor &accessorFor(std::string_view url) const;

private:
    std::vector<std::unique_ptr<Accessor>> m_accessors; ///< In the order of the table.
};

// Each has its own file. Requests that are made in another way keep to `pace` too, and tell it how they ended.
std::unique_ptr<Accessor> createHttpClient(const HttpOptions &options, Pace &pace);
std::unique_ptr<Accessor> createFileAccessor(const HttpOptions &options, Pace &pace);
std::unique_ptr<Accessor> createImapAccessor(const HttpOptions &options, Pace &pace);

bool isFolderUrl(std::string_view url);
Failure whyNoAccessor(std::string_view url);
/// Only the user and files lead to what is not public, such as files and mailboxes; a mailbox also leads to its own
/// messages.
Failure whyNotLedTo(const Request &request);

} // namespace sowl
