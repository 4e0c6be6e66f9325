#include "crawler/scenario/ScenarioFile.h"
#include "crawler/scenario/Commands.h"
#include "crawler/scenario/Compiler.h"
#include "tests/support/TextRows.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <set>

using namespace sowl;

namespace {

const QString version1 = FIXTURES "/scenario-v1.sowl";

QByteArray bytesOf(const QString &fileName)
{
    QFile file(fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Makes scenarios in the saved spelling, with any keys of the language and some that it lacks.
class ScenarioMaker
{
public:
    explicit ScenarioMaker(quint32 seed) : m_random(seed) {}

    Json object(const Shape &shape, int depth)
    {
        Json result = Json::object();
        for (const Key &key : shape.keys) {
            if (key.name == "command")
                result["command"] = shape.name;
            else if (key.name == "version")
                result["version"] = scenarioVersion;
            else if (shape.name == "scenario" || m_random.bounded(3) == 0)
                result[key.name] = value(key, depth);
        }
        if (m_random.bounded(5) == 0)
            result["x-" + text()] = {{"nothing", nullptr}, {"list", {0.1, -7, "", text(), false}}};
        return result;
    }

private:
    template<typename Range>
    auto oneOf(const Range &range)
    {
        return range[m_random.bounded(int(std::size(range)))];
    }

    std::string text()
    {
        static constexpr std::array pieces{"a",    " ",    "\"", "'",      "\\",     "\\d",    "\n",     "\r\n", "\t",
                                           "\x01", "\x7F", "//", "/*",     "~1",     "${v}",   "1.50",   "true", "null",
                                           "ř",    "😀",    "“",  "\u00A0", "\u2028", "\uFEFF", "\uFFFD", "},"};
        std::string result;
        for (int count = m_random.bounded(1, 5); count > 0; --count)
            result += oneOf(pieces);
        return result;
    }

    Json list(const std::function<Json()> &make)
    {
        Json result = Json::array();
        for (int count = m_random.bounded(1, 4); count > 0; --count)
            result.push_back(make());
        return result;
    }

    Json command(int depth) { return depth > 2 ? Json(text()) : object(shapeNamed(oneOf(commandNames())), depth + 1); }

    Json selector()
    {
        const std::string_view type = oneOf(selectorTypes());
        if (type == "css")
            return text();
        return {{"type", type}, {"value", type == "chained" ? list([this] { return selector(); }) : Json(text())}};
    }

    Json value(const Key &key, int depth)
    {
        using enum Key::Kind;
        switch (key.kind) {
        case Param: return m_random.bounded(2) ? text() : "";
        case Texts:
        case Terms: return list([this] { return text(); });
        case Choice: return oneOf(key.choices);
        case Flag: return m_random.bounded(2) == 0;
        case Count: return m_random.bounded(1, INT32_MAX);
        case Selector: return selector();
        case Value: return command(depth);
        case Values:
        case Steps: return list([&] { return command(depth); });
        case TextMap:
        case Labels: return {{text(), text()}, {"empty", ""}};
        case ValueMap: return {{text(), text()}, {"", ""}, {"dropped", nullptr}};
        case Form: return {{text(), command(depth)}, {"empty", ""}};
        case Metadata: return {{text(), text()}, {"link", {{"iri", text()}}}};
        case Object: return object(shapeNamed(key.name), depth);
        case Objects: return list([&] { return object(shapeNamed(key.name), depth); });
        case NamedObjects: return {{text(), object(shapeNamed(key.name), depth)}};
        default: return text();
        }
    }

    QRandomGenerator m_random;
};

/// Notes the keys in use as `shape.key`.
void collectKeys(const Json &object, const Shape &shape, std::set<std::string> &used)
{
    for (const auto &[name, value] : object.items()) {
        used.insert(std::string(shape.name) + '.' + name);
        const Key *key = shape.find(name);
        const bool holdsObjects = key && (key->kind == Key::Kind::Object || key->kind == Key::Kind::Objects);
        for (const Json &entry : key && key->kind == Key::Kind::NamedObjects ? value : Json())
            collectKeys(entry, shapeNamed(key->name), used);
        forEachOf(value, {}, [&](const Json &entry, const Path &) {
            if (holdsObjects || commandOf(entry).isKnown())
                collectKeys(entry, holdsObjects ? shapeNamed(key->name) : commandOf(entry), used);
        });
    }
}

} // namespace

class ScenarioFileTest : public QObject
{
    Q_OBJECT

private slots:
    void version1OpensWhole()
    {
        const auto scenario = readScenario(version1);
        QVERIFY(scenario);
        QCOMPARE(scenario->root.dump(), Json::parse(bytesOf(version1).toStdString()).dump());
        QCOMPARE(spellScenario(scenario->root), bytesOf(version1));
        QVERIFY(compile(scenario->root).problems.empty());
    }

    void fixturesUseEveryKey()
    {
        std::set<std::string> used;
        for (const QString &fixture : {version1, QString(FIXTURES "/scenario-additions.sowl")}) {
            QVERIFY(compile(readScenario(fixture)->root, {.scenarioFile = fixture}).problems.empty());
            collectKeys(readScenario(fixture)->root, shapeNamed("scenario"), used);
        }
        std::vector<std::string_view> shapes{"scenario", "ontology", "imports",  "resources",
                                             "settings", "lookups",  "templates"};
        std::ranges::copy(commandNames(), std::back_inserter(shapes));
        for (const std::string_view shape : shapes) {
            for (const Key &key : shapeNamed(shape).keys) {
                const bool isOfAnyStep = key.name == "required" || key.name == "disabled" || key.name == "comment"
                                         || key.name == "fingerprint";
                const auto isUsedBy = [&](std::string_view owner) {
                    return used.contains(std::string(owner).append(".").append(key.name));
                };
                QVERIFY2(isUsedBy(shape) || (isOfAnyStep && std::ranges::any_of(commandNames(), isUsedBy)),
                         qPrintable(toQt(shape) + u'.' + toQt(key.name)));
            }
        }
    }

    void saveThenLoadIsTheIdentity()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("any.sowl");
        for (quint32 seed = 0; seed < 200; ++seed) {
            const Json made = ScenarioMaker(seed).object(shapeNamed("scenario"), 0);
            QVERIFY(!saveScenario(made, file));
            const auto loaded = readScenario(file);
            QVERIFY2(loaded && loaded->root == made, qPrintable(QString("seed %1").arg(seed)));
            QVERIFY(Json::accept(bytesOf(file).toStdString()));
        }
    }

    void readsAFileHoweverItWasSaved()
    {
        const QString text = bytesOf(version1);
        const auto withMark = [&](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        };
        for (const QByteArray &bytes :
             {withMark(QStringConverter::Utf8), withMark(QStringConverter::Utf16LE),
              QString(text).replace("\n", "\r\n").toUtf8(), QString(text).replace("\n", "\r").toUtf8(),
              QString(text).replace("  ", "\u00A0\t").toUtf8()}) {
            const auto scenario = parseScenario(bytes);
            QCOMPARE(spellScenario(scenario->root), text.toUtf8());
            QCOMPARE(scenario->lines.of("/name"), 4);
        }
    }

    void readsTheAddOnsSpelling()
    {
        const auto scenario = parseScenario(
            "// A comment.\n"
            "{templates: [{command: 'template', name: 'it\\'s \"so\"', steps: [ /* another */\n"
            "    {select: 'a', command: 'narrow', exec: '',},\n"
            "    {command: 'call-template', valueof: {command: 'function', value: 'getCurrentUrl'}, url: ''},\n"
            "    {command: 'condition', param: '', colour: 'red'},\n"
            "    {command: 'value-of', text: 1.50, selector: {value: '', type: 'css'}},\n"
            "]}], creation-date: '2015'}");
        const Json steps{
            {{"command", "narrow"}, {"selector", "a"}},
            {{"command", "call-template"}, {"value", {{"command", "function"}, {"name", "getCurrentUrl"}}}},
            {{"command", "condition"}, {"param", ""}, {"colour", "red"}},
            {{"command", "value-of"}, {"text", "1.50"}}};
        const Json expected{{"type", "scenario"},
                            {"version", 1},
                            {"creation-date", "2015"},
                            {"templates", {{{"name", "it's \"so\""}, {"steps", steps}}}}};
        QCOMPARE(toQt(scenario->root.dump()), toQt(expected.dump()));
        QCOMPARE(scenario->lines.of("/templates/0/steps/0/selector"), 3);
    }

    void refuses_data()
    {
        addTextRows({"text", "message"},
                    {
                        {"empty", " \n", "f: the file is empty"},
                        {"missing comma", "{a: 1\nb: 2}", "f:2: a comma or } is missing before b"},
                        {"cut off", "{templates: [\n", "f:2: the file ends"},
                        {"open text", "{\na: 'b\n}", "f:2: a text has no closing '"},
                        {"open comment", "{}\n/*", "f:2: a comment is not closed"},
                        {"typographic marks", "{a: “b”}", "f:1: a typographic quotation mark"},
                        {"single backslash", "{a: '\\d'}", "f:1: \\d is no escape"},
                        {"half a character", "{a: '\\ud800'}", "broken \\u escape"},
                        {"bare word", "{a: word}", "word needs quotation marks"},
                        {"key twice", "{a: 1,\na: 2}", "f:2: the key \"a\" is given twice"},
                        {"other JSON", "[1]", "not a scenario"},
                        {"newer version", "{templates: [],\nversion: 2}", "f:2: the scenario has version 2"},
                    });
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto scenario = parseScenario(text.toUtf8());
        QVERIFY(!scenario);
        COMPARE_MESSAGES(scenario.error().in("f"), message);
    }

    void refusesALegacyEncodingAndEndlessNesting()
    {
        COMPARE_MESSAGES(parseScenario("{\nname: '\xF8'}").error().in("f"), "f:2: the file is not UTF-8");
        COMPARE_MESSAGES(parseScenario(QByteArray(100'000, '[')).error().message, "nested more than");
    }
};

QTEST_GUILESS_MAIN(ScenarioFileTest)
#include "ScenarioFileTest.moc"
