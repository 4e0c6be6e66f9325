// Aligns records: which part of one stands for which part of another.
#pragma once

#include "editor/authoring/selectors/Nodes.h"

#include <unordered_map>

namespace sowl {

class ValueKinds;

/// A part is a set of traits: its tags, names, place, caption, words and kind of value. A trait weighs more the fewer
/// parts of one record have it, and nothing if no other record has it. So the records themselves tell labels from data.
class Counterparts
{
public:
    /// A part with the record that it lies in.
    struct Example
    {
        NodeId node;
        Item record;
    };

    Counterparts(Page &page, const Items &records);

    /// How far it speaks for a selector that it finds `node`. It is negative if `node` is another field.
    double evidenceOf(const Example &example, NodeId node, const Item &record, bool mayBeSeveral);
    /// The part of `record` that stands for the example, or `noNode`.
    NodeId counterpartOf(const Example &example, const Item &record);

    static constexpr double fullEvidence = 2;
    static constexpr double counterEvidence = -4;

private:
    using Traits = std::vector<size_t>;
    struct Part
    {
        NodeId node;
        Traits traits;
        std::vector<float> weights; ///< Of each trait.
        double weight = 0;
    };
    using Parts = std::vector<Part>;
    struct Spread
    {
        uint32_t records = 0;
        uint32_t parts = 0;
    };

    Parts &partsOf(const Item &record);
    void weigh(Parts &parts) const;
    const Part *partAt(NodeId node, const Item &record);
    /// The part of `record` that is most like `model`, with its likeness.
    std::pair<NodeId, double> nearestTo(const Part &model, const Item &record);
    static double likenessOf(const Part &one, const Part &other);

    Page &m_page;
    const ValueKinds &m_kinds;
    std::map<Item, Parts> m_parts;
    std::unordered_map<size_t, Spread> m_spreads;
    std::map<std::pair<NodeId, NodeId>, std::pair<NodeId, double>> m_nearest;
};

} // namespace sowl
