#pragma once

#include "crawler/render/Traffic.h"

namespace sowl {

/// Uses a tab by the crawl's rules: its limits, and its way of reading bytes.
class Navigator
{
public:
    /// `visit` names the visit in the state.
    Navigator(Browsing &browsing, std::string visit) : m_browsing(browsing), m_traffic(browsing, std::move(visit)) {}

    /// With `answer`, the request is not made again.
    Rendering load(const Request &request, const DownloadPtr &answer = {});
    Rendering goBack(int steps);
    Rendering perform(const UserEvent &event, NodeId node);
    Rendering outwait() { return checked(tab().outwait()); }
    Tab &tab();
    /// What was loaded and is not HTML, so that no browser shows it.
    const DownloadPtr &otherDocument() const { return m_traffic.otherDocument(); }

private:
    Rendering checked(Rendering rendering);
    void checkMisfits(Page &page) const;

    Browsing &m_browsing;
    Traffic m_traffic;
    std::unique_ptr<Tab> m_tab;
};

} // namespace sowl
