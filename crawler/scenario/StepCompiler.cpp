#include "crawler/document/Text.h"
#include "crawler/scenario/CompileContext.h"
#include "crawler/scenario/Shapes.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/Dates.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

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

class StepCompiler
{
public:
    explicit StepCompiler(CompileContext &context) : m_context(context) {}

    Steps steps(const Json &owner, std::string_view key, const Path &path)
    {
        Steps result;
        forEachOf(member(owner, key), childPath(path, key), [&](const Json &entry, const Path &at) {
            if (entry.is_object())
                add(result, entry, at, false);
        });
        return result;
    }

    Steps start()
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
        if (!m_context.options.startUrl.empty()) {
            for (const char *key : {"value", "values", "selector", "attribute"})
                call.erase(key);
            call["url"] = m_context.options.startUrl;
        }
        if (!call.contains("url") && !call.contains("value") && !call.contains("values"))
            m_context.error(path, Tr::tr("the scenario has no start address: its \"call-template\" needs a \"url\""));
        Steps result;
        add(result, call, path, false);
        return result;
    }

private:
    Step newStep(Plan::Facts facts)
    {
        m_context.plan.facts.push_back(std::move(facts));
        return {uint32_t(m_context.plan.facts.size() - 1)};
    }

    Step constant(std::optional<std::string> text, const Path &path)
    {
        Step step = newStep({path, quote(text.value_or(""))});
        step.action = ValueOf{.isConstant = true, .text = std::move(text)};
        return step;
    }

    /// A disabled or faulty argument keeps its place, and gives no value.
    Step argument(const Json &source, const Path &path)
    {
        if (source.is_string())
            return constant(source.get<std::string>(), path);
        Steps result;
        if (givesValues(textOf(source, "command")))
            add(result, source, path, true);
        return result.empty() ? constant({}, path) : std::move(result.front());
    }

    Steps arguments(const Json &owner, std::string_view key, const Path &path)
    {
        Steps result;
        forEachOf(member(owner, key), childPath(path, key),
                  [&](const Json &entry, const Path &at) { result.push_back(argument(entry, at)); });
        return result;
    }

    void add(Steps &list, const Json &source, const Path &path, bool isArgument)
    {
        const Shape *shape = shapeOfCommand(source);
        if (!shape || flagOf(source, "disabled"))
            return;
        const std::string_view command = shape->name;
        const size_t earlierProblems = m_context.problems.size();

        Step step = newStep({path, describe(source), flagOf(source, "required"), source.contains("selector")});
        if (shape->find("selector"))
            step.selector = selector(source, "selector", path);
        step.span = shape->find("span") && flagOf(source, "span");
        if (shape->find("exec") && source.contains("exec"))
            refuse("exec", childPath(path, "exec"));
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
        else if (command != "narrow")
            refuse(command, childPath(path, "command"));

        const auto isOwnError = [&](const Problem &problem) {
            return problem.isError() && !isWithin(problem.path, path + "/steps")
                   && !isWithin(problem.path, path + "/else");
        };
        if (std::none_of(m_context.problems.begin() + ptrdiff_t(earlierProblems), m_context.problems.end(), isOwnError))
            list.push_back(std::move(step));
    }

    static QString describe(const Json &source)
    {
        QString text = toQt(textOf(source, "command"));
        for (const char *key : {"name", "typeof", "property"}) {
            if (member(source, key).is_string())
                text += u' ' + toQt(textOf(source, key));
        }
        QString place = describeSelector(member(source, "selector"));
        if (source.contains("attribute"))
            place += QLatin1String(" @") + toQt(textOf(source, "attribute"));
        return place.isEmpty() ? text : text + QLatin1String(" (%1)").arg(place.trimmed());
    }

    void refuse(std::string_view feature, const Path &path)
    {
        m_context.error(path, Tr::tr("this version cannot run %1").arg(quote(feature)));
    }

    Selector selector(const Json &source, std::string_view key, const Path &path)
    {
        return m_context.checked(compileSelector(member(source, key)), childPath(path, key)).value_or(Selector());
    }

    std::optional<Pattern> pattern(const Json &source, std::string_view key, const Path &path)
    {
        if (!member(source, key).is_string())
            return {};
        return m_context.checked(Pattern::compile(textOf(source, key)), childPath(path, key));
    }

    std::shared_ptr<const Locale> locale(const Json &source)
    {
        const std::string own = textOf(source, "locale");
        return Locale::named(own.empty() ? textOf(member(m_context.scenario, "settings"), "locale") : own);
    }

    void typing(Step &step, const Json &source, const Path &path, bool isArgument)
    {
        step.property = m_context.iri(source, "property", path);
        if (isArgument && !step.property.empty())
            m_context.warn(childPath(path, "property"),
                           Tr::tr("\"property\" has no effect on a command that is another's argument"));
        else if (!isArgument && !source.contains("property") && textOf(source, "command") != "condition")
            m_context.warn(path, Tr::tr("this step has no \"property\", so its values go nowhere"));

        step.typing.isIri = equalIgnoringCase(trimmed(textOf(source, "type")), "iri");
        if (!step.typing.isIri)
            step.typing.datatype = m_context.iri(source, "type", path);
        const std::string type = textOf(source, "type");
        if (const std::string_view name = xsd.nameOf(step.typing.datatype);
            !name.empty() && !contains(xsdNames(), name))
            m_context.error(childPath(path, "type"),
                            Tr::tr("unknown datatype %1").arg(quote(type)) + suggestion(name, xsdNames()));
        else if (contains(xsdNames(), type))
            m_context.warn(
                childPath(path, "type"),
                Tr::tr("%1 is a datatype under the base; did you mean \"xsd:%2\"?").arg(quote(type), toQt(type)));
        step.typing.language = m_context.languageTag(textOf(source, "lang"), childPath(path, "lang"));
        if (step.typing.datatype == rdf("langString")
            || (step.typing.datatype == xsd("string") && source.contains("lang")))
            step.typing.datatype.clear();
        else if (source.contains("lang") && source.contains("type"))
            m_context.error(childPath(path, "lang"), Tr::tr("a value has either a \"lang\" or a \"type\", not both"));

        if (const std::string name = textOf(source, "locale"); !name.empty() && !Locale::isKnown(name))
            m_context.error(childPath(path, "locale"),
                            Tr::tr("unknown locale %1; write it like cs or en-GB").arg(quote(name)));
        if (!step.typing.datatype.empty() || textOf(source, "command") != "value-of")
            step.typing.locale = locale(source);
    }

    OntoElem::About iriPattern(const Json &owner, const Step &step, std::string_view text, const Path &path)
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

    OntoElem ontoElem(const Step &step, const Json &source, const Path &path)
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
            if (!text.empty())
                action.about.push_back(iriPattern(source, step, text, at));
        });
        return action;
    }

    ValueOf valueOf(const Step &step, const Json &source, const Path &path)
    {
        const auto has = [&](const char *key) { return source.contains(key); };
        ValueOf action;
        action.isConstant = has("text") && !has("selector") && !has("attribute") && !has("value") && !has("exec");
        m_context.plan.facts[step.id].searches = !action.isConstant;
        action.attribute = attribute(source);
        action.value = arguments(source, "value", path);
        if (has("value") && has("attribute"))
            m_context.error(childPath(path, "value"), Tr::tr("\"value\" and \"attribute\" are two sources; keep one"));
        if (has("except"))
            action.except = selector(source, "except", path);
        const std::string content = textOf(source, "content");
        action.content = content == "lines"  ? ValueOf::Content::Lines
                         : content == "html" ? ValueOf::Content::Html
                                             : ValueOf::Content::Text;
        action.split = pattern(source, "split", path);
        action.regexp = pattern(source, "regexp", path);
        if (has("replace") && !has("regexp"))
            m_context.error(childPath(path, "replace"), Tr::tr("\"replace\" needs a \"regexp\""));
        if (action.regexp && has("replace"))
            action.replace = m_context
                                 .checked(parseReplacement(textOf(source, "replace"), action.regexp->groupCount()),
                                          childPath(path, "replace"))
                                 .value_or(action.replace);
        else if (action.regexp)
            action.replace = {{{}, std::min(action.regexp->groupCount(), 1)}};
        if (member(source, "map").is_object()) {
            action.map.emplace();
            for (const auto &[from, to] : source["map"].items())
                action.map->emplace(from, to.is_string() ? std::optional(to.get<std::string>()) : std::nullopt);
        }
        if (has("text"))
            action.text =
                m_context.checked(m_context.variables.expand(textOf(source, "text")), childPath(path, "text"));
        return action;
    }

    static std::string attribute(const Json &source)
    {
        const std::string name(trimmed(textOf(source, "attribute")));
        return name.substr(name.starts_with('@') ? 1 : 0);
    }

    Function function(const Step &step, const Json &source, const Path &path)
    {
        using enum Function::Name;
        struct Signature
        {
            Function::Name name;
            size_t least;
            size_t most;
        };
        static const std::map<std::string, Signature> signatures{{"conc", {Conc, 1, SIZE_MAX}},
                                                                 {"join", {Join, 2, SIZE_MAX}},
                                                                 {"parseDate", {ParseDate, 2, 2}},
                                                                 {"uuid", {Uuid, 0, 0}},
                                                                 {"currentUrl", {CurrentUrl, 0, 0}},
                                                                 {"getCurrentUrl", {CurrentUrl, 0, 0}},
                                                                 {"position", {Position, 0, 0}},
                                                                 {"header", {Header, 0, 0}},
                                                                 {"lower", {Lower, 1, 1}},
                                                                 {"upper", {Upper, 1, 1}},
                                                                 {"slug", {Slug, 1, 1}},
                                                                 {"urlEncode", {UrlEncode, 1, 1}}};
        const std::string name = textOf(source, "name");
        Function action{.params = arguments(source, "params", path)};
        if (name.empty())
            m_context.error(path, Tr::tr("this function has no \"name\""));
        if (!signatures.contains(name))
            return {};
        const Signature &signature = signatures.at(name);
        action.name = signature.name;
        m_context.plan.facts[step.id].searches = action.name == Header || action.name == Position;
        if (action.params.size() < signature.least || action.params.size() > signature.most) {
            m_context.error(childPath(path, "params"),
                            (signature.most == SIZE_MAX
                                 ? Tr::tr("%1 takes at least %n parameter(s)", nullptr, int(signature.least))
                                 : Tr::tr("%1 takes %n parameter(s)", nullptr, int(signature.least)))
                                .arg(quote(name)));
        } else if (const Json &format = valueAt(source, "/params/0"); action.name == ParseDate && format.is_string()) {
            if (const Failure failure = checkDateFormat(format.get<std::string>()))
                m_context.error(childPath(path, "params"), failure->message);
        }
        return action;
    }

    Condition condition(const Json &source, const Path &path)
    {
        const auto &tests = shapeNamed("condition").find("condition")->choices;
        Condition action;
        action.test = Condition::Test(std::ranges::find(tests, textOf(source, "condition")) - tests.begin());
        if (!source.contains("condition") || !source.contains("value"))
            m_context.error(path, Tr::tr("a condition needs a \"value\" and a \"condition\""));
        action.value = arguments(source, "value", path);
        action.param = textOf(source, "param");
        if (action.test == Condition::Test::Matches)
            action.pattern = m_context.checked(Pattern::compile(action.param), childPath(path, "param"));
        action.onTrue = arguments(source, "ontrue", path);
        action.onFalse = arguments(source, "onfalse", path);
        action.otherwise = steps(source, "else", path);
        return action;
    }

    Call call(const Json &source, const Path &path)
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

    Call::Field formField(const std::string &name, const Json &value, const Path &path)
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

    Paginate paginate(const Json &source, const Path &path)
    {
        if (flagOf(source, "scroll"))
            m_context.error(childPath(path, "scroll"),
                            Tr::tr("\"scroll\" needs the browser engine, which this version does not have"));
        else if (!source.contains("selector"))
            m_context.error(path, Tr::tr("paginate needs a \"selector\" for the link to the next page"));
        const Json &most = member(source, "max");
        return {most.is_number_integer() ? most.get<uint32_t>() : UINT32_MAX};
    }

    CompileContext &m_context;
};

} // namespace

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
