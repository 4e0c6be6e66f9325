#pragma once

#include "crawler/lookup/Tables.h"

namespace sowl {

/// What a value is linked to, for good.
struct Decision
{
    enum class By { User, Service, Nobody }; ///< The last takes an earlier one back.

    std::string value;
    std::string link; ///< Empty for a value that is to have none.
    std::string name; ///< Of what it links to, for the file's readers.
    By by = By::User;
};

/// A file that is not there holds none.
Result<LookUpTable> readDecisions(const QString &fileName);
/// Keeps the file's other rows and columns. A service never overrules what stands there.
Failure recordDecisions(const QString &fileName, const std::vector<Decision> &decisions);

} // namespace sowl
