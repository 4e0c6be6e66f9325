#include "crawler/scenario/Shapes.h"

#include "crawler/plan/Plan.h"
#include "crawler/scenario/Commands.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

using enum Key::Kind;

std::vector<Shape> makeShapes()
{
    const Key comment{"comment", Text, Tr::tr("Comment")};
    const Key engine =
        Key{"engine", Choice, Tr::tr("Engine"), Tr::tr("Whether pages are only downloaded, or rendered in a browser.")}
            .among({engineNames.begin(), engineNames.end()});
    return {
        {"scenario",
         {Key{"type", Choice}.among({"scenario"}),
          {"version", Count},
          Key{"name", Text, Tr::tr("Name"), Tr::tr("Also the name of the file that --rdfDir writes.")}.shown(),
          {"creation-date", Text, Tr::tr("Created")},
          comment,
          Key{"ontology", Object, Tr::tr("Ontology")}.shown(),
          Key{"settings", Object, Tr::tr("Reading pages")}.shown(),
          {"lookups", NamedObjects, Tr::tr("Look-ups"),
           Tr::tr("Tables, code lists and services that values are linked by.")},
          Key{"call-template", Object, Tr::tr("Start"), Tr::tr("Where a run begins.")}.shown(),
          {"templates", Objects}}},
        {"ontology",
         {Key{"base", Text, Tr::tr("Base"), Tr::tr("New individuals and your own terms get IRIs under it.")}.shown(),
          {"imports", Objects, Tr::tr("Prefixes"), Tr::tr("The vocabularies in use.")},
          {"resources", Objects, Tr::tr("Own terms")},
          {"metadata", Metadata, Tr::tr("Metadata"), Tr::tr("What the output says of itself, such as rdfs:label.")}}},
        {"imports",
         {Key{"prefix", Text, Tr::tr("Prefix")}.shown(),
          Key{"uri", Text, Tr::tr("Namespace")}.shown(),
          {"ontology", Text, Tr::tr("Ontology IRI"), Tr::tr("The IRI to import, if it is not the namespace.")},
          {"location", Text, Tr::tr("Location"), Tr::tr("The file or address that the editor loads it from.")}}},
        {"resources",
         {Key{"uri", Term, Tr::tr("Name"), Tr::tr("A bare name lies under the scenario's base.")}.shown(),
          Key{"kind", Choice, Tr::tr("Kind")}
              .among({"class", "data-property", "object-property", "individual"})
              .shown(),
          {"label", Labels, Tr::tr("Labels"), Tr::tr("One for each language.")},
          {"parent", Terms, Tr::tr("Parent")},
          {"domain", Terms, Tr::tr("Domain")},
          {"range", Terms, Tr::tr("Range")},
          {"typeof", Terms, Tr::tr("Class")}}},
        {"settings",
         {engine,
          SharedKeys().locale.shown(),
          Key{"lang", Text, Tr::tr("Language"), Tr::tr("The tag of all text that has none of its own.")}.shown(),
          {"encoding", Text, Tr::tr("Encoding"), Tr::tr("For pages that declare a wrong one, or none.")},
          {"variables", TextMap, Tr::tr("Variables"),
           Tr::tr("Values for ${name}. They are saved, so keep passwords in the environment, as SOWL_name.")},
          {"headers", TextMap, Tr::tr("Headers"), Tr::tr("Sent to the start page's site only.")},
          {"shapes", Text, Tr::tr("Shapes"), Tr::tr("A SHACL file. A result that violates it replaces nothing.")}}},
        {"lookups",
         {Key{"location", Text, Tr::tr("File"), Tr::tr("A sheet or RDF, named from the scenario's folder.")}.shown(),
          {"key", Texts, Tr::tr("Keys"), Tr::tr("The columns to try, or the properties of RDF.")},
          {"value", Text, Tr::tr("Value"), Tr::tr("The column that gives the result.")},
          {"service", Text, Tr::tr("Service"), Tr::tr("The address of a reconciliation service.")},
          {"type", Text, Tr::tr("Type"), Tr::tr("The service's name for the kind of thing to look for.")},
          {"decisions", Text, Tr::tr("Decisions"),
           Tr::tr("A CSV file that is asked first, and keeps what is settled.")}}},
        {"templates",
         {Key{"name", Text, Tr::tr("Name"), Tr::tr("Calls follow when it changes.")}.shown(),
          engine,
          Key{"page", Text, Tr::tr("Sample page"), Tr::tr("The editor opens it when you turn to this template.")}
              .shown(),
          {"header-rows", Text, Tr::tr("Header rows"), Tr::tr("Of a sheet, such as 2-3; 0 if it has no header.")},
          comment,
          {"steps", Steps}}},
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
        const auto names = transformed<std::vector<std::string_view>>(shape.keys, &Key::name);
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

    void error(const Path &path, const QString &message) { problems.push_back({.message = message, .path = path}); }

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
        const auto names = transformed<QStringList>(choices, toQt);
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
        const Command &command = commandNamed(name);
        if (name.empty())
            error(path, Tr::tr("this step has no \"command\""));
        else if (!command.isKnown())
            error(childPath(path, "command"),
                  Tr::tr("unknown command %1").arg(quote(name)) + suggestion(name, commandNames()));
        else if (asValue && !command.givesValues())
            error(path, Tr::tr("%1 gives no value; use value-of, function or condition here").arg(quote(name)));
        else
            checkObject(step, command, path);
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
            else if (textOf(selector, "type") == "column")
                forEachOf(value, child, [this](const Json &header, const Path &at) { expectText(header, at); });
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
        case Body:
            if (expect(value.is_structured(), path, Tr::tr("an object in { } or a list in [ ]")))
                forEachInBody(value, path,
                              [this](const Json &entry, const Path &at) { checkCommand(entry, at, true); });
            break;
        case Fingerprint: expect(value.is_object(), path, Tr::tr("an object in { }")); break;
        case Object: checkObject(value, shapeNamed(key.name), path); break;
        case Objects:
            if (expect(value.is_array(), path, Tr::tr("a list in [ ]")))
                each([&](const Json &entry, const Path &at) { checkObject(entry, shapeNamed(key.name), at); });
            break;
        case NamedObjects:
            if (!expect(value.is_object(), path, Tr::tr("an object in { }")))
                break;
            for (const auto &[name, entry] : value.items())
                checkObject(entry, shapeNamed(key.name), childPath(path, name));
            break;
        }
    }
};

} // namespace

const Key *Shape::find(std::string_view key) const
{
    return findIf(keys, [=](const Key &one) { return one.name == key; });
}

const Shape &shapeNamed(std::string_view name)
{
    static const std::vector<Shape> shapes = makeShapes();
    const auto found = std::ranges::find(shapes, name, &Shape::name);
    const Shape &shape = found != shapes.end() ? *found : commandNamed(name);
    assert(shape.name == name);
    return shape;
}

const std::vector<std::string_view> &selectorTypes()
{
    static const std::vector<std::string_view> types{"css", "xpath", "column", "label", "chained", "jsonpath", "parts"};
    return types;
}

void forEachInBody(const Json &body, const Path &path, const std::function<void(const Json &, const Path &)> &visit)
{
    // A service may have a member of its own that is named "command".
    if (body.is_string() || commandOf(body).isKnown())
        return visit(body, path);
    if (!body.is_structured())
        return;
    for (const auto &entry : body.items())
        forEachInBody(entry.value(), childPath(path, entry.key()), visit);
}

Problems checkShapes(const Json &scenario)
{
    Checker checker;
    checker.checkObject(scenario, shapeNamed("scenario"), {});
    return std::move(checker.problems);
}

} // namespace sowl
