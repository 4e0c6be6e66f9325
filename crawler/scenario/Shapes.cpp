#include "crawler/scenario/Shapes.h"

#include "ontology/Ascii.h"

namespace sowl {
namespace {

using enum Key::Kind;

Shape command(std::string_view name, std::vector<Key> keys)
{
    keys.insert(keys.begin(), Key{"command"});
    keys.insert(std::ranges::find(keys, Steps, &Key::kind), {{"required", Flag}, {"disabled", Flag}, {"comment"}});
    if (isOneOf(name, {"onto-elem", "value-of", "narrow", "call-template", "paginate"}))
        keys.insert(std::ranges::find(keys, Steps, &Key::kind), {"fingerprint", Fingerprint});
    return {name, std::move(keys)};
}

std::vector<Shape> makeShapes()
{
    const Key engine{"engine", Choice, {"auto", "static", "browser"}};
    const Key selector{"selector", Selector};
    const Key steps{"steps", Steps};
    const Key property{"property", Term};
    const Key type{"type", Term};
    return {
        {"scenario",
         {{"type", Choice, {"scenario"}},
          {"version", Count},
          {"name"},
          {"creation-date"},
          {"comment"},
          {"ontology", Object},
          {"settings", Object},
          {"call-template", Object},
          {"templates", Objects}}},
        {"ontology", {{"base"}, {"imports", Objects}, {"resources", Objects}, {"metadata", Metadata}}},
        {"imports", {{"prefix"}, {"uri"}, {"ontology"}, {"location"}}},
        {"resources",
         {{"uri", Term},
          {"kind", Choice, {"class", "data-property", "object-property", "individual"}},
          {"label", Labels},
          {"parent", Terms},
          {"domain", Terms},
          {"range", Terms},
          {"typeof", Terms}}},
        {"settings", {engine, {"locale"}, {"lang"}, {"encoding"}, {"variables", TextMap}, {"headers", TextMap}}},
        {"templates", {{"name"}, engine, {"page"}, {"comment"}, steps}},
        command("onto-elem",
                {{"typeof", Terms}, selector, {"span", Flag}, {"rel", Term}, {"rev", Term}, {"about", Values}, steps}),
        command("value-of", {property,
                             selector,
                             {"attribute"},
                             {"value", Value},
                             {"except", Selector},
                             {"content", Choice, {"text", "all", "lines", "html"}},
                             {"exec", Script},
                             {"split"},
                             {"regexp"},
                             {"replace"},
                             {"map", ValueMap},
                             {"text"},
                             type,
                             {"lang"},
                             {"locale"}}),
        command("function", {property,
                             {"name",
                              Choice,
                              {"conc", "join", "parseDate", "uuid", "currentUrl", "getCurrentUrl", "position", "header",
                               "lower", "upper", "slug", "urlEncode"}},
                             {"params", Values},
                             type,
                             {"lang"},
                             {"locale"}}),
        command("condition",
                {{"value", Value},
                 {"condition", Choice, {"eq", "ne", "lt", "le", "gt", "ge", "contains", "matches", "exists", "empty"}},
                 {"param", Param},
                 {"ontrue", Value},
                 {"onfalse", Value},
                 property,
                 type,
                 {"lang"},
                 {"locale"},
                 steps,
                 {"else", Steps}}),
        command("narrow", {selector, {"span", Flag}, {"exec", Script}, steps}),
        command("call-template", {{"name", TemplateName},
                                  selector,
                                  {"attribute"},
                                  {"value", Value},
                                  {"values", Values},
                                  {"url", Texts},
                                  {"form", Form},
                                  {"inline", Flag}}),
        command("paginate", {selector, {"max", Count}, {"total", Value}, {"scroll", Flag}, steps}),
        command("user-event",
                {{"value", Choice, {"click", "hover", "type", "select", "submit", "scroll", "wait", "back", "forward"}},
                 selector,
                 {"text"},
                 {"until", Selector},
                 steps}),
        command("harvest", {{"from", Texts}}),
    };
}

class Checker
{
public:
    Problems problems;

    void checkObject(const Json &object, const Shape &shape, const Path &path)
    {
        if (!expect(object.is_object(), path, Tr::tr("an object in { }")))
            return;
        std::vector<std::string_view> names;
        for (const Key &key : shape.keys)
            names.push_back(key.name);
        for (const auto &[name, value] : object.items()) {
            if (const Key *key = shape.find(name))
                checkValue(value, *key, childPath(path, name));
            else
                warnOfKey(name, names, path);
        }
    }

private:
    void warnOfKey(const std::string &name, const std::vector<std::string_view> &known, const Path &path)
    {
        problems.push_back({Problem::Severity::Warning,
                            Tr::tr("unknown key %1").arg(quote(name)) + suggestion(name, known),
                            childPath(path, name)});
    }

    void error(const Path &path, const QString &message)
    {
        problems.push_back({Problem::Severity::Error, message, path});
    }

    bool expect(bool holds, const Path &path, const QString &what)
    {
        if (!holds) {
            const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
            const Path owner = parentPath(path);
            error(path, !name.empty() && isDigit(name[0])
                            ? Tr::tr("each entry of %1 must be %2").arg(quote(owner.substr(owner.rfind('/') + 1)), what)
                            : Tr::tr("%1 must be %2").arg(quote(name), what));
        }
        return holds;
    }

    bool expectText(const Json &value, const Path &path) { return expect(value.is_string(), path, Tr::tr("a text")); }

    void checkChoice(const Json &value, const std::vector<std::string_view> &choices, const Path &path)
    {
        if (!expectText(value, path) || contains(choices, value.get<std::string>()))
            return;
        QStringList names;
        for (const std::string_view choice : choices)
            names += toQt(choice);
        const std::string word = value.get<std::string>();
        error(path, Tr::tr("%1 is not one of %2").arg(quote(word), names.join(QLatin1String(", ")))
                        + suggestion(word, choices));
    }

    void checkCommand(const Json &step, const Path &path, bool asValue)
    {
        if ((asValue && step.is_string()) || flagOf(step, "disabled")
            || !expect(step.is_object(), path, Tr::tr("a command in { }")))
            return;
        const std::string name = textOf(step, "command");
        const Shape *shape = shapeOfCommand(step);
        if (name.empty())
            error(path, Tr::tr("this step has no \"command\""));
        else if (!shape)
            error(childPath(path, "command"),
                  Tr::tr("unknown command %1").arg(quote(name)) + suggestion(name, commandNames()));
        else if (asValue && !givesValues(name))
            error(path, Tr::tr("%1 gives no value; use value-of, function or condition here").arg(quote(name)));
        else
            checkObject(step, *shape, path);
    }

    void checkSelector(const Json &selector, const Path &path)
    {
        if (selector.is_string() || !expect(selector.is_object(), path, Tr::tr("a text or an object in { }")))
            return;
        for (const auto &[name, value] : selector.items()) {
            const Path child = childPath(path, name);
            if (name == "type")
                checkChoice(value, selectorTypes(), child);
            else if (name != "value")
                warnOfKey(name, {"type", "value"}, path);
            else if (textOf(selector, "type") != "chained")
                expectText(value, child);
            else if (expect(value.is_array(), child, Tr::tr("a list of selectors")))
                forEachOf(value, child, [this](const Json &link, const Path &at) { checkSelector(link, at); });
        }
    }

    void checkEntries(const Json &object, Key::Kind kind, const Path &path)
    {
        if (!expect(object.is_object(), path, Tr::tr("an object in { }")))
            return;
        for (const auto &[name, value] : object.items()) {
            const Path child = childPath(path, name);
            if (kind == Form) {
                checkCommand(value, child, true);
            } else if (kind == Metadata) {
                forEachOf(value, child, [this](const Json &entry, const Path &at) {
                    expect(entry.is_string() || member(entry, "iri").is_string(), at, Tr::tr("a text or {\"iri\": …}"));
                });
            } else if (kind != ValueMap || !value.is_null()) {
                expectText(value, child);
            }
        }
    }

    void checkValue(const Json &value, const Key &key, const Path &path)
    {
        const auto each = [&](auto check) { forEachOf(value, path, check); };
        switch (key.kind) {
        case Text:
        case Param:
        case Script:
        case Term:
        case TemplateName: expectText(value, path); break;
        case Texts:
        case Terms: each([this](const Json &entry, const Path &at) { expectText(entry, at); }); break;
        case Choice: checkChoice(value, key.choices, path); break;
        case Flag: expect(value.is_boolean(), path, Tr::tr("true or false")); break;
        case Count:
            expect(value.is_number_integer() && value >= 1 && value <= INT32_MAX, path,
                   Tr::tr("a whole number from 1"));
            break;
        case Selector: checkSelector(value, path); break;
        case Value: checkCommand(value, path, true); break;
        case Values: each([this](const Json &entry, const Path &at) { checkCommand(entry, at, true); }); break;
        case Steps:
            if (expect(value.is_array(), path, Tr::tr("a list in [ ]")))
                each([this](const Json &entry, const Path &at) { checkCommand(entry, at, false); });
            break;
        case Labels:
            if (!value.is_string())
                checkEntries(value, key.kind, path);
            break;
        case TextMap:
        case ValueMap:
        case Form:
        case Metadata: checkEntries(value, key.kind, path); break;
        case Fingerprint: expect(value.is_object(), path, Tr::tr("an object in { }")); break;
        case Object: checkObject(value, shapeNamed(key.name), path); break;
        case Objects:
            if (expect(value.is_array(), path, Tr::tr("a list in [ ]")))
                each([&](const Json &entry, const Path &at) { checkObject(entry, shapeNamed(key.name), at); });
            break;
        }
    }
};

} // namespace

const Key *Shape::find(std::string_view key) const
{
    const auto found = std::ranges::find(keys, key, &Key::name);
    return found == keys.end() ? nullptr : &*found;
}

const Shape &shapeNamed(std::string_view name)
{
    static const std::vector<Shape> shapes = makeShapes();
    return *std::ranges::find(shapes, name, &Shape::name);
}

const Shape *shapeOfCommand(const Json &step)
{
    const std::string name = textOf(step, "command");
    return contains(commandNames(), name) ? &shapeNamed(name) : nullptr;
}

const std::vector<std::string_view> &commandNames()
{
    static const std::vector<std::string_view> names{"onto-elem",     "value-of", "function",   "condition", "narrow",
                                                     "call-template", "paginate", "user-event", "harvest"};
    return names;
}

const std::vector<std::string_view> &selectorTypes()
{
    static const std::vector<std::string_view> types{"css", "xpath", "column", "label", "chained", "jsonpath"};
    return types;
}

bool givesValues(std::string_view command)
{
    return isOneOf(command, {"value-of", "function", "condition"});
}

Problems checkShapes(const Json &scenario)
{
    Checker checker;
    checker.checkObject(scenario, shapeNamed("scenario"), {});
    return std::move(checker.problems);
}

} // namespace sowl
