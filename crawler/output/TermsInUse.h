#pragma once

#include "crawler/plan/Plan.h"

#include <set>

namespace sowl {

/// Notes the classes and properties under the base that the data uses and the scenario does not describe.
class TermsInUse
{
public:
    explicit TermsInUse(const Plan &plan);

    void note(const Triple &triple);
    void merge(const TermsInUse &other);
    std::vector<Triple> declarations() const;

private:
    const std::string &m_base;
    std::set<std::string> m_described;
    std::set<std::string> m_classes;
    std::set<std::string> m_dataProperties;
    std::set<std::string> m_objectProperties;
};

} // namespace sowl
