#pragma once

#include "crawler/extract/Extraction.h"

#include <set>

namespace sowl {

namespace shacl {
class IndexedGraph;
struct Finding;
} // namespace shacl

/// Keeps a run's triples with their pages, and checks them against the scenario's shapes. For one thread at a time.
class ShapeCheck
{
public:
    /// The plan must have shapes.
    explicit ShapeCheck(const Plan &plan);
    ~ShapeCheck();
    Q_DISABLE_COPY_MOVE(ShapeCheck)

    /// `page` may be empty.
    void add(const Triple &triple, const std::string &page);
    /// For a visit that was left out, or some of whose calls or events were. What those would have said of its
    /// individuals is unknown, so they are not judged.
    void noteLeftOut(const Visit &visit, const Extraction &extraction);
    /// Once all is added. A violation is an error. Its `value` is the individual, the property and the object that
    /// it is about, each on a line.
    Problems check();

private:
    struct Entry
    {
        std::array<uint32_t, 3> triple;
        uint32_t page = 0;
    };

    Problem problemOf(const shacl::Finding &finding);
    Path stepOf(uint32_t individual, const std::string &property);

    const Plan &m_plan;
    std::unique_ptr<shacl::IndexedGraph> m_data;
    std::vector<Entry> m_entries;
    std::vector<std::string> m_pages;
    std::set<std::string> m_unread;
};

} // namespace sowl
