#include "crawler/document/Text.h"
#include "crawler/scenario/Shapes.h"
#include "crawler/scenario/StepCompiler.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/DateFormats.h"
#include "crawler/value/Locale.h"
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

} // namespace

void StepCompiler::typing(Step &step, const Json &source, const Path &path, bool isArgument)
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
    if (const std::string_view name = xsd.nameOf(step.typing.datatype); !name.empty() && !contains(xsdNames(), name))
        m_context.error(childPath(path, "type"),
                        Tr::tr("unknown datatype %1").arg(quote(type)) + suggestion(name, xsdNames()));
    else if (contains(xsdNames(), type))
        m_context.warn(
            childPath(path, "type"),
            Tr::tr("%1 is a datatype under the base; did you mean \"xsd:%2\"?").arg(quote(type), toQt(type)));
    step.typing.language = m_context.languageTag(textOf(source, "lang"), childPath(path, "lang"));
    if (step.typing.datatype == rdf("langString") || (step.typing.datatype == xsd("string") && source.contains("lang")))
        step.typing.datatype.clear();
    else if (source.contains("lang") && source.contains("type"))
        m_context.error(childPath(path, "lang"), Tr::tr("a value has either a \"lang\" or a \"type\", not both"));

    if (const std::string name = textOf(source, "locale"); !name.empty() && !Locale::isKnown(name))
        m_context.error(childPath(path, "locale"),
                        Tr::tr("unknown locale %1; write it like cs or en-GB").arg(quote(name)));
    step.typing.locale = locale(source);
}

/// Other text is resolved against a page, so only a run can tell.
void StepCompiler::checkIri(std::string_view text, const Path &path)
{
    if (isFullIri(trimmed(text)))
        m_context.checked(m_context.terms.expand(text), path);
}

std::shared_ptr<const Locale> StepCompiler::locale(const Json &source)
{
    const std::string own = textOf(source, "locale");
    return Locale::named(own.empty() ? textOf(member(m_context.scenario, "settings"), "locale") : own);
}

std::optional<Pattern> StepCompiler::pattern(const Json &source, std::string_view key, const Path &path)
{
    if (!member(source, key).is_string())
        return {};
    return m_context.checked(Pattern::compile(textOf(source, key), m_context.options.patternTime),
                             childPath(path, key));
}

ValueOf StepCompiler::valueOf(const Step &step, const Json &source, const Path &path)
{
    const auto has = [&](const char *key) { return source.contains(key); };
    ValueOf action;
    action.isConstant = has("text") && !has("selector") && !has("attribute") && !has("value") && !has("exec");
    m_context.plan.facts[step.id].searches = !action.isConstant;
    for (const char *stage : {"except", "content", "split", "regexp", "map"}) {
        if (action.isConstant && has(stage))
            m_context.warn(
                childPath(path, stage),
                Tr::tr("this step is a constant, so %1 has no effect; give it the selector \".\" to read the element")
                    .arg(quote(stage)));
    }
    action.attribute = attribute(source);
    action.value = arguments(source, "value", path);
    if (has("value") && has("attribute"))
        m_context.error(childPath(path, "value"), Tr::tr("\"value\" and \"attribute\" are two sources; keep one"));
    if (has("except"))
        action.except = selector(source, "except", path);
    const std::string content = textOf(source, "content");
    if (content == "all")
        action.content = ValueOf::Content::All;
    else if (content == "lines")
        action.content = ValueOf::Content::Lines;
    else if (content == "html")
        action.content = ValueOf::Content::Html;
    action.exec = script(source, path, false);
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
        action.text = m_context.checked(m_context.variables.expand(textOf(source, "text")), childPath(path, "text"));
    if (step.typing.isIri && action.text && m_context.variables.lacking().empty())
        checkIri(*action.text, childPath(path, "text"));
    if (step.typing.isIri && action.map) {
        for (const auto &[from, to] : *action.map)
            checkIri(to.value_or(""), childPath(childPath(path, "map"), from));
    }
    return action;
}

Function StepCompiler::function(const Step &step, const Json &source, const Path &path)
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

Condition StepCompiler::condition(const Json &source, const Path &path)
{
    const auto &tests = shapeNamed("condition").find("condition")->choices;
    Condition action;
    action.test = Condition::Test(std::ranges::find(tests, textOf(source, "condition")) - tests.begin());
    if (!source.contains("condition") || !source.contains("value"))
        m_context.error(path, Tr::tr("a condition needs a \"value\" and a \"condition\""));
    action.value = arguments(source, "value", path);
    action.param = textOf(source, "param");
    if (action.test == Condition::Test::Matches)
        action.pattern =
            m_context.checked(Pattern::compile(action.param, m_context.options.patternTime), childPath(path, "param"));
    action.onTrue = arguments(source, "ontrue", path);
    action.onFalse = arguments(source, "onfalse", path);
    action.otherwise = steps(source, "else", path);
    return action;
}

} // namespace sowl
