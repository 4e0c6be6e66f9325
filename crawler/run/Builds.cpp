#include "crawler/run/Builds.h"

namespace sowl {
namespace {

constexpr size_t mostGroups = 2000;
constexpr size_t mostBuilds = 12;
/// With more, chance would make too many features known.
constexpr size_t mostKnown = 4000;

std::span<const uint16_t> tagsOf(const Features &features)
{
    return {features.begin(), std::ranges::lower_bound(features, firstNamedFeature)};
}

size_t countShared(std::span<const uint16_t> one, std::span<const uint16_t> other)
{
    size_t count = 0;
    auto at = other.begin();
    for (const uint16_t feature : one) {
        while (at != other.end() && *at < feature)
            ++at;
        count += at != other.end() && *at == feature ? 1 : 0;
    }
    return count;
}

Features featuresIn(const Json &build, std::string_view key)
{
    Features features;
    for (const Json &feature : member(build, key)) {
        if (feature.is_number_unsigned())
            features.push_back(feature.get<uint16_t>());
    }
    std::ranges::sort(features);
    return features;
}

uint64_t numberIn(const Json &object, std::string_view key)
{
    const Json &number = member(object, key);
    return number.is_number_unsigned() ? number.get<uint64_t>() : 0;
}

} // namespace

Build Build::of(const Layout &layout)
{
    return {layout.features, layout.features, layout.heading, false, layout.isHtml, layout.asksForPassword};
}

void Build::add(const Layout &layout)
{
    if (!isWholeIn(layout))
        std::erase_if(common, [&](uint16_t feature) { return !std::ranges::binary_search(layout.features, feature); });
    if (known.size() < mostKnown && !covers(layout)) {
        Features all;
        std::ranges::set_union(known, layout.features, std::back_inserter(all));
        known = std::move(all);
    }
    if (heading != layout.heading)
        heading.reset();
    hasSeveralPages = true;
}

bool Build::resembles(const Layout &layout) const
{
    if (isHtml != layout.isHtml)
        return false;
    if (common.empty() || layout.features.empty())
        return common.empty();
    const size_t frame = tagsOf(common).size();
    const size_t shared = countShared(tagsOf(common), layout.features);
    if (frame > 0 ? 2 * shared >= frame : 2 * countShared(common, layout.features) >= common.size())
        return true;
    // Where there is hardly a frame, a page without rows keeps little of the others, but adds little too.
    if (isHtml && 5 * shared < frame)
        return false;
    const size_t own = layout.features.size();
    const size_t familiar = countShared(layout.features, known);
    return 3 * familiar >= 2 * own || (2 * familiar >= own && layout.heading != 0 && heading == layout.heading);
}

std::span<const Build> Builds::of(const Digest &group) const
{
    const auto found = m_groups.find(group);
    if (found == m_groups.end() || found->second.size() > mostBuilds)
        return {};
    return found->second;
}

void Builds::add(const Digest &group, const Layout &layout)
{
    if (m_groups.size() == mostGroups && !m_groups.contains(group))
        return;
    std::vector<Build> &builds = m_groups[group];
    const auto like = std::ranges::find_if(builds, [&](const Build &build) { return build.admits(layout); });
    if (like != builds.end())
        like->add(layout);
    else if (builds.size() <= mostBuilds)
        builds.push_back(Build::of(layout));
}

void Builds::inherit(const Builds &earlier, const std::function<bool(const Digest &)> &keeps)
{
    for (const auto &[group, builds] : earlier.m_groups) {
        if (m_groups.contains(group) ? !keeps(group) : m_groups.size() >= mostGroups)
            continue;
        std::vector<Build> &own = m_groups[group];
        for (const Build &build : builds) {
            const Layout core{.features = build.common,
                              .heading = build.heading.value_or(0),
                              .isHtml = build.isHtml,
                              .asksForPassword = build.asksForPassword};
            const auto like = std::ranges::find_if(own, [&](const Build &other) { return other.admits(core); });
            if (like == own.end()) {
                if (own.size() <= mostBuilds)
                    own.push_back(build);
                continue;
            }
            // They may be of one and the same page.
            const bool hasSeveralPages = like->hasSeveralPages || build.hasSeveralPages;
            like->add(core);
            like->hasSeveralPages = hasSeveralPages;
            if (!build.heading)
                like->heading.reset();
        }
    }
}

bool Builds::anyResembles(const Layout &layout) const
{
    return std::ranges::any_of(m_groups, [&](const auto &group) {
        return std::ranges::any_of(group.second, [&](const Build &build) { return build.resembles(layout); });
    });
}

Builds Builds::read(const Json &json)
{
    Builds builds;
    for (const Json &build : json) {
        const auto heading = build.contains("heading") ? std::optional(numberIn(build, "heading")) : std::nullopt;
        builds.m_groups[{numberIn(build, "high"), numberIn(build, "low")}].push_back(
            {featuresIn(build, "common"), featuresIn(build, "known"), heading, flagOf(build, "several"),
             flagOf(build, "html"), flagOf(build, "password")});
    }
    return builds;
}

Json Builds::toJson() const
{
    Json json = Json::array();
    for (const auto &[group, builds] : m_groups) {
        for (const Build &build : builds) {
            json.push_back({{"high", group.high},
                            {"low", group.low},
                            {"common", build.common},
                            {"known", build.known},
                            {"several", build.hasSeveralPages},
                            {"html", build.isHtml},
                            {"password", build.asksForPassword}});
            if (build.heading)
                json.back()["heading"] = *build.heading;
        }
    }
    return json;
}

} // namespace sowl
