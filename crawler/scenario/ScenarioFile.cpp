#include "crawler/scenario/ScenarioFile.h"

#include "crawler/scenario/Commands.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

#include <QFile>
#include <QSaveFile>

namespace sowl {
namespace {

/// Turns the add-on's spelling into ours. What it cannot make sense of stays, for the checks to name.
class Normaliser
{
public:
    /// Where a value stood in the file, and where it stands now.
    struct Place
    {
        Path from;
        Path to;

        template<typename Name>
        Place operator/(const Name &name) const
        {
            return {childPath(from, name), childPath(to, name)};
        }
    };

    explicit Normaliser(const ParsedJson &source) : m_source(source) {}

    Scenario run(Json root)
    {
        root.emplace("type", "scenario");
        if (isAbsent(member(root, "version"), Key::Kind::Count))
            root["version"] = scenarioVersion;
        note({});
        Json result = object(root, shapeNamed("scenario"), {});
        return {std::move(result), std::move(m_lines)};
    }

private:
    static bool isAbsent(const Json &value, Key::Kind kind)
    {
        // The add-on saves an empty selector field as `{type: "css", value: ""}`.
        if (kind == Key::Kind::Selector && value.is_object()) {
            const Json &text = member(value, "value");
            return (text == "" || text == Json::array()) && value.size() <= (value.contains("type") ? 2 : 1);
        }
        return value.is_null() || (value == "" && kind != Key::Kind::Param);
    }

    void note(const Place &place) { m_lines.add(place.to, m_source.lines.of(place.from)); }

    Json object(const Json &source, const Shape &shape, const Place &place)
    {
        if (!source.is_object())
            return source;
        Json result = Json::object();
        std::vector<std::string_view> read;
        for (const Key &key : shape.keys) {
            read.push_back(key.name);
            const std::string_view other = key.otherSpelling;
            const std::string_view name = isAbsent(member(source, key.name), key.kind) ? other : key.name;
            if (name == other || isAbsent(member(source, other), key.kind))
                read.push_back(other);
            if (isAbsent(member(source, name), key.kind))
                continue;
            const Place child{childPath(place.from, name), childPath(place.to, key.name)};
            note(child);
            result[key.name] = value(member(source, name), key, child);
        }
        for (const auto &[name, unknown] : source.items()) {
            if (contains(read, name) || (name == "command" && unknown == "template"))
                continue;
            note(place / name);
            result.get_ref<Json::object_t &>().emplace_back(name, unknown);
        }
        return result;
    }

    Json text(const Json &source, const Place &place) const
    {
        if (const auto spelled = m_source.numbers.find(place.from); spelled != m_source.numbers.end())
            return spelled->second;
        return source.is_number() || source.is_boolean() ? Json(source.dump()) : source;
    }

    Json command(const Json &source, const Place &place)
    {
        const Command &shape = commandOf(source);
        return shape.isKnown() ? object(source, shape, place) : text(source, place);
    }

    Json body(const Json &source, const Place &place)
    {
        if (commandOf(source).isKnown())
            return command(source, place);
        if (source.is_array())
            return each(source, place, &Normaliser::body);
        return source.is_object() ? entries(source, place, &Normaliser::body) : source;
    }

    Json selector(const Json &source, const Place &place)
    {
        if (!source.is_object())
            return source;
        Json result = Json::object();
        if (!isAbsent(member(source, "type"), Key::Kind::Choice))
            result["type"] = source["type"];
        for (const auto &[name, entry] : source.items()) {
            if (name == "value" && entry.is_array())
                result[name] = textOf(source, "type") == "column" ? each(entry, place / name, &Normaliser::text)
                                                                  : each(entry, place / name, &Normaliser::selector);
            else if (name != "type")
                result[name] = name == "value" ? text(entry, place / name) : entry;
        }
        return result;
    }

    template<typename Read>
    Json each(const Json &source, const Place &place, Read read)
    {
        if (!source.is_array())
            return std::invoke(read, this, source, place);
        Json result = Json::array();
        for (size_t index = 0; index < source.size(); ++index) {
            note(place / index);
            result.push_back(std::invoke(read, this, source[index], place / index));
        }
        return result;
    }

    template<typename Read>
    Json entries(const Json &source, const Place &place, Read read)
    {
        if (!source.is_object())
            return text(source, place);
        Json result = Json::object();
        for (const auto &[name, entry] : source.items()) {
            note(place / name);
            result.get_ref<Json::object_t &>().emplace_back(name, std::invoke(read, this, entry, place / name));
        }
        return result;
    }

    Json value(const Json &source, const Key &key, const Place &place)
    {
        using enum Key::Kind;
        const auto ofShape = [&key](Normaliser *self, const Json &entry, const Place &at) {
            return self->object(entry, shapeNamed(key.name), at);
        };
        switch (key.kind) {
        case Flag:
        case Count: {
            const Json parsed = source.is_string() ? Json::parse(source.get<std::string>(), nullptr, false) : source;
            return parsed.is_boolean() || parsed.is_number() ? parsed : source;
        }
        case Body: return body(source, place);
        case Fingerprint: return source;
        case Selector: return selector(source, place);
        case Value:
        case Values:
        case Steps: return each(source, place, &Normaliser::command);
        case Form: return entries(source, place, &Normaliser::command);
        case TextMap:
        case ValueMap:
        case Labels:
        case Metadata: return entries(source, place, &Normaliser::text);
        case Object:
        case Objects: return each(source, place, ofShape);
        case NamedObjects: return entries(source, place, ofShape);
        default: return each(source, place, &Normaliser::text);
        }
    }

    const ParsedJson &m_source;
    Lines m_lines;
};

} // namespace

Result<Scenario> parseScenario(const QByteArray &bytes)
{
    if (bytes.size() > largestScenario)
        return Error{Tr::tr("a scenario may have at most %1 MB").arg(largestScenario >> 20)};
    const auto text = decodeTextFile(bytes);
    if (!text)
        return text.error();
    const auto parsed = parseLooseJson(*text);
    if (!parsed)
        return parsed.error();
    if (!parsed->root.is_object()
        || !(parsed->root.contains("templates") || textOf(parsed->root, "type") == "scenario"))
        return Error{Tr::tr("this is not a scenario: it has no \"templates\""), 1};
    Scenario scenario = Normaliser(*parsed).run(parsed->root);
    if (const Json &version = member(scenario.root, "version"); version.is_number() && version > scenarioVersion)
        return Error{Tr::tr("the scenario has version %1, and this program reads up to version %2; update it")
                         .arg(toQt(version.dump()))
                         .arg(scenarioVersion),
                     scenario.lines.of("/version")};
    return scenario;
}

Result<Scenario> readScenario(const QString &fileName)
{
    QFile file(fileName);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    return parseScenario(file.read(largestScenario + 1));
}

Json normalised(const Json &scenario)
{
    const ParsedJson noFile;
    return Normaliser(noFile).run(scenario).root;
}

QByteArray spellScenario(const Json &scenario)
{
    return QByteArray::fromStdString(normalised(scenario).dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

Failure saveScenario(const Json &scenario, const QString &fileName)
{
    QSaveFile file(fileName);
    if (!file.open(QIODevice::WriteOnly) || file.write(spellScenario(scenario)) < 0 || !file.commit())
        return Error{file.errorString()};
    return {};
}

} // namespace sowl
