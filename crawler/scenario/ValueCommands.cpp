#include "crawler/extract/Functions.h"
#include "crawler/lookup/LookUp.h"
#include "crawler/scenario/StepCompiler.h"
#include "crawler/value/DateFormats.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

/// Cuts `replace` at `$1` and `{0}`.
Result<std::vector<TextPart>> parseReplacement(std::string_view text, int groupCount)
{
    std::vector<TextPart> parts(1);
    for (size_t at = 0; at < text.size(); ++at) {
        size_t end = at + 1;
        int group = 0;
        // As in Java, `$10` is group 1 and a zero when there is no tenth group.
        while (end < text.size() && end < at + 4 && isDigit(text[end])
               && (text[at] == '{' || end == at + 1 || group * 10 + text[end] - '0' <= groupCount))
            group = group * 10 + text[end++] - '0';
        const bool inBraces = text[at] == '{' && text.substr(end).starts_with('}');
        if (end > at + 1 && (text[at] == '$' || inBraces)) {
            group += inBraces ? 1 : 0;
            end += inBraces ? 1 : 0;
            if (group > groupCount)
                return Error{Tr::tr("%1 in \"replace\" names a group that the pattern does not have")
                                 .arg(quote(text.substr(at, end - at)))};
            parts.back().hole = group;
            parts.emplace_back();
            at = end - 1;
        } else {
            if (text.substr(at).starts_with("\\$") || text.substr(at).starts_with("\\{"))
                ++at;
            parts.back().text += text[at];
        }
    }
    return parts;
}

void compileRegexp(StepCompiler &in, ValueOf &action)
{
    if (in["regexp"].is_string())
        action.regexp = in.pattern("regexp");
    if (in.has("replace") && !in.has("regexp"))
        in.error("replace", Tr::tr("\"replace\" needs a \"regexp\""));
    if (!action.regexp)
        return;
    const int groups = action.regexp->groupCount();
    if (!in.has("replace"))
        action.replace = {{{}, std::min(groups, 1)}};
    else if (auto parts = in.context.checked(parseReplacement(in.text("replace"), groups), in.pathOf("replace")))
        action.replace = std::move(*parts);
}

void compileLookUp(StepCompiler &in, ValueOf &action)
{
    const std::string name = in.text("lookup");
    if (name.empty())
        return;
    const auto &all = in.context.plan.lookUps;
    if (const auto found = std::ranges::find(all, name, &LookUp::name); found != all.end()) {
        // One that was not read lets its values pass, in a plan that is never run.
        action.lookUp = (*found)->isUsable() ? *found : nullptr;
        in.step.typing.isIri |= (*found)->givesIris && in.has("property") && !in.has("type") && !in.has("lang");
    } else {
        in.error("lookup", Tr::tr("there is no look-up %1").arg(quote(name))
                               + suggestion(name, transformed<std::vector<std::string_view>>(all, &LookUp::name)));
    }
}

void compileValueOf(StepCompiler &in)
{
    ValueOf &action = in.step.action.emplace<ValueOf>();
    action.isConstant = StepRef(in.source).isConstant();
    in.facts().searches = !action.isConstant;
    for (const char *stage : {"except", "content", "line", "split", "regexp", "map", "lookup"}) {
        if (action.isConstant && in.has(stage))
            in.warn(
                stage,
                Tr::tr("this step is a constant, so %1 has no effect; give it the selector \".\" to read the element")
                    .arg(quote(stage)));
    }
    action.attribute = in.attribute();
    action.value = in.arguments("value");
    if (in.has("value") && in.has("attribute"))
        in.error("value", Tr::tr("\"value\" and \"attribute\" are two sources; keep one"));
    if (in.has("except")) {
        action.except = in.selector("except");
        in.facts().looksOutside |= !action.except->reach().staysInside;
    }
    action.content = ValueOf::Content(in.choice("content"));
    if (in["line"].is_number_integer()) {
        action.line = in["line"].get<uint32_t>();
        if (in.has("attribute") || in.has("value") || !isOneOf(in.text("content"), {"", "text", "lines"}))
            in.error("line",
                     Tr::tr("\"line\" takes a line of the text that is shown, and this step reads something else"));
    }
    action.exec = in.script(false);
    if (in["split"].is_string())
        action.split = in.pattern("split");
    compileRegexp(in, action);
    if (in["map"].is_object()) {
        action.map.emplace();
        for (const auto &[from, to] : in["map"].items())
            action.map->emplace(from, to.is_string() ? std::optional(to.get<std::string>()) : std::nullopt);
    }
    compileLookUp(in, action);
    action.remembered = in.text("remember");
    if (percentEncode(action.remembered) != action.remembered || contains(action.remembered, '~'))
        in.error("remember", Tr::tr("the name of a remembered variable has only the letters a to z, digits and -._"));
    if (in.has("remember") && in.has("property"))
        in.error("remember", Tr::tr("a remembered value is a secret, so it cannot have a \"property\""));
    if (in.has("text"))
        action.text = in.expanded("text");
    if (in.step.typing.isIri && action.text && in.context.variables.lacking().empty())
        in.checkIri(*action.text, in.pathOf("text"));
    if (in.step.typing.isIri && action.map) {
        for (const auto &[from, to] : *action.map)
            in.checkIri(to.value_or(""), childPath(in.pathOf("map"), from));
    }
}

struct Signature
{
    std::string_view spelling;
    Function name;
    size_t least = 0;
    size_t most = least;
};

using enum Function;
constexpr Signature signatures[] = {{"conc", Conc, 1, SIZE_MAX}, {"join", Join, 2, SIZE_MAX},
                                    {"parseDate", ParseDate, 2}, {"uuid", Uuid},
                                    {"currentUrl", CurrentUrl},  {"getCurrentUrl", CurrentUrl},
                                    {"position", Position},      {"header", Header},
                                    {"lower", Lower, 1},         {"upper", Upper, 1},
                                    {"slug", Slug, 1},           {"urlEncode", UrlEncode, 1}};

void checkParameters(StepCompiler &in, const Signature &signature, size_t count)
{
    if (count < signature.least || count > signature.most) {
        const int least = int(signature.least);
        const QString message = signature.most == SIZE_MAX ? Tr::tr("%1 takes at least %n parameter(s)", nullptr, least)
                                                           : Tr::tr("%1 takes %n parameter(s)", nullptr, least);
        in.error("params", message.arg(quote(signature.spelling)));
    } else if (const Json &format = valueAt(in.source, "/params/0");
               signature.name == ParseDate && format.is_string()) {
        if (const Failure failure = checkDateFormat(format.get<std::string>()))
            in.error("params", failure->message);
    }
}

void compileFunction(StepCompiler &in)
{
    Steps params = in.arguments("params");
    if (in.text("name").empty())
        in.error(Tr::tr("this function has no \"name\""));
    if (const Signature &signature = signatures[in.choice("name")]; signature.spelling == in.text("name")) {
        checkParameters(in, signature, params.size());
        in.facts().searches = signature.name == Header || signature.name == Position;
        in.facts().usesPosition = signature.name == Position;
        in.step.action = Computation{std::bind_front(callFunction, signature.name, std::move(params))};
    } else {
        in.step.action = Computation{std::bind_front(callFunction, Conc, Steps())};
    }
}

void compileCondition(StepCompiler &in)
{
    Condition &action = in.step.action.emplace<Condition>();
    action.test = Condition::Test(in.choice("condition"));
    if (!in.has("condition") || !in.has("value"))
        in.error(Tr::tr("a condition needs a \"value\" and a \"condition\""));
    action.value = in.arguments("value");
    action.param = in.text("param");
    if (action.test == Condition::Test::Matches)
        action.pattern = in.pattern("param");
    action.onTrue = in.arguments("ontrue");
    action.onFalse = in.arguments("onfalse");
}

Key rangeKey()
{
    return Key{"range", Key::Kind::Choice, Tr::tr("End of a range"),
               Tr::tr("Takes the start or the end of a range such as 3–5 May 2024.")}
        .among({Typing::rangeEndNames.begin(), Typing::rangeEndNames.end()});
}

} // namespace

const Command &commands::valueOf()
{
    using enum Key::Kind;
    static const SharedKeys shared;
    static const Command command(
        "value-of", Tr::tr("A value from the page"), Command::Reads::Value, Command::Gives::Values, compileValueOf,
        {shared.property.shown(),
         shared.selector,
         Key{"attribute", Text, Tr::tr("Attribute"), Tr::tr("Leave it empty for the element's text.")}.shown(),
         shared.value,
         {"except", Selector, Tr::tr("Leave out"), Tr::tr("Parts of the element to skip. Alt-click them in the page.")},
         Key{"content", Choice, Tr::tr("Content"),
             Tr::tr("The text that is shown, all text with its hidden parts, one value for each line, or the markup.")}
             .among({ValueOf::contentNames.begin(), ValueOf::contentNames.end()}),
         {"line", Count, Tr::tr("Line"), Tr::tr("Reads only the line with this number. Empty lines do not count.")},
         shared.exec,
         {"split", Text, Tr::tr("Split at"), Tr::tr("A pattern that cuts the value into several.")},
         {"regexp", Text, Tr::tr("Pattern"), Tr::tr("Keeps the first group, else the whole match.")},
         {"replace", Text, Tr::tr("Replacement"), Tr::tr("$1 stands for the pattern's first group.")},
         {"map", ValueMap, Tr::tr("Map"), Tr::tr("Turns values into others; * catches the rest.")},
         {"lookup", Text, Tr::tr("Look up in"),
          Tr::tr("Drop a table, a code list or a service's address on the step.")},
         {"text", Text, Tr::tr("Constant or default"), Tr::tr("The value when the page gives none.")},
         shared.type.shown(),
         rangeKey(),
         shared.lang,
         shared.locale,
         {"remember", Text, Tr::tr("Remember as"),
          Tr::tr("A variable that keeps the first value, such as a token, for later requests.")}});
    return command;
}

const Command &commands::function()
{
    using enum Key::Kind;
    static const SharedKeys shared;
    static const Command command = [] {
        Key name = Key{"name", Choice, Tr::tr("Function")}.shown().alsoSpelled("value");
        std::ranges::transform(signatures, std::back_inserter(name.choices), &Signature::spelling);
        return Command("function", Tr::tr("A computed value"), Command::Reads::Arguments, Command::Gives::Values,
                       compileFunction,
                       {shared.property.shown(), name, Key{"params", Values, Tr::tr("Parameters")}.shown(), shared.type,
                        rangeKey(), shared.lang, shared.locale});
    }();
    return command;
}

const Command &commands::condition()
{
    using enum Key::Kind;
    static const SharedKeys shared;
    static const Command command(
        "condition", Tr::tr("A test"), Command::Reads::Arguments, Command::Gives::Values, compileCondition,
        {Key{"value", Value, Tr::tr("Tested value")}.shown(),
         Key{"condition", Choice, Tr::tr("Test")}.among({Condition::names.begin(), Condition::names.end()}).shown(),
         Key{"param", Param, Tr::tr("Against")}.shown(),
         {"ontrue", Value, Tr::tr("Value if true")},
         {"onfalse", Value, Tr::tr("Value if false")},
         shared.property,
         shared.type,
         shared.lang,
         shared.locale,
         shared.steps,
         {"else", Steps}});
    return command;
}

} // namespace sowl
