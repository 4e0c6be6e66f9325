#include "crawler/scenario/StepCompiler.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Fingerprint.h"
#include "crawler/scenario/ScriptNeeds.h"
#include "crawler/scenario/Shapes.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {

Steps StepCompiler::steps(const Json &owner, std::string_view key, const Path &path)
{
    Steps result;
    forEachOf(member(owner, key), childPath(path, key), [&](const Json &entry, const Path &at) {
        if (entry.is_object())
            add(result, entry, at, false);
    });
    return result;
}

Steps StepCompiler::start()
{
    const Path path = "/call-template";
    Json call = member(m_context.scenario, "call-template");
    if (!call.is_object()) {
        m_context.error(path, Tr::tr("the scenario has no \"call-template\" to start with"));
        return {};
    }
    call["command"] = "call-template";
    call.erase("inline");
    call.erase("disabled");
    const CompileOptions &options = m_context.options;
    if (!options.startUrl.empty() || options.isExtractor) {
        for (const char *key : {"value", "values", "selector", "attribute"})
            call.erase(key);
        call["url"] = options.isExtractor ? "about:blank" : options.startUrl;
    }
    if (!call.contains("url") && !call.contains("value") && !call.contains("values"))
        m_context.error(path, Tr::tr("the scenario has no start address: its \"call-template\" needs a \"url\""));
    Steps result;
    add(result, call, path, false);
    if (!result.empty() && !options.startUrls.empty())
        std::get<Call>(result.front().action).urls = options.startUrls;
    return result;
}

Step StepCompiler::newStep(Plan::Facts facts)
{
    m_context.plan.facts.push_back(std::move(facts));
    return {uint32_t(m_context.plan.facts.size() - 1)};
}

Step StepCompiler::constant(std::optional<std::string> text, const Path &path)
{
    Step step = newStep({path, quote(text.value_or(""))});
    step.action = ValueOf{.isConstant = true, .text = std::move(text)};
    return step;
}

Step StepCompiler::argument(const Json &source, const Path &path)
{
    if (source.is_string())
        return constant(source.get<std::string>(), path);
    Steps result;
    if (givesValues(textOf(source, "command")))
        add(result, source, path, true);
    return result.empty() ? constant({}, path) : std::move(result.front());
}

Steps StepCompiler::arguments(const Json &owner, std::string_view key, const Path &path)
{
    Steps result;
    forEachOf(member(owner, key), childPath(path, key),
              [&](const Json &entry, const Path &at) { result.push_back(argument(entry, at)); });
    return result;
}

void StepCompiler::add(Steps &list, const Json &source, const Path &path, bool isArgument)
{
    const Shape *shape = shapeOfCommand(source);
    if (!shape || flagOf(source, "disabled"))
        return;
    const std::string_view command = shape->name;
    const size_t earlierProblems = m_context.problems.size();

    Step step = newStep({path, describe(source), flagOf(source, "required"), source.contains("selector")});
    if (shape->find("selector"))
        step.selector = selector(source, "selector", path);
    if (shape->find("fingerprint") && source.contains("fingerprint") && source.contains("selector"))
        m_context.plan.facts[step.id].fingerprint = std::make_shared<Fingerprint>(Fingerprint::read(source));
    m_context.plan.facts[step.id].leadsToNextPage = command == "paginate";
    step.span = shape->find("span") && flagOf(source, "span");
    if (shape->find("steps"))
        step.steps = steps(source, "steps", path);

    if (givesValues(command))
        typing(step, source, path, isArgument);
    if (command == "onto-elem")
        step.action = ontoElem(step, source, path);
    else if (command == "value-of")
        step.action = valueOf(step, source, path);
    else if (command == "function")
        step.action = function(step, source, path);
    else if (command == "condition")
        step.action = condition(source, path);
    else if (command == "call-template")
        step.action = call(source, path);
    else if (command == "paginate")
        step.action = paginate(source, path);
    else if (command == "user-event")
        step.action = userEvent(source, path);
    else if (command == "narrow")
        step.action = Narrow{script(source, path, true)};
    else
        step.action = harvest(step, source, path);

    const auto isOwnError = [&](const Problem &problem) {
        return problem.isError() && !isWithin(problem.path, path + "/steps") && !isWithin(problem.path, path + "/else");
    };
    if (std::none_of(m_context.problems.begin() + ptrdiff_t(earlierProblems), m_context.problems.end(), isOwnError))
        list.push_back(std::move(step));
}

QString StepCompiler::describe(const Json &source)
{
    QString text = toQt(textOf(source, "command"));
    if (text == u"user-event")
        text += u' ' + toQt(textOf(source, "value"));
    for (const char *key : {"name", "typeof", "property"}) {
        if (member(source, key).is_string())
            text += u' ' + toQt(textOf(source, key));
    }
    QString place = describeSelector(member(source, "selector"));
    if (source.contains("attribute"))
        place += QLatin1String(" @") + toQt(textOf(source, "attribute"));
    return place.isEmpty() ? text : text + QLatin1String(" (%1)").arg(place.trimmed());
}

Selector StepCompiler::selector(const Json &source, std::string_view key, const Path &path)
{
    return m_context.checked(compileSelector(member(source, key)), childPath(path, key)).value_or(Selector());
}

std::string StepCompiler::attribute(const Json &source)
{
    const std::string name(trimmed(textOf(source, "attribute")));
    return name.substr(name.starts_with('@') ? 1 : 0);
}

OntoElem::About StepCompiler::iriPattern(const Json &owner, const Step &step, std::string_view text, const Path &path)
{
    OntoElem::About about;
    about.extendsEnclosing = text.starts_with("{..}");
    text.remove_prefix(about.extendsEnclosing ? 4 : 0);
    for (size_t start = 0; (start = text.find('{')) != text.npos;) {
        const size_t end = text.find('}', start);
        if (end == text.npos) {
            m_context.error(path, Tr::tr("a { in the IRI pattern is not closed"));
            break;
        }
        const std::string_view name = text.substr(start + 1, end - start - 1);
        const auto property = m_context.checked(m_context.terms.expand(name), path);
        const auto assignsIt = [&](const Json &child) {
            const auto assigned = m_context.terms.expand(textOf(child, "property"));
            return assigned && *assigned == property && !flagOf(child, "disabled");
        };
        const Json &children = member(owner, "steps");
        if (property && std::none_of(children.begin(), children.end(), assignsIt))
            m_context.error(
                path,
                Tr::tr("the IRI pattern names %1, which no step directly under this one assigns").arg(quote(name)));
        about.pattern.push_back({std::string(text.substr(0, start)), int(about.fillers.size())});
        about.fillers.emplace_back();
        for (const Step &child : step.steps) {
            if (child.property == property)
                about.fillers.back().push_back(child.id);
        }
        text.remove_prefix(end + 1);
    }
    about.pattern.push_back({std::string(text)});
    return about;
}

OntoElem StepCompiler::ontoElem(const Step &step, const Json &source, const Path &path)
{
    OntoElem action{m_context.iris(source, "typeof", path), m_context.iri(source, "rel", path),
                    m_context.iri(source, "rev", path)};
    action.hasSteps = !member(source, "steps").empty();
    forEachOf(member(source, "about"), childPath(path, "about"), [&](const Json &entry, const Path &at) {
        if (!entry.is_string()) {
            action.about.emplace_back().command.push_back(argument(entry, at));
            return;
        }
        const std::string text(trimmed(entry.get_ref<const std::string &>()));
        // The head of a pattern is the user's own spelling, so a slip in its prefix can be told from page text.
        if (!isFullIri(text) && contains(text.substr(0, text.find_first_of("{/#?")), ':'))
            m_context.checked(m_context.terms.expand(text), at);
        else if (!contains(originOf(text), '{'))
            checkIri(text, at);
        if (!text.empty())
            action.about.push_back(iriPattern(source, step, text, at));
    });
    return action;
}

Call StepCompiler::call(const Json &source, const Path &path)
{
    const auto has = [&](const char *key) { return source.contains(key); };
    const std::string name = textOf(source, "name");
    std::vector<std::string_view> names;
    for (const Template &candidate : m_context.plan.templates)
        names.push_back(candidate.name);
    Call action;
    action.target = size_t(std::ranges::find(names, name) - names.begin());
    if (action.target == names.size())
        m_context.error(childPath(path, "name"),
                        Tr::tr("unknown template %1").arg(quote(name)) + suggestion(name, names));
    action.readsSelector = has("selector") || has("attribute");
    action.isLocal = !action.readsSelector && !has("value") && !has("values") && !has("url");
    action.isInline = flagOf(source, "inline");
    if (action.isInline && !action.isLocal && m_context.options.isExtractor)
        m_context.error(childPath(path, "inline"),
                        Tr::tr("an extractor has no session of its own, so it cannot call inline"));
    action.attribute = attribute(source);
    action.values = arguments(source, "value", path);
    std::ranges::move(arguments(source, "values", path), std::back_inserter(action.values));
    forEachOf(member(source, "url"), childPath(path, "url"), [&](const Json &url, const Path &at) {
        if (!url.is_string() || url == "")
            return;
        const auto filled = m_context.checked(m_context.variables.expandInUrl(url.get<std::string>()), at);
        if (auto urls = filled ? m_context.checked(expandRanges(*filled), at) : std::nullopt)
            std::ranges::move(*urls, std::back_inserter(action.urls));
    });
    if (member(source, "form").is_object()) {
        if (action.isLocal)
            m_context.error(childPath(path, "form"), Tr::tr("a \"form\" needs an address to be posted to"));
        action.form.emplace();
        for (const auto &[field, value] : source["form"].items())
            action.form->push_back(formField(field, value, childPath(childPath(path, "form"), field)));
    }
    return action;
}

Call::Field StepCompiler::formField(const std::string &name, const Json &value, const Path &path)
{
    Call::Field field{name};
    if (value.is_string()) {
        field.spelling = value.get<std::string>();
        field.value.push_back(constant(m_context.checked(m_context.variables.expand(*field.spelling), path), path));
    } else {
        field.value.push_back(argument(value, path));
    }
    return field;
}

Paginate StepCompiler::paginate(const Json &source, const Path &path)
{
    const bool scrolls = flagOf(source, "scroll");
    if (scrolls)
        m_context.browserNeeds.emplace_back(childPath(path, "scroll"), true);
    else if (!source.contains("selector"))
        m_context.error(path, Tr::tr("paginate needs a \"selector\" for the link to the next page"));
    const Json &most = member(source, "max");
    Paginate action{most.is_number_integer() ? most.get<uint32_t>() : UINT32_MAX,
                    {scrolls ? UserEvent::Kind::Scroll : UserEvent::Kind::Click}};
    if (Json total = member(source, "total"); !total.is_null()) {
        if (total.is_object() && !total.contains("lang"))
            total["type"] = "xsd:integer";
        action.total.push_back(argument(total, childPath(path, "total")));
    }
    return action;
}

UserEvent StepCompiler::userEvent(const Json &source, const Path &path)
{
    const std::string name = textOf(source, "value");
    UserEvent event{UserEvent::Kind(std::ranges::find(UserEvent::names, name) - UserEvent::names.begin())};
    if (name.empty())
        m_context.error(path, Tr::tr("user-event needs a \"value\", such as \"click\""));
    if (name == "select" && !source.contains("text"))
        m_context.error(path, Tr::tr("\"select\" needs the \"text\" of an option"));
    event.text =
        m_context.checked(m_context.variables.expand(textOf(source, "text")), childPath(path, "text")).value_or("");
    if (source.contains("until")) {
        event.until = selector(source, "until", path);
        event.untilText = describeSelector(source["until"]);
    }
    m_context.browserNeeds.emplace_back(path, true);
    return event;
}

std::optional<Script> StepCompiler::script(const Json &source, const Path &path, bool choosesElements)
{
    const std::string body = textOf(source, "exec");
    const Path at = childPath(path, "exec");
    if (body.empty())
        return {};
    if (m_context.options.refusesScripts)
        m_context.error(at, Tr::tr("the scenario holds a script (\"exec\"), and scripts are not allowed"));
    else if (isWithin(path, "/call-template"))
        m_context.error(at, Tr::tr("a script cannot give the start address"));
    m_context.plan.hasScripts = true;
    const ScriptNeeds needs = choosesElements ? ScriptNeeds::Page : needsOfScript(body);
    if (needs != ScriptNeeds::Value)
        m_context.browserNeeds.emplace_back(at, needs == ScriptNeeds::Page);
    return Script{body, needs != ScriptNeeds::Value};
}

void compileSteps(CompileContext &context)
{
    StepCompiler compiler(context);
    context.plan.start = compiler.start();
    size_t index = 0;
    forEachOf(member(context.scenario, "templates"), "/templates", [&](const Json &entry, const Path &path) {
        context.plan.templates[index++].steps = compiler.steps(entry, "steps", path);
    });
}

} // namespace sowl
