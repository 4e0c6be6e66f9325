#pragma once

#include "browser/chromium/FrameTrees.h"
#include "crawler/plan/Plan.h"

namespace sowl {

/// Does events with the browser's own mouse and keyboard, so that a page cannot tell them from a user's.
/// `scripts/actions.js` says where, and does by script what no mouse could.
class UserInput
{
public:
    using Clock = PageSession::Clock;

    UserInput(PageSession &page, FrameTrees &trees) : m_page(page), m_trees(trees) {}

    /// Gives the name of a fault, or nothing.
    std::string perform(const UserEvent &event, NodeId node, Clock::time_point deadline);
    /// Takes all that scrolls to its start, or to where the last step left it. False if it was there.
    bool rewind(bool toStart, Clock::time_point deadline);
    /// Scrolls by less than a window. False at the end of the page.
    bool scrollOn(bool isFirstStep, Clock::time_point deadline);
    /// Takes the pointer off the page, where it would rest on something of the next one.
    void withdraw();

private:
    /// From a frame's window to the page's. Null if something covers it.
    Json pointOnPage(size_t frame, Json point, Clock::time_point deadline);
    void useMouse(std::string_view type, const Json &point, Clock::time_point deadline);
    void press(const std::string &key, Clock::time_point deadline);

    PageSession &m_page;
    FrameTrees &m_trees;
    bool m_hasPointed = false;
};

} // namespace sowl
