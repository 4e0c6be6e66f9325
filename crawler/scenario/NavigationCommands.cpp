#include "crawler/scenario/StepCompiler.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

Call::Field fieldOf(StepCompiler &in, const std::string &name, const Json &value, const Path &path)
{
    if (!value.is_string())
        return {name, {in.argument(value, path)}};
    const auto &spelling = value.get_ref<const std::string &>();
    return {name, {in.constant(in.context.checked(in.context.variables.expand(spelling), path), path)}, spelling};
}

void compileJson(StepCompiler &in, Call &action)
{
    if (action.isLocal)
        in.error("json", Tr::tr("\"json\" needs an address to be posted to"));
    if (in.has("form"))
        in.error("json", Tr::tr("a call posts either a \"form\" or \"json\""));
    action.json = in["json"];
    forEachInBody(in["json"], {}, [&](const Json &value, const Path &place) {
        if (value.is_string() && value.get_ref<const std::string &>().find("${") == std::string::npos)
            return;
        action.jsonValues.push_back(fieldOf(in, place, value, in.pathOf("json") + place));
        (*action.json)[Json::json_pointer(place)] = nullptr;
    });
}

void compileCall(StepCompiler &in)
{
    CompileContext &context = in.context;
    const std::string name = in.text("name");
    const auto names = transformed<std::vector<std::string_view>>(context.plan.templates, &Template::name);
    Call &action = in.step.action.emplace<Call>();
    action.target = size_t(std::ranges::find(names, name) - names.begin());
    if (action.target == names.size())
        in.error("name", Tr::tr("unknown template %1").arg(quote(name)) + suggestion(name, names));
    action.readsSelector = in.has("selector") || in.has("attribute");
    action.isLocal = StepRef(in.source).isLocalCall();
    action.isInline = in.flag("inline");
    if (action.isInline && !action.isLocal && context.options.isExtractor)
        in.error("inline", Tr::tr("an extractor has no session of its own, so it cannot call inline"));
    action.attribute = in.attribute();
    action.values = in.arguments("value");
    std::ranges::move(in.arguments("values"), std::back_inserter(action.values));
    forEachOf(in["url"], in.pathOf("url"), [&](const Json &url, const Path &at) {
        if (!url.is_string() || url == "")
            return;
        const auto filled = context.checked(context.variables.expandInUrl(url.get<std::string>()), at);
        if (auto urls = filled ? context.checked(expandRanges(*filled), at) : std::nullopt)
            std::ranges::move(*urls, std::back_inserter(action.urls));
    });
    if (in["form"].is_object()) {
        if (action.isLocal)
            in.error("form", Tr::tr("a \"form\" needs an address to be posted to"));
        action.form.emplace();
        for (const auto &[field, value] : in["form"].items())
            action.form->push_back(fieldOf(in, field, value, childPath(in.pathOf("form"), field)));
    }
    if (in["json"].is_structured())
        compileJson(in, action);
    action.submits = in.flag("submit");
    if (action.submits && StepRef(in.source).hasAny({key::url, key::value, key::values, key::attribute, key::json}))
        in.error("submit",
                 Tr::tr("\"submit\" takes its address and its body from the form, so it needs only a \"selector\""));
}

void compilePaginate(StepCompiler &in)
{
    Paginate &action = in.step.action.emplace<Paginate>();
    in.facts().leadsToNextPage = true;
    action.turn.turnsPage = true;
    if (in.flag("scroll")) {
        action.turn.kind = UserEvent::Kind::Scroll;
        in.context.browserNeeds.emplace_back(in.pathOf("scroll"), true);
    }
    action.parameter = in.text("param");
    if (in["step"].is_number_integer())
        action.increment = in["step"].get<uint32_t>();
    if (in.has("step") && (!in.has("param") || in.has("selector")))
        in.error("step", Tr::tr("\"step\" counts up a \"param\", in place of a \"selector\""));
    else if (in.has("param") && (in.flag("scroll") || !(in.has("step") || in.has("selector"))))
        in.error("param", Tr::tr("\"param\" needs a \"selector\" for its value, or a \"step\" to count by"));
    in.facts().searches |= !in.flag("scroll") && !in.has("param");
    if (in["max"].is_number_integer())
        action.mostPages = in["max"].get<uint32_t>();
    if (Json total = in["total"]; !total.is_null()) {
        if (total.is_object() && !total.contains("lang"))
            total["type"] = "xsd:integer";
        action.total.push_back(in.argument(total, in.pathOf("total")));
    }
}

void compileUserEvent(StepCompiler &in)
{
    UserEvent &event = in.step.action.emplace<UserEvent>();
    event.kind = UserEvent::Kind(in.choice("value"));
    if (in.text("value").empty())
        in.error(Tr::tr("user-event needs a \"value\", such as \"click\""));
    if (event.kind == UserEvent::Kind::Select && !in.has("text"))
        in.error(Tr::tr("\"select\" needs the \"text\" of an option"));
    event.text = in.expanded("text").value_or("");
    if (in.context.usesRemembered(event.text))
        in.error("text", Tr::tr("a remembered variable goes only into requests"));
    if (in.has("until")) {
        event.until = in.selector("until");
        event.untilText = describeSelector(in["until"]);
    }
    in.context.browserNeeds.emplace_back(in.path, true);
}

} // namespace

const Command &commands::callTemplate()
{
    using enum Key::Kind;
    static const SharedKeys shared;
    static const Command command(
        "call-template", Tr::tr("A link to follow"), Command::Reads::Links, Command::Gives::Nothing, compileCall,
        {Key{"name", TemplateName, Tr::tr("Template")}.shown(),
         shared.selector,
         {"attribute", Text, Tr::tr("Attribute")},
         shared.value.alsoSpelled("valueof"),
         {"values", Values, Tr::tr("Values"), Tr::tr("Commands that give addresses.")},
         {"url", Texts, Tr::tr("Address"), Tr::tr("{1..40} stands for each of those numbers.")},
         {"form", Form, Tr::tr("Form"), Tr::tr("Fields to post.")},
         {"submit", Flag, Tr::tr("Send its form"),
          Tr::tr("Each match sends its form: an option is chosen, and a button is pressed.")},
         {"json", Body, Tr::tr("JSON"), Tr::tr("A body to post. A command in it stands for its value.")},
         {"inline", Flag, Tr::tr("At once"), Tr::tr("Runs before the next step, every time, as a log-in must.")}});
    return command;
}

const Command &commands::paginate()
{
    using enum Key::Kind;
    static const SharedKeys shared;
    static const Command command(
        "paginate", Tr::tr("Steps on each page of a list"), Command::Reads::NextLink, Command::Gives::Nothing,
        compilePaginate,
        {shared.selector,
         {"param", Text, Tr::tr("Parameter"),
          Tr::tr("It takes the selector's value. page-{}.json names a part of the path, and /a/b a place in the posted "
                 "JSON.")},
         {"step", Count, Tr::tr("Count by"), Tr::tr("Adds this to the parameter, in place of a selector.")},
         Key{"max", Count, Tr::tr("Most pages")}.shown(),
         {"total", Value, Tr::tr("Stated total"),
          Tr::tr("Reads how many rows the site says there are. With fewer, the run is partial.")},
         {"scroll", Flag, Tr::tr("By scrolling")},
         shared.steps});
    return command;
}

const Command &commands::userEvent()
{
    using enum Key::Kind;
    static const SharedKeys shared;
    static const Command command(
        "user-event", Tr::tr("A click or typing"), Command::Reads::Target, Command::Gives::Nothing, compileUserEvent,
        {Key{"value", Choice, Tr::tr("Event")}.among({UserEvent::names.begin(), UserEvent::names.end()}).shown(),
         shared.selector,
         {"text", Text, Tr::tr("Text")},
         {"until", Selector, Tr::tr("Wait for")},
         shared.steps});
    return command;
}

} // namespace sowl
