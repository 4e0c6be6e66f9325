#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Json.h"
#include "crawler/document/Layout.h"

#include <span>

namespace sowl {

/// What pages that are built alike have in common.
struct Build
{
    Features common;                 ///< Those that all have.
    Features known;                  ///< Those that any has.
    std::optional<uint64_t> heading; ///< If all have the same.
    bool hasSeveralPages = false;
    bool isHtml = false;
    bool asksForPassword = false;

    static Build of(const Layout &layout);
    void add(const Layout &layout);

    /// Whether the page has about the same frame. A password field does not count.
    bool resembles(const Layout &layout) const;
    bool admits(const Layout &layout) const { return asksForPassword == layout.asksForPassword && resembles(layout); }
    /// Whether the page has each part that all of these have.
    bool isWholeIn(const Layout &layout) const { return std::ranges::includes(layout.features, common); }
    bool allHave(Sign sign) const { return std::ranges::binary_search(common, uint16_t(sign)); }
    bool anyHas(Sign sign) const { return std::ranges::binary_search(known, uint16_t(sign)); }
    /// Whether the page has no part that none of these has.
    bool covers(const Layout &layout) const { return std::ranges::includes(known, layout.features); }
};

/// The builds of pages that gave something, in groups: one for each template on each host.
class Builds
{
public:
    /// Empty also for a group whose pages differ too much to say how one should look.
    std::span<const Build> of(const Digest &group) const;
    void add(const Digest &group, const Layout &layout);
    /// Takes from `earlier` the groups that are missing here, and the builds of those for which `keeps` holds.
    void inherit(const Builds &earlier, const std::function<bool(const Digest &)> &keeps);
    bool anyResembles(const Layout &layout) const;

    static Builds read(const Json &json);
    Json toJson() const;

private:
    std::map<Digest, std::vector<Build>> m_groups;
};

} // namespace sowl
