#pragma once

#include "crawler/query/sparql/Algebra.h"
#include "crawler/query/sparql/Literals.h"

namespace sowl::sparql {

/// One aggregate of one group (SPARQL 1.1, 18.5.1).
class Accumulator
{
public:
    explicit Accumulator(const Aggregate &aggregate) : m_aggregate(&aggregate) {}

    void add(const Term &value);
    /// For a row in which the argument has no value.
    void addMissing();
    MaybeTerm result() const;

private:
    const Aggregate *m_aggregate;
    MaybeTerm m_value;
    int64_t m_count = 0;
    bool m_hasMissing = false;
    bool m_hasFailed = false;
};

} // namespace sowl::sparql
