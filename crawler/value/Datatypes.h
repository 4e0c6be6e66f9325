#pragma once

#include "crawler/value/Locale.h"

#include <optional>
#include <vector>

namespace sowl {

/// The local names of XML Schema's datatypes.
const std::vector<std::string_view> &xsdNames();

/// The canonical form of `text` in `datatype`, or nothing if it does not fit. A datatype that we do not read takes any
/// text as it is. With `machineForm`, `locale` does not apply.
std::optional<std::string> readAs(const std::string &datatype, std::string_view text, const Locale &locale,
                                  bool machineForm);

} // namespace sowl
