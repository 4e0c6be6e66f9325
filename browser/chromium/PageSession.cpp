#include "browser/chromium/PageSession.h"

#include "browser/scripts/Scripts.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr std::string_view ownWorld = "sowl";
constexpr std::chrono::seconds longestLeadTime{3};
constexpr int mostOldEntries = 8;

/// Chromium need not keep answers for us.
Json networkSettings()
{
    return {{"maxTotalBufferSize", 0}, {"maxResourceBufferSize", 0}, {"maxPostDataSize", 1}};
}

} // namespace

PageSession::PageSession(std::shared_ptr<ChromiumProcess> process, const std::string &product,
                         const std::string &prelude)
    : m_process(std::move(process))
{
    static const std::string watcher = sourceOfScripts({"scripts/shadows", "scripts/watch"}).toStdString();
    DevTools &tools = m_process->tools();
    m_target = textOf(tools.call("Target.createTarget", {{"url", "about:blank"}}), "targetId");
    m_session = textOf(tools.call("Target.attachToTarget", {{"targetId", m_target}, {"flatten", true}}), "sessionId");
    if (m_session.empty()) {
        m_isSound = false;
        m_hasCrashed = true;
        return;
    }
    tools.route(m_session, m_inbox);
    const Json window = tools.call("Browser.getWindowForTarget", {{"targetId", m_target}});
    tools.call("Browser.setWindowBounds",
               {{"windowId", member(window, "windowId")}, {"bounds", {{"windowState", "minimized"}}}});
    send("Inspector.enable");
    send("Fetch.enable");
    send("Page.enable");
    send("Network.enable", networkSettings());
    send("Network.setUserAgentOverride", {{"userAgent", m_process->userAgent() + ' ' + product}});
    send("Target.setAutoAttach", {{"autoAttach", true},
                                  {"waitForDebuggerOnStart", true},
                                  {"flatten", true},
                                  {"filter", Json::array({{{"type", "worker"}}})}});
    if (!prelude.empty())
        send("Page.addScriptToEvaluateOnNewDocument", {{"source", prelude}, {"worldName", ownWorld}});
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", watcher}}, Clock::now() + std::chrono::minutes(1));
}

PageSession::~PageSession()
{
    DevTools &tools = m_process->tools();
    // That also ends a script that spins in it.
    tools.send({}, "Target.closeTarget", {{"targetId", m_target}});
    tools.route(m_session, nullptr);
    for (const std::string &worker : m_workers)
        tools.route(worker, nullptr);
}

std::function<void()> PageSession::waker() const
{
    return [inbox = m_inbox] { inbox->post({}); };
}

void PageSession::setDrawn(bool isDrawn)
{
    // That makes the page of a minimised window visible.
    if (std::exchange(m_isDrawn, isDrawn) != isDrawn)
        send("Emulation.setFocusEmulationEnabled", {{"enabled", isDrawn}});
}

void PageSession::shortenHistory()
{
    if (m_newEntries < mostOldEntries)
        return;
    m_newEntries = 0;
    send("Page.resetNavigationHistory");
}

void PageSession::send(std::string_view method, Json parameters)
{
    m_process->tools().send(m_session, method, std::move(parameters));
}

int PageSession::ask(std::string_view method, Json parameters)
{
    const int id = m_process->tools().send(m_session, method, std::move(parameters));
    m_replies[id] = nullptr;
    return id;
}

Json PageSession::await(int id, Clock::time_point deadline)
{
    while (m_isSound && !isAnswered(id)) {
        pump(deadline);
        m_isSound &= isAnswered(id) || Clock::now() < deadline;
    }
    Json reply = std::move(m_replies.extract(id).mapped());
    return reply.contains("result") ? std::move(reply["result"]) : Json();
}

Json PageSession::call(std::string_view method, Json parameters, Clock::time_point deadline)
{
    return await(ask(method, std::move(parameters)), deadline);
}

void PageSession::pump(Clock::time_point time)
{
    for (Json &message : m_inbox->take(std::min(time, Clock::now() + stopInterval)))
        handle(message);
    if (m_listener)
        m_listener->catchUp();
    m_isSound &= !*m_stop;
}

void PageSession::handle(Json &message)
{
    if (message.contains("id")) {
        if (const auto awaited = m_replies.find(message.value("id", 0)); awaited != m_replies.end())
            awaited->second = std::move(message);
        return;
    }
    const std::string method = textOf(message, "method");
    const Json &event = member(message, "params");
    if (const std::string session = textOf(message, "sessionId");
        method == DevTools::endOfSession && session != m_session) {
        m_process->tools().route(session, nullptr);
        m_workers.erase(session);
    } else if (method == DevTools::endOfSession || method == "Inspector.targetCrashed") {
        m_hasCrashed = true;
        m_isSound = false;
    } else if (method == "Target.attachedToTarget") {
        attachWorker(textOf(event, "sessionId"));
    } else if (method.starts_with("Page.")) {
        handlePageEvent(method, event);
    } else if (m_listener && !method.empty()) {
        m_listener->hear(method, event);
    } else if (method == "Fetch.requestPaused") {
        send("Fetch.failRequest", {{"requestId", event["requestId"]}, {"errorReason", "Aborted"}});
    }
}

/// Its requests are intercepted with the page's, but only it tells of its WebSockets.
void PageSession::attachWorker(const std::string &session)
{
    DevTools &tools = m_process->tools();
    m_workers.insert(session);
    tools.route(session, m_inbox);
    tools.send(session, "Network.enable", networkSettings());
    tools.send(session, "Runtime.runIfWaitingForDebugger", Json::object());
}

void PageSession::handlePageEvent(const std::string &method, const Json &event)
{
    const std::string frame = event.contains("frame") ? textOf(event["frame"], "id") : textOf(event, "frameId");
    m_newEntries += isOneOf(method, {"Page.frameNavigated", "Page.navigatedWithinDocument"}) ? 1 : 0;
    if (method == "Page.javascriptDialogOpening") {
        send("Page.handleJavaScriptDialog", {{"accept", textOf(event, "type") != "prompt"}});
    } else if (method == "Page.windowOpen") {
        m_popUp = textOf(event, "url");
    } else if (method == "Page.frameAttached") {
        m_parents[frame] = textOf(event, "parentFrameId");
    } else if (method == "Page.frameRequestedNavigation" && textOf(event, "disposition") == "currentTab") {
        if (!isOneOf(textOf(event, "url").substr(0, textOf(event, "url").find(':')), {"javascript", "about"}))
            expectNavigation(frame);
    } else if (method == "Page.frameStartedLoading") {
        m_loading.insert(frame);
        m_expected.erase(frame);
    } else if (method == "Page.navigatedWithinDocument") {
        m_expected.erase(frame);
    } else if (method == "Page.frameStoppedLoading") {
        m_loading.erase(frame);
    } else if (method == "Page.frameNavigated" && frame == m_target) {
        ++m_documentCount;
        m_parents.clear();
        m_worlds.clear();
        m_worldsWithActions.clear();
        m_expected.clear();
        std::erase_if(m_loading, [&](const std::string &other) { return other != frame; });
    } else if (method == "Page.frameNavigated" || method == "Page.frameDetached") {
        ++m_frameDocumentCount;
        m_worlds.erase(frame);
        m_expected.erase(frame);
        if (method == "Page.frameDetached") {
            m_loading.erase(frame);
            m_parents.erase(frame);
        }
    }
}

void PageSession::expectNavigation(const std::string &frame)
{
    m_expected[frame] = Clock::now() + longestLeadTime;
}

bool PageSession::isLoading(bool countsFrames) const
{
    const auto isComing = [&](const auto &entry) {
        return (countsFrames || entry.first == m_target) && Clock::now() < entry.second;
    };
    return (countsFrames ? !m_loading.empty() : m_loading.contains(m_target))
           || std::ranges::any_of(m_expected, isComing);
}

std::vector<std::string> PageSession::lineOf(std::string frame) const
{
    std::vector line{std::move(frame)};
    for (auto parent = m_parents.find(line.back()); parent != m_parents.end(); parent = m_parents.find(line.back()))
        line.push_back(parent->second);
    return line;
}

/// Our scripts come only now, so a page that has none of its own costs little.
int PageSession::worldOf(const std::string &frame, Clock::time_point deadline)
{
    static const std::string scripts = "if (!Object.hasOwn(globalThis, 'sowl')) {\n"
                                       + sourceOfScripts({"scripts/tree", "scripts/settle"}).toStdString() + '}';
    if (const auto known = m_worlds.find(frame); known != m_worlds.end())
        return known->second;
    const int documents = m_documentCount + m_frameDocumentCount;
    const Json world = call("Page.createIsolatedWorld", {{"frameId", frame}, {"worldName", ownWorld}}, deadline);
    const int id = world.is_object() ? world.value("executionContextId", 0) : 0;
    if (id == 0)
        return 0;
    send("Runtime.evaluate", {{"expression", scripts}, {"contextId", id}});
    if (documents == m_documentCount + m_frameDocumentCount)
        m_worlds[frame] = id;
    return id;
}

Json PageSession::callScript(const std::string &frame, std::string_view function, const Json &parameters,
                             Clock::time_point deadline)
{
    static const std::string actions =
        "if (!sowl.prepare) {\n"
        + sourceOfScripts({"scripts/aim", "scripts/scroll", "scripts/actions", "scripts/boxes", "scripts/shownTexts"})
              .toStdString()
        + '}';
    const int world = worldOf(frame, deadline);
    if (world == 0)
        return {};
    // Most pages are only read.
    if (!isOneOf(function, {"look", "order", "handOver"}) && m_worldsWithActions.insert(world).second)
        send("Runtime.evaluate", {{"expression", actions}, {"contextId", world}});
    const Json outcome = call("Runtime.evaluate",
                              {{"expression", spellCall(function, parameters).toStdString()},
                               {"contextId", world},
                               {"awaitPromise", true},
                               // What is done for a user may do what only a user may.
                               {"userGesture", function == "finish"}},
                              deadline);
    const Json &text = member(member(outcome, "result"), "value");
    if (!text.is_string()) {
        m_worlds.erase(frame);
        return {};
    }
    Json answer = Json::parse(text.get_ref<const std::string &>(), nullptr, false);
    return answer.is_discarded() ? Json() : std::move(answer);
}

std::string PageSession::objectIn(const std::string &frame, const std::string &expression, Clock::time_point deadline)
{
    const Json outcome =
        call("Runtime.evaluate", {{"expression", expression}, {"contextId", worldOf(frame, deadline)}}, deadline);
    return textOf(member(outcome, "result"), "objectId");
}

} // namespace sowl
