#pragma once

#include "crawler/state/postgres/Connection.h"

// The tables of a state in PostgreSQL. docs/internals/state-format.md describes them.
namespace sowl::postgres {

/// Whether the schema holds a state. The connection fails if it holds something else, or a newer format.
bool hasState(Connection &database);
/// Makes the state if it is missing.
void prepareState(Connection &database);

} // namespace sowl::postgres
