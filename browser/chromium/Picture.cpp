#include "browser/chromium/Picture.h"

namespace sowl {
namespace {

using Clock = PageSession::Clock;

constexpr int heightOfTile = 4000;
constexpr int greatestHeight = 10 * heightOfTile;
constexpr int greatestWidth = 4000;

Json boxesOf(PageSession &page, const FrameTrees &trees, Clock::time_point deadline)
{
    std::vector<Json> byFrame;
    for (const FrameTrees::Frame &frame : trees.frames()) {
        const Json host = byFrame.empty() ? Json() : byFrame[frame.parent][frame.host];
        const bool isInSight = byFrame.empty() || !host.empty();
        byFrame.push_back(isInSight ? page.callScript(frame.id, "boxes", {frame.size, host}, deadline) : Json());
    }
    Json boxes = Json::array();
    for (NodeId node = 0; node < trees.size(); ++node) {
        Json &own = byFrame[trees.placeOf(node).frame][trees.placeOf(node).node];
        boxes.push_back(own.is_array() ? std::move(own) : Json::array());
    }
    return boxes;
}

} // namespace

Json textsAtWidth(PageSession &page, int width, Clock::time_point deadline)
{
    page.call("Emulation.setDeviceMetricsOverride",
              {{"width", width}, {"height", 0}, {"deviceScaleFactor", 0}, {"mobile", false}}, deadline);
    page.callScript(page.mainFrame(), "awaitFrames", Json::array(), deadline);
    Json texts = page.callScript(page.mainFrame(), "textsOfPage", Json::array(), deadline);
    page.call("Emulation.clearDeviceMetricsOverride", Json::object(), deadline);
    return texts;
}

Json pictureOf(PageSession &page, FrameTrees &trees, Clock::time_point deadline)
{
    Json picture = trees.look(
        {{"known", {{"endless", Json::array()}, {"habits", Json::array()}}}, {"mayBeBusy", "always"}}, deadline);
    const Json size = member(page.call("Page.getLayoutMetrics", Json::object(), deadline), "cssContentSize");
    if (!picture.contains("tokens") || !size.is_object())
        return {};
    picture["boxes"] = boxesOf(page, trees, deadline);
    const int width = std::min(size.value("width", 0), greatestWidth);
    const int height = std::min(size.value("height", 0), greatestHeight);
    picture.update({{"width", width}, {"height", height}, {"tiles", Json::array()}});
    for (int top = 0; top < height; top += heightOfTile) {
        const Json clip{
            {"x", 0}, {"y", top}, {"width", width}, {"height", std::min(heightOfTile, height - top)}, {"scale", 1}};
        const Json tile =
            page.call("Page.captureScreenshot",
                      {{"clip", clip}, {"captureBeyondViewport", true}, {"optimizeForSpeed", true}}, deadline);
        if (!tile.is_object())
            return {};
        picture["tiles"].push_back(textOf(tile, "data"));
    }
    return picture;
}

} // namespace sowl
