#include "crawler/scenario/StepCompiler.h"

#include "crawler/base/Strings.h"
#include "crawler/fingerprint/Fingerprint.h"
#include "crawler/scenario/ScriptNeeds.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/Locale.h"
#include "crawler/value/Ranges.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

Step newStep(Plan &plan, Plan::Facts facts)
{
    plan.facts.push_back(std::move(facts));
    return {uint32_t(plan.facts.size() - 1)};
}

QString describe(const StepRef &source)
{
    QString text = toQt(source.command().name);
    if (source.command() == commands::userEvent())
        text += u' ' + toQt(source.text(key::value));
    for (const StepKey key : {key::name, key::classes, key::property}) {
        if (source[key].is_string())
            text += u' ' + toQt(source.text(key));
    }
    QString place = describeSelector(source[key::selector]);
    if (source.has(key::attribute))
        place += QLatin1String(" @") + toQt(source.text(key::attribute));
    return place.isEmpty() ? text : text + QLatin1String(" (%1)").arg(place.trimmed());
}

Steps stepsUnder(CompileContext &context, const Json &owner, std::string_view key, const Path &path)
{
    Steps steps;
    forEachOf(member(owner, key), childPath(path, key),
              [&](const Json &entry, const Path &at) { StepCompiler::add(context, steps, entry, at, false); });
    return steps;
}

void compileStart(CompileContext &context)
{
    const Path path = "/call-template";
    Json call = member(context.scenario, "call-template");
    if (!call.is_object())
        return context.error(path, Tr::tr("the scenario has no \"call-template\" to start with"));
    call["command"] = commands::callTemplate().name;
    call.erase("inline");
    call.erase("disabled");
    const CompileOptions &options = context.options;
    if (!options.startUrl.empty() || options.isExtractor) {
        for (const char *key : {"value", "values", "selector", "attribute"})
            call.erase(key);
        call["url"] = options.isExtractor ? "about:blank" : options.startUrl;
    }
    if (!StepRef(call).hasAny({key::url, key::value, key::values}))
        context.error(path, Tr::tr("the scenario has no start address: its \"call-template\" needs a \"url\""),
                      Problem::Kind::Unfinished);
    Steps &start = context.plan.start;
    StepCompiler::add(context, start, call, path, false);
    if (!start.empty() && !options.startUrls.empty())
        std::get<Call>(start.front().action).urls = options.startUrls;
}

} // namespace

StepCompiler::StepCompiler(CompileContext &context, const Json &source, Path path)
    : context(context), source(source), path(std::move(path)), m_command(commandOf(source))
{
    step =
        newStep(context.plan, {this->path, describe(StepRef(source)), flag("required"), source.contains("selector")});
}

void StepCompiler::add(CompileContext &context, Steps &list, const Json &source, const Path &path, bool isArgument)
{
    const Command &command = commandOf(source);
    if (!command.isKnown() || flagOf(source, "disabled"))
        return;
    const auto earlierProblems = ptrdiff_t(context.problems.size());
    StepCompiler compiler(context, source, path);
    Step &step = compiler.step;
    if (command.find("selector"))
        step.selector = compiler.selector("selector");
    if (command.find("fingerprint") && compiler.has("fingerprint") && compiler.has("selector"))
        compiler.facts().fingerprint = std::make_shared<Fingerprint>(Fingerprint::read(source));
    step.span = command.find("span") && compiler.flag("span");
    if (command.holdsSteps())
        step.steps = stepsUnder(context, source, "steps", path);
    if (command.givesValues())
        compiler.compileTyping(isArgument);
    compiler.facts().looksOutside = !step.selector.reach().staysInside;
    command.compile(compiler);
    if (command.find("else"))
        step.otherwise = stepsUnder(context, source, "else", path);

    const auto isOwnFault = [&](const Problem &problem) {
        return problem.isError() && problem.kind != Problem::Kind::Unfinished
               && !isWithin(problem.path, path + "/steps") && !isWithin(problem.path, path + "/else");
    };
    const bool isFaulty = std::any_of(context.problems.begin() + earlierProblems, context.problems.end(), isOwnFault);
    (isFaulty ? context.plan.faultySteps : list).push_back(std::move(step));
}

const Json &StepCompiler::operator[](std::string_view key) const
{
    assert(m_command.find(key));
    return member(source, key);
}

std::string StepCompiler::text(std::string_view key) const
{
    assert(m_command.find(key));
    return textOf(source, key);
}

size_t StepCompiler::choice(std::string_view key) const
{
    const std::string chosen = text(key);
    const auto &choices = m_command.find(key)->choices;
    return contains(choices, chosen) ? size_t(std::ranges::find(choices, chosen) - choices.begin()) : 0;
}

Step StepCompiler::constant(std::optional<std::string> text, const Path &at)
{
    Step made = newStep(context.plan, {at, quote(text.value_or(""))});
    made.action = ValueOf{.isConstant = true, .text = std::move(text)};
    return made;
}

Step StepCompiler::argument(const Json &command, const Path &at)
{
    if (command.is_string())
        return constant(command.get<std::string>(), at);
    Steps result;
    if (commandOf(command).givesValues())
        add(context, result, command, at, true);
    return result.empty() ? constant({}, at) : std::move(result.front());
}

Steps StepCompiler::arguments(std::string_view key)
{
    Steps result;
    forEachOf((*this)[key], pathOf(key),
              [&](const Json &entry, const Path &at) { result.push_back(argument(entry, at)); });
    return result;
}

Selector StepCompiler::selector(std::string_view key)
{
    return context.checked(compileSelector((*this)[key]), pathOf(key)).value_or(Selector());
}

std::optional<Pattern> StepCompiler::pattern(std::string_view key)
{
    return context.checked(Pattern::compile(text(key), context.options.patternTime), pathOf(key));
}

std::optional<std::string> StepCompiler::expanded(std::string_view key)
{
    return context.checked(context.variables.expand(text(key)), pathOf(key));
}

std::string StepCompiler::attribute() const
{
    const std::string name(trimmed(text("attribute")));
    return name.substr(name.starts_with('@') ? 1 : 0);
}

std::optional<Script> StepCompiler::script(bool choosesElements)
{
    const std::string body = text("exec");
    if (body.empty())
        return {};
    if (context.options.refusesScripts)
        error("exec", Tr::tr("the scenario holds a script (\"exec\"), and scripts are not allowed"));
    else if (isWithin(path, "/call-template"))
        error("exec", Tr::tr("a script cannot give the start address"));
    context.plan.hasScripts = true;
    const ScriptNeeds needs = choosesElements ? ScriptNeeds::Page : needsOfScript(body);
    if (needs != ScriptNeeds::Value)
        context.browserNeeds.emplace_back(pathOf("exec"), needs == ScriptNeeds::Page);
    return Script{body, needs != ScriptNeeds::Value};
}

void StepCompiler::checkIri(std::string_view text, const Path &at)
{
    if (isFullIri(trimmed(text)))
        context.expand(text, at);
}

void StepCompiler::compileTyping(bool isArgument)
{
    step.property = context.iri(source, "property", path);
    const bool remembers = m_command.find("remember") && has("remember");
    if (isArgument && remembers)
        error("remember", Tr::tr("only a step can \"remember\", and this is another command's argument"));
    if (isArgument && !step.property.empty())
        warn("property", Tr::tr("\"property\" has no effect on a command that is another's argument"));
    else if (!isArgument && !has("property") && !remembers && m_command.onlyGivesValues())
        context.warn(path, Tr::tr("this step has no \"property\", so its values go nowhere"));

    Typing &typing = step.typing;
    typing.isIri = StepRef(source).givesIris();
    if (!typing.isIri)
        typing.datatype = context.iri(source, "type", path);
    const std::string type = text("type");
    if (const std::string_view name = xsd.nameOf(typing.datatype); !name.empty() && !contains(xsdNames(), name))
        error("type", Tr::tr("unknown datatype %1").arg(quote(type)) + suggestion(name, xsdNames()));
    else if (contains(xsdNames(), type))
        warn("type", Tr::tr("%1 is a datatype under the base; did you mean \"xsd:%2\"?").arg(quote(type), toQt(type)));
    typing.language = context.languageTag(text("lang"), pathOf("lang"));
    if (typing.datatype == rdf("langString") || (typing.datatype == xsd("string") && has("lang")))
        typing.datatype.clear();
    else if (has("lang") && has("type"))
        error("lang", Tr::tr("a value has either a \"lang\" or a \"type\", not both"));

    if (m_command.find("range") && has("range")) {
        typing.rangeEnd = Typing::RangeEnd(choice("range"));
        if (!hasRanges(typing.datatype))
            error("range", Tr::tr("\"range\" needs the \"type\" of a number, a date or a time"));
    }

    const std::string locale = text("locale");
    context.checkLocale(locale, pathOf("locale"));
    typing.locale = Locale::named(locale.empty() ? textOf(member(context.scenario, "settings"), "locale") : locale);
}

void compileSteps(CompileContext &context)
{
    compileStart(context);
    size_t index = 0;
    forEachOf(member(context.scenario, "templates"), "/templates", [&](const Json &entry, const Path &path) {
        context.plan.templates[index++].steps = stepsUnder(context, entry, "steps", path);
    });
}

} // namespace sowl
