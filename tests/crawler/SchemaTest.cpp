#include "crawler/scenario/Commands.h"
#include "crawler/scenario/ScenarioFile.h"
#include "tests/support/TextRows.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryFile>

using namespace sowl;

namespace {

const QString schemaFile = EXAMPLES "/../sowl.schema.json";

Json reference(std::string_view name)
{
    return {{"$ref", "#/definitions/" + std::string(name)}};
}

Json anyOf(std::initializer_list<Json> choices)
{
    return {{"anyOf", std::vector(choices)}};
}

Json listOf(const Json &item)
{
    return {{"type", "array"}, {"items", item}};
}

Json mapOf(const Json &entry)
{
    return {{"type", "object"}, {"additionalProperties", entry}};
}

/// An empty value counts as none.
Json orEmpty(const Json &schema)
{
    return anyOf({schema, reference("empty")});
}

Json schemaOf(const Key &key)
{
    using enum Key::Kind;
    switch (key.kind) {
    case Text:
    case Param:
    case Script:
    case Term:
    case TemplateName: return reference("text");
    case Texts:
    case Terms: return reference("texts");
    case Choice: {
        Json choices = key.choices;
        choices.insert(choices.end(), {"", nullptr});
        return {{"enum", choices}};
    }
    case Flag: return reference("flag");
    case Count: return reference("count");
    case Selector: return reference("selector");
    case Value: return reference("value");
    case Values: return reference("values");
    case Steps: return reference("steps");
    case TextMap:
    case ValueMap: return reference("text-map");
    case Form: return reference("form");
    case Body: return orEmpty({{"type", {"object", "array"}}});
    case Labels: return anyOf({reference("text"), reference("text-map")});
    case Metadata: return reference("metadata");
    case Fingerprint: return orEmpty({{"type", "object"}});
    case Object: return orEmpty(reference(key.name));
    case Objects: return orEmpty(listOf(reference(key.name)));
    case NamedObjects: return orEmpty(mapOf(reference(key.name)));
    }
    return {};
}

Json schemaOf(const Shape &shape)
{
    Json properties = Json::object();
    for (const Key &key : shape.keys) {
        properties[std::string(key.name)] = schemaOf(key);
        properties[std::string(key.otherSpelling)] = schemaOf(key);
    }
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", reference("unknown")}};
}

Json commandAmong(const std::vector<std::string_view> &names)
{
    Json cases = Json::array();
    for (const std::string_view name : names)
        cases.push_back({{"if", {{"properties", {{"command", {{"const", name}}}}}}}, {"then", reference(name)}});
    return {{"type", "object"},
            {"if", reference("disabled")},
            {"else", {{"required", {"command"}}, {"properties", {{"command", {{"enum", names}}}}}, {"allOf", cases}}}};
}

/// The schema follows from the shapes that the programs check by.
Json scenarioSchema()
{
    std::vector<std::string_view> valueCommands;
    std::ranges::copy_if(commandNames(), std::back_inserter(valueCommands),
                         [](std::string_view name) { return commandNamed(name).givesValues(); });
    const Json metadata = anyOf({reference("text"), {{"type", "object"}, {"required", {"iri"}}}});
    const Json selector{{"type", "object"},
                        {"properties",
                         {{"type", schemaOf(Key{"type", Key::Kind::Choice}.among(selectorTypes()))},
                          {"value", anyOf({reference("texts"), listOf(reference("selector"))})}}},
                        {"additionalProperties", reference("unknown")}};
    Json definitions{
        {"empty", {{"enum", {"", nullptr}}}},
        {"unknown", {{"deprecated", true}, {"deprecationMessage", "This key is unknown, and has no effect."}}},
        {"text", {{"type", {"string", "number", "boolean", "null"}}}},
        {"texts", anyOf({reference("text"), listOf(reference("text"))})},
        {"text-map", orEmpty(mapOf(reference("text")))},
        {"flag", {{"enum", {true, false, "true", "false", "", nullptr}}}},
        {"count", {{"type", {"integer", "string", "null"}}, {"minimum", 1}, {"pattern", "^([1-9][0-9]*)?$"}}},
        {"metadata", orEmpty(mapOf(anyOf({metadata, listOf(metadata)})))},
        {"selector", anyOf({{{"type", {"string", "null"}}}, selector})},
        {"disabled", {{"required", {"disabled"}}, {"properties", {{"disabled", {{"enum", {true, "true"}}}}}}}},
        {"step", commandAmong(commandNames())},
        {"steps", orEmpty(listOf(reference("step")))},
        {"value", anyOf({reference("text"), commandAmong(valueCommands)})},
        {"values", anyOf({reference("value"), listOf(reference("value"))})},
        {"form", orEmpty(mapOf(reference("value")))},
    };
    std::vector<std::string_view> shapes{"ontology", "imports", "resources", "settings", "lookups", "templates"};
    std::ranges::copy(commandNames(), std::back_inserter(shapes));
    for (const std::string_view name : shapes) {
        if (!definitions.emplace(std::string(name), schemaOf(shapeNamed(name))).second)
            qFatal("two definitions of the schema are named %s", name.data());
    }
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "SOWL scenario"}};
    schema.update(schemaOf(shapeNamed("scenario")));
    schema["properties"]["version"] = {{"enum", {scenarioVersion, std::to_string(scenarioVersion), "", nullptr}}};
    schema["required"] = {"templates"};
    schema["definitions"] = definitions;
    return schema;
}

/// What Python's jsonschema says against it.
QString complaintsAbout(const QString &fileName)
{
    QProcess validator;
    validator.setProcessChannelMode(QProcess::MergedChannels);
    validator.start("/usr/bin/python3", {"-m", "jsonschema", "--instance", fileName, schemaFile});
    const bool isValid = validator.waitForFinished() && validator.exitCode() == 0;
    return isValid ? QString() : "invalid: " + validator.readAll();
}

} // namespace

class SchemaTest : public QObject
{
    Q_OBJECT

private slots:
    void fileIsUpToDate()
    {
        QFile file(schemaFile);
        file.open(QIODevice::ReadOnly);
        const QByteArray wanted = QByteArray::fromStdString(scenarioSchema().dump(2) + '\n');
        if (file.readAll() == wanted)
            return;
        QFile fresh(QCoreApplication::applicationDirPath() + "/sowl.schema.json");
        QVERIFY(fresh.open(QIODevice::WriteOnly) && fresh.write(wanted) > 0);
        QFAIL(qPrintable("the language has changed; copy " + fresh.fileName() + " into resources/"));
    }

    void examplesAreValid()
    {
        int count = 0;
        for (QDirIterator files(EXAMPLES, {"*.sowl"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++count)
            QCOMPARE(complaintsAbout(files.next()), "");
        QVERIFY(count >= 4);
    }

    void schemaAgreesWithTheProgram_data()
    {
        addTextRows(
            {"step", "verdict"},
            {{"add-on's spelling", "{'command': 'value-of', 'select': {'type': '', 'value': 'p'}, 'text': 7}", "valid"},
             {"empty values", "{'command': 'narrow', 'selector': null, 'span': '', 'steps': []}", "valid"},
             {"unknown key", "{'command': 'narrow', 'colour': 'red'}", "valid"},
             {"disabled", "{'command': 'none', 'disabled': true}", "valid"},
             {"unknown command", "{'command': 'value-off'}", "invalid"},
             {"no command", "{'selector': 'p'}", "invalid"},
             {"unknown function", "{'command': 'function', 'value': 'concat'}", "invalid"},
             {"step as a value", "{'command': 'onto-elem', 'about': [{'command': 'narrow'}]}", "invalid"},
             {"selector", "{'command': 'narrow', 'selector': {'type': 'regexp', 'value': 'p'}}", "invalid"},
             {"count", "{'command': 'paginate', 'max': 0}", "invalid"},
             {"nested flag", "{'command': 'narrow', 'steps': [{'command': 'narrow', 'span': 'yes'}]}", "invalid"}});
    }

    void schemaAgreesWithTheProgram()
    {
        QFETCH(QString, step);
        QFETCH(QString, verdict);
        const QByteArray text =
            QString("{'templates': [{'name': 'a', 'steps': [" + step + "]}]}").replace(u'\'', u'"').toUtf8();
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(text) > 0 && file.flush());
        QCOMPARE(complaintsAbout(file.fileName()).isEmpty(), verdict == "valid");
        QCOMPARE(!hasErrors(checkShapes(parseScenario(text)->root)), verdict == "valid");
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "SchemaTest.moc"
