#pragma once

#include "crawler/query/sparql/Literals.h"
#include "crawler/query/sparql/Regex.h"

#include <map>
#include <span>

namespace sowl::sparql {

/// What the functions of one query share.
struct CallContext
{
    Budget &budget;
    std::string base;
    Term now;
    size_t solutionCount = 0; ///< `BNODE("a")` is one node for as long as it stays the same.
    size_t blankCount = 0;
    std::map<std::pair<std::string, std::string>, std::optional<Regex>> regexes; ///< By pattern and flags.

    Term newBlank() { return Term::blank("new" + std::to_string(++blankCount)); }
};

struct Call
{
    const std::string &name;
    std::span<const Term> arguments;
    CallContext &context;

    const Term &operator[](size_t index) const { return arguments[index]; }
    size_t size() const { return arguments.size(); }
};

struct Function
{
    std::string name; ///< An operator's sign, a keyword in capitals, or an IRI.
    size_t leastArguments = 0;
    size_t mostArguments = 0;
    MaybeTerm (*apply)(const Call &) = nullptr;
    bool varies = false; ///< The same arguments may give another value.
};

/// The operators and functions of SPARQL 1.1, 17.3 to 17.5, that need all their arguments.
const Function *functionNamed(const std::string &name);
std::vector<Function> textFunctions();
std::vector<Function> castFunctions();

} // namespace sowl::sparql
