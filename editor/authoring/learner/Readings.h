// Which list a page is there for, if any.
#pragma once

#include "editor/authoring/learner/ListWeights.h"
#include "editor/authoring/learner/Repeats.h"

namespace sowl {

/// One way to take a page.
struct PageReading
{
    std::optional<Records> records; ///< Without them, the page is about one thing.
    Items items;
    std::array<double, listWeights.size()> features{};
    double score = 0;

    double &operator[](ListFeature feature) { return features[size_t(feature)]; }
    double weighedBy(double ListWeight::*weight) const;
};

/// Each of `repeats`, and the page as one thing, the likeliest first.
std::vector<PageReading> rankReadings(const Survey &survey, std::vector<Records> repeats, const Item &context = {});
/// Leaves out each reading that has mostly the records of a likelier one.
void keepDistinct(const Document &document, std::vector<PageReading> &readings, size_t most);

} // namespace sowl
