#include "crawler/scenario/StepCompiler.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

Call::Field formField(StepCompiler &in, const std::string &name, const Json &value)
{
    const Path path = childPath(in.pathOf("form"), name);
    if (!value.is_string())
        return {name, {in.argument(value, path)}};
    const auto &spelling = value.get_ref<const std::string &>();
    return {name, {in.constant(in.context.checked(in.context.variables.expand(spelling), path), path)}, spelling};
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
            action.form->push_back(formField(in, field, value));
    }
}

void compilePaginate(StepCompiler &in)
{
    Paginate &action = in.step.action.emplace<Paginate>();
    in.facts().leadsToNextPage = true;
    action.turn.turnsPage = true;
    if (in.flag("scroll")) {
        action.turn.kind = UserEvent::Kind::Scroll;
        in.context.browserNeeds.emplace_back(in.pathOf("scroll"), true);
    } else if (!in.has("selector")) {
        in.context.error(in.path, Tr::tr("paginate needs a \"selector\" for the link to the next page"),
                         Problem::Kind::Unfinished);
        // Until the link is picked, the editor shows the steps at work on the first page.
        in.step.selector = *compileSelector(":not(*)");
    }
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
