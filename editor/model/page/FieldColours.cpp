#include "editor/model/page/FieldColours.h"

#include "editor/authoring/scenario/Outline.h"

namespace sowl {
namespace {

/// Of middling lightness, so that they stand out on white and on black. Neighbours differ also for the colour-blind.
constexpr std::array<QRgb, 10> colours{0x2f7ed8, 0xe06c00, 0x1a9a62, 0xc445b0, 0x9c8400,
                                       0x0e9aa7, 0xd9434e, 0x7f63d9, 0x6f9a1f, 0xa9704c};

} // namespace

Path namesakeOf(const Json &scenario, const Path &path)
{
    const StepRef step(scenario, path);
    const Path owner = ownerOf(path);
    if (!step.has(key::property))
        return path;
    if (step[key::selector] == "." && !step.has(key::regexp) && StepRef(scenario, owner).has(key::rel))
        return owner;
    for (const Path &sibling : childrenOf(scenario, owner)) {
        if (StepRef(scenario, sibling)[key::property] == step[key::property])
            return sibling;
    }
    return path;
}

QColor colourOfStep(const Json &scenario, const Path &step)
{
    const auto isField = [&](const Path &node) {
        return kindOfNode(node) == NodeKind::Step && StepRef(scenario, node).hasAny({key::property, key::rel});
    };
    if (!isField(step))
        return {};
    const Path namesake = namesakeOf(scenario, step);
    size_t before = 0;
    bool isPassed = false;
    forEachNode(scenario, {}, [&](const Path &node) {
        isPassed |= node == namesake;
        before += !isPassed && isField(node) && namesakeOf(scenario, node) == node;
    });
    return QColor::fromRgb(colours[before % colours.size()]);
}

} // namespace sowl
