#pragma once

#include "ontology/Result.h"

#include <vector>

namespace sowl {

struct Locale;

/// The local names of XML Schema's datatypes.
const std::vector<std::string_view> &xsdNames();

bool isNumericType(std::string_view datatype);

/// The canonical form of `text` in `datatype`. If it does not fit, the error says what would decide it, or is empty. A
/// datatype that we do not read takes any text as it is. With `machineForm`, `locale` does not apply.
Result<std::string> readAs(const std::string &datatype, std::string_view text, const Locale &locale, bool machineForm);

} // namespace sowl
