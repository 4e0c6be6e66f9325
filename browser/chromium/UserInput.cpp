#include "browser/chromium/UserInput.h"

#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr int wheelPixels = 300;

/// Windows' codes, which old scripts still read.
int codeOf(const std::string &key)
{
    static const std::map<std::string, int> named{
        {"Backspace", 8}, {"Enter", 13}, {" ", 32}, {"ArrowUp", 38}, {"ArrowDown", 40}};
    if (const auto found = named.find(key); found != named.end())
        return found->second;
    if (key.size() != 1)
        return 0;
    return isLetter(key[0]) ? toLower(key[0]) - 'a' + 'A' : (isDigit(key[0]) ? key[0] : 0);
}

} // namespace

Json UserInput::pointOnPage(size_t frame, Json point, Clock::time_point deadline)
{
    const auto &frames = m_trees.frames();
    for (; frame != 0 && point.is_object(); frame = frames[frame].parent)
        point =
            m_page.callScript(frames[frames[frame].parent].id, "pointThrough", {frames[frame].host, point}, deadline);
    return point;
}

void UserInput::useMouse(std::string_view type, const Json &point, Clock::time_point deadline)
{
    Json event{{"type", type}, {"x", point["x"]}, {"y", point["y"]}};
    if (type == "mouseWheel")
        event.update({{"deltaX", 0}, {"deltaY", wheelPixels}});
    else if (type != "mouseMoved")
        event.update({{"button", "left"}, {"buttons", type == "mousePressed" ? 1 : 0}, {"clickCount", 1}});
    m_hasPointed = true;
    m_page.call("Input.dispatchMouseEvent", std::move(event), deadline);
}

void UserInput::press(const std::string &key, Clock::time_point deadline)
{
    Json event{{"type", "keyDown"}, {"key", key}, {"windowsVirtualKeyCode", codeOf(key)}};
    if (toQt(key).size() == 1 || key == "Enter")
        event["text"] = key == "Enter" ? "\r" : key;
    if (key.size() > 1 && codeOf(key) != 0)
        event["code"] = key;
    m_page.call("Input.dispatchKeyEvent", event, deadline);
    event.erase("text");
    event["type"] = "keyUp";
    m_page.call("Input.dispatchKeyEvent", event, deadline);
}

std::string UserInput::perform(const UserEvent &event, NodeId node, Clock::time_point deadline)
{
    const FrameTrees::Place place = m_trees.placeOf(node);
    const FrameTrees::Frame &frame = m_trees.frames()[place.frame];
    const Json move =
        m_page.callScript(frame.id, "prepare",
                          {UserEvent::names[size_t(event.kind)], place.node, event.text, frame.documentId}, deadline);
    if (!move.is_object() || move.contains("fault"))
        return move.is_object() ? textOf(move, "fault") : "gone";
    Json point = pointOnPage(place.frame, member(move, "point"), deadline);
    if (point.is_object())
        useMouse("mouseMoved", point, deadline);
    // What is under the pointer may have moved.
    if (point.is_object() && flagOf(move, "clicks"))
        point = pointOnPage(place.frame, m_page.callScript(frame.id, "aimAgain", Json::array(), deadline), deadline);
    if (point.is_object() && flagOf(move, "clicks")) {
        useMouse("mousePressed", point, deadline);
        useMouse("mouseReleased", point, deadline);
    }
    if (const std::string text = textOf(move, "text"); !text.empty())
        m_page.call("Input.insertText", {{"text", text}}, deadline);
    if (const std::string key = textOf(move, "key"); !key.empty())
        press(key, deadline);
    const Json fault = m_page.callScript(frame.id, "finish", Json::array({point.is_object()}), deadline);
    for (size_t inner = place.frame; inner != 0; inner = m_trees.frames()[inner].parent)
        m_page.callScript(m_trees.frames()[m_trees.frames()[inner].parent].id, "closeGaps", Json::array(), deadline);
    return fault.is_string() ? fault.get<std::string>() : "";
}

bool UserInput::rewind(bool toStart, Clock::time_point deadline)
{
    bool hasMoved = false;
    for (const FrameTrees::Frame &frame : m_trees.frames())
        hasMoved |= flagOf(m_page.callScript(frame.id, "rewind", Json::array({toStart}), deadline), "hasMoved");
    if (hasMoved)
        m_page.callScript(m_page.mainFrame(), "awaitFrames", Json::array(), deadline);
    return hasMoved;
}

bool UserInput::scrollOn(bool isFirstStep, Clock::time_point deadline)
{
    // The frames come first, as the boxes within a page do.
    const auto &frames = m_trees.frames();
    Json step;
    for (auto frame = frames.rbegin(); frame != frames.rend() && !flagOf(step, "hasMoved"); ++frame)
        step = m_page.callScript(frame->id, "scrollOn", Json::array({isFirstStep}), deadline);
    // Some lists scroll by script alone.
    if (step.contains("wheel"))
        useMouse("mouseWheel", step["wheel"], deadline);
    m_page.callScript(m_page.mainFrame(), "awaitFrames", Json::array(), deadline);
    return flagOf(step, "hasMoved");
}

void UserInput::withdraw()
{
    if (std::exchange(m_hasPointed, false))
        m_page.send("Input.dispatchMouseEvent", {{"type", "mouseMoved"}, {"x", -1}, {"y", -1}});
}

} // namespace sowl
