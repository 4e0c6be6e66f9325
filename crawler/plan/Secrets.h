#pragma once

#include "ontology/Result.h"

#include <string>
#include <vector>

// Keeps secrets out of the addresses that a run writes.
namespace sowl {

struct Plan;

/// Whether a word of the name is one such as `key` or `token`.
bool namesSecret(std::string_view name);
/// What is secret of a variable's given value: all of it, some parameters if it is an address, or nothing.
std::vector<std::string> secretsIn(std::string_view name, std::string_view value);

/// Without credentials and the parameters that hold a secret, and with `***` for a secret elsewhere. It is the same
/// whatever the secrets are, so it can identify a page.
std::string addressWithoutSecrets(std::string_view url, const Plan &plan);

/// Without the parameters that hold a secret, and without credentials that do.
std::string withoutSecretParameters(std::string_view url, const Plan &plan);

/// The same, or an error if a secret is left in it.
Result<std::string> addressToWrite(std::string_view url, const Plan &plan);

/// The text of a literal, with each address in it as `addressToWrite` gives it.
Result<std::string> textToWrite(std::string text, const Plan &plan);

/// The address, escaped, or an error if it is no valid IRI even so.
Result<std::string> iriToWrite(std::string_view text, const Plan &plan);

} // namespace sowl
