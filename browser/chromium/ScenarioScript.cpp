#include "browser/chromium/ScenarioScript.h"

#include "browser/scripts/Scripts.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

using Clock = PageSession::Clock;

std::string sourceOf(const char *script)
{
    return '(' + sourceOfScripts({script}).trimmed().chopped(1).toStdString() + ')';
}

const std::string &runner()
{
    static const std::string source = sourceOf("scripts/exec");
    return source;
}

std::string literalOf(const Json &value)
{
    return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string functionOf(std::string_view body, bool takesValue)
{
    return std::string(takesValue ? "function (value, elem) {\n" : "function (elems) {\n").append(body) + "\n}";
}

std::string callOf(const std::string &body, const std::optional<std::string> &value, bool hasNodes)
{
    return runner() + '(' + functionOf(body, value.has_value()) + ", " + literalOf(value ? Json(*value) : Json())
           + (hasNodes ? ", true)" : ", false)");
}

ScriptOutcome outcomeOf(const Json &answer)
{
    if (!answer.is_object())
        return {{}, Tr::tr("it gave no answer")};
    return {member(answer, "results"), toQt(textOf(answer, "error"))};
}

/// In the frame's own world, which only its objects lead to.
Json evaluateIn(PageSession &page, const std::string &frame, const std::string &code, Clock::time_point deadline)
{
    if (frame == page.mainFrame())
        return page.call("Runtime.evaluate", {{"expression", code}, {"returnByValue", true}}, deadline);
    const Json described =
        page.call("DOM.describeNode", {{"objectId", page.objectIn(frame, "document", deadline)}}, deadline);
    const Json document =
        page.call("DOM.resolveNode", {{"backendNodeId", member(member(described, "node"), "backendNodeId")}}, deadline);
    return page.call(
        "Runtime.callFunctionOn",
        {{"objectId", textOf(member(document, "object"), "objectId")}, {"functionDeclaration", "() => " + code}},
        deadline);
}

ScriptOutcome runIn(PageSession &page, const std::string &frame, const std::string &code,
                    const std::vector<NodeId> &nodes, Clock::time_point deadline)
{
    const Json evaluated = evaluateIn(page, frame, code, deadline);
    // One that does not compile.
    if (const Json &thrown = member(evaluated, "exceptionDetails"); thrown.is_object())
        return {{}, toQt(textOf(member(thrown, "exception"), "description")).section(u'\n', 0, 0)};
    return outcomeOf(nodes.empty() ? member(member(evaluated, "result"), "value")
                                   : page.callScript(frame, "handOver", Json::array({nodes}), deadline));
}

} // namespace

std::vector<ScriptOutcome> runScenarioScripts(PageSession &page, std::span<const ScriptCall> calls,
                                              Clock::time_point deadline)
{
    constexpr size_t mostCalls = 5000;
    constexpr size_t mostBytes = 4 << 20;
    static const std::string each = sourceOf("scripts/execEach");
    std::map<std::string_view, size_t> indexes;
    std::string functions;
    Json list = Json::array();
    for (size_t bytes = 0; list.size() < std::min(calls.size(), mostCalls) && bytes < mostBytes;) {
        const auto &[body, value] = calls[list.size()];
        const auto [known, isNew] = indexes.try_emplace(body, indexes.size());
        if (isNew)
            functions += functionOf(body, true) + ',';
        list.push_back({known->second, value});
        bytes += value.size();
    }
    const std::string code = each + '(' + runner() + ", [" + functions + "], " + literalOf(list) + ')';
    const Json evaluated = evaluateIn(page, page.mainFrame(), code, deadline);
    const Json answers = Json::parse(textOf(member(evaluated, "result"), "value"), nullptr, false);
    if (!answers.is_array() || answers.size() > list.size())
        return {};
    return transformed<std::vector<ScriptOutcome>>(answers, outcomeOf);
}

ScriptOutcome runScenarioScript(PageSession &page, const FrameTrees &trees, const std::string &body,
                                const std::optional<std::string> &value, const std::vector<NodeId> &nodes,
                                Clock::time_point deadline)
{
    const std::string code = callOf(body, value, !nodes.empty());
    if (nodes.empty())
        return runIn(page, page.mainFrame(), code, {}, deadline);
    // No script can hold elements of two origins, so it runs once for each.
    std::map<size_t, std::vector<size_t>> indexesByFrame;
    for (size_t index = 0; index < nodes.size(); ++index)
        indexesByFrame[trees.placeOf(nodes[index]).frame].push_back(index);
    ScriptOutcome all{Json::array()};
    for (const auto &[frame, indexes] : indexesByFrame) {
        std::vector<NodeId> own;
        for (const size_t index : indexes)
            own.push_back(trees.placeOf(nodes[index]).node);
        ScriptOutcome outcome = runIn(page, trees.frames()[frame].id, code, own, deadline);
        if (value || !outcome.error.isEmpty())
            return outcome;
        for (const Json &place : outcome.results) {
            if (place.is_number_unsigned() && place < indexes.size())
                all.results.push_back(indexes[place.get<size_t>()]);
        }
    }
    return all;
}

} // namespace sowl
