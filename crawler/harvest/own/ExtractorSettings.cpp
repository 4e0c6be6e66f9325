#include "crawler/harvest/own/ExtractorSettings.h"

#include "crawler/base/Problem.h"
#include "crawler/harvest/ShippedExtractors.h"
#include "crawler/harvest/own/Program.h"
#include "crawler/value/Pattern.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

#include <set>

namespace sowl {
namespace {

constexpr qint64 largestFile = 1 << 20;
constexpr int largestNumber = 100'000;

const Json &shippedEntries()
{
    static const Json entries = [] {
        Json all;
        for (const ShippedExtractor &extractor : shippedExtractorTable()) {
            Json &entry = all.emplace_back(Json{{"name", extractor.name}});
            if (extractor.isLast)
                entry["last"] = true;
            if (extractor.program)
                entry.update({{"enabled", false}, {"program", Json::array({extractor.program})}});
            if (!extractor.mediaTypes.empty())
                entry["types"] = extractor.mediaTypes;
        }
        return all;
    }();
    return entries;
}

const Json &entryNamed(const Json &entries, const std::string &name)
{
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Json &entry) { return textOf(entry, "name") == name; });
    return found == entries.end() ? member(entries, {}) : *found;
}

/// Notes the first error, and all warnings.
class Checker
{
public:
    explicit Checker(const Lines &lines) : m_lines(lines) {}

    Failure failure;
    std::vector<Error> warnings;

    void checkRoot(const Json &root)
    {
        if (!root.is_object())
            return fail({}, Tr::tr("the settings must have the form {\"extractors\": [ … ]}"));
        warnOfKeys(root, {}, {"extractors", "comment"});
        const Json &entries = member(root, "extractors");
        if (!entries.is_null() && !entries.is_array())
            return mustBe("/extractors", Tr::tr("a list in [ ]"));
        forEachOf(entries, "/extractors", [this](const Json &entry, const Path &path) { checkEntry(entry, path); });
    }

private:
    void fail(const Path &path, const QString &message)
    {
        if (!failure)
            failure = Error{message, m_lines.of(path)};
    }

    void mustBe(const Path &path, const QString &what)
    {
        fail(path, Tr::tr("%1 must be %2").arg(quote(path.substr(path.rfind('/') + 1)), what));
    }

    void warnOfKeys(const Json &object, const Path &path, const std::vector<std::string_view> &known)
    {
        for (const auto &key : object.items()) {
            if (!contains(known, key.key()))
                warnings.push_back({Tr::tr("unknown key %1").arg(quote(key.key())) + suggestion(key.key(), known),
                                    m_lines.of(childPath(path, key.key()))});
        }
    }

    void checkForm(std::string_view key, const Json &value, const Path &path)
    {
        const auto isText = [](const Json &text) { return text.is_string(); };
        if (isOneOf(key, {"name", "url", "scenario", "address"}) && !value.is_string())
            mustBe(path, Tr::tr("a text"));
        if (isOneOf(key, {"enabled", "last", "second-pass"}) && !value.is_boolean())
            mustBe(path, Tr::tr("true or false"));
        if (isOneOf(key, {"types", "program"})
            && (value.is_object() || !std::all_of(value.begin(), value.end(), isText)))
            mustBe(path, Tr::tr("a list of texts"));
        if (isOneOf(key, {"timeout", "max-output"}) && !(value.is_number() && value > 0 && value <= largestNumber))
            mustBe(path, Tr::tr("a number above 0, and at most %1").arg(largestNumber));
    }

    void checkEntry(const Json &entry, const Path &path)
    {
        const std::string name = textOf(entry, "name");
        warnOfKeys(entry.is_object() ? entry : Json::object(), path,
                   {"name", "enabled", "types", "url", "last", "scenario", "second-pass", "address", "program",
                    "timeout", "max-output", "comment"});
        if (name.empty())
            return fail(path, Tr::tr("each extractor needs a name, as in {\"name\": \"exiftool\", \"enabled\": true}"));
        if (!m_names.insert(name).second)
            return fail(path, Tr::tr("two extractors are named %1").arg(quote(name)));
        for (const auto &key : entry.items())
            checkForm(key.key(), key.value(), childPath(path, key.key()));
        if (failure)
            return;
        checkKind(entry, path);
        checkMatching(entry, path);
        checkProgram(entry, childPath(path, "program"));
    }

    void checkKind(const Json &entry, const Path &path)
    {
        const std::string name = textOf(entry, "name");
        const Json &shipped = shippedEntry(name);
        const bool hasScenario = !textOf(entry, "scenario").empty();
        const bool hasProgram = entry.contains("program");
        if (hasScenario && hasProgram)
            fail(path, Tr::tr("an extractor has either a \"scenario\" or a \"program\""));
        if (!shipped.is_null() && (hasScenario || (hasProgram && !shipped.contains("program"))))
            fail(path, Tr::tr("%1 is the name of a shipped extractor; give yours another").arg(quote(name)));
        if (shipped.is_null() && !hasScenario && !hasProgram) {
            std::vector<std::string_view> names;
            for (const Json &known : shippedEntries())
                names.emplace_back(known["name"].get_ref<const std::string &>());
            fail(path, Tr::tr("%1 is not shipped, and has no \"scenario\" or \"program\"").arg(quote(name))
                           + suggestion(name, names));
        }
        if (flagOf(entry, "second-pass") && (!hasScenario || textOf(entry, "url").empty()))
            fail(childPath(path, "second-pass"), Tr::tr("the second pass needs a \"scenario\" and a \"url\" pattern"));
        if (!textOf(entry, "address").empty() && !flagOf(entry, "second-pass"))
            fail(childPath(path, "address"), Tr::tr("\"address\" is only for the second pass"));
    }

    void checkMatching(const Json &entry, const Path &path)
    {
        static const QRegularExpression mediaType(QStringLiteral(R"(\A(?=.*[/*])[-+./\w]*\*?[-+./\w]*\z|\A\*/\*\z)"));
        for (const QString &type : textsOf(entry, "types")) {
            if (type.size() > 255 || !mediaType.match(type).hasMatch())
                fail(childPath(path, "types"), Tr::tr("%1 is no media type; write it like application/pdf or image/*")
                                                   .arg(quote(type.toStdString())));
        }
        const auto pattern = Pattern::compile(textOf(entry, "url"));
        if (!pattern && !textOf(entry, "url").empty())
            fail(childPath(path, "url"),
                 Tr::tr("the pattern %1 is wrong: %2").arg(quote(textOf(entry, "url")), pattern.error().message));
        static const QRegularExpression group(QStringLiteral(R"(\$(\d))"));
        for (const QRegularExpressionMatch &hole : group.globalMatch(toQt(textOf(entry, "address")))) {
            if (pattern && hole.captured(1).toInt() > pattern->groupCount())
                fail(childPath(path, "address"),
                     Tr::tr("the \"url\" pattern has no group for %1").arg(hole.captured()));
        }
    }

    void checkProgram(const Json &entry, const Path &path)
    {
        const QStringList words = textsOf(entry, "program");
        if (entry.contains("program") && words.value(0).isEmpty())
            fail(path, Tr::tr("\"program\" names no program"));
        for (const QString &word : words) {
            if (word.contains(Program::addressHole) && word != Program::addressHole)
                fail(path, Tr::tr("{url} must be a whole argument, so that an address cannot be taken for a command; a "
                                  "script finds it in the variable DOCUMENT_URL"));
        }
    }

    const Lines &m_lines;
    std::set<std::string> m_names;
};

Failure replaceFile(const QString &fileName, const QByteArray &bytes)
{
    QSaveFile file(fileName);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && file.commit())
        return {};
    return Error{Error{file.errorString()}.in(fileName)};
}

} // namespace

const Json &shippedEntry(const std::string &name)
{
    return entryNamed(shippedEntries(), name);
}

Json withDefaults(const Json &entry)
{
    Json full{{"enabled", true}, {"last", false}, {"timeout", 60}, {"max-output", 64}};
    if (const Json &shipped = shippedEntry(textOf(entry, "name")); !shipped.is_null())
        full.update(shipped);
    full.update(entry);
    return full;
}

QStringList textsOf(const Json &entry, std::string_view key)
{
    QStringList texts;
    forEachOf(member(entry, key), {}, [&](const Json &text, const Path &) { texts += toQt(text.get<std::string>()); });
    return texts;
}

QString ExtractorSettings::usualFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + QLatin1String("/SOWL/extractors.json");
}

Result<ExtractorSettings> ExtractorSettings::read(const QString &fileName)
{
    QFile file(fileName.isEmpty() ? usualFile() : fileName);
    if (fileName.isEmpty() && !file.exists())
        return parse("{}", file.fileName());
    if (!file.open(QIODevice::ReadOnly))
        return Error{Error{file.errorString()}.in(file.fileName())};
    return parse(file.read(largestFile + 1), file.fileName());
}

Result<ExtractorSettings> ExtractorSettings::parse(const QByteArray &bytes, const QString &fileName)
{
    const auto placed = [&](const Error &error) { return Error{error.in(fileName)}; };
    if (bytes.size() > largestFile)
        return placed({Tr::tr("the settings may have at most %1 MB").arg(largestFile >> 20)});
    const auto text = decodeTextFile(bytes);
    auto parsed = text ? parseLooseJson(*text) : text.error();
    if (!parsed)
        return placed(parsed.error());
    Checker checker(parsed->lines);
    checker.checkRoot(parsed->root);

    ExtractorSettings settings;
    for (const Error &warning : checker.warnings)
        settings.m_warnings += warning.in(fileName);
    // A misspelt key is often the cause.
    if (checker.failure)
        return Error{(QStringList(checker.failure->in(fileName)) + settings.m_warnings.mid(0, 1)).join(u'\n')};
    settings.m_fileName = fileName;
    settings.m_root = std::move(parsed->root);
    settings.m_lines = std::move(parsed->lines);
    settings.m_looseText = Json::accept(*text) ? QByteArray() : bytes;
    return settings;
}

std::vector<Json> ExtractorSettings::entries() const
{
    const Json &listed = member(m_root, "extractors");
    std::vector<Json> ordered;
    auto next = listed.begin();
    const auto takeOwn = [&] {
        for (; next != listed.end() && shippedEntry(textOf(*next, "name")).is_null(); ++next)
            ordered.push_back(*next);
    };
    takeOwn();
    // Those that the file names share out their own places, so that the others stay where they are.
    for (const Json &shipped : shippedEntries()) {
        if (entryNamed(listed, textOf(shipped, "name")).is_null()) {
            ordered.push_back({{"name", shipped["name"]}});
        } else {
            ordered.push_back(*next++);
            takeOwn();
        }
    }
    return ordered;
}

Error ExtractorSettings::errorAt(const std::string &name, std::string_view key, const QString &message) const
{
    int line = 0;
    forEachOf(member(m_root, "extractors"), "/extractors", [&](const Json &entry, const Path &path) {
        if (textOf(entry, "name") == name)
            line = m_lines.of(childPath(path, key));
    });
    return {Error{message, line}.in(m_fileName)};
}

QByteArray ExtractorSettings::spelledWith(const std::vector<Json> &entries) const
{
    Json root = m_root;
    root["extractors"] = entries;
    return QByteArray::fromStdString(root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

Failure ExtractorSettings::save(const std::vector<Json> &entries) const
{
    QFileInfo(m_fileName).dir().mkpath(QStringLiteral("."));
    const Failure failure =
        m_looseText.isEmpty() ? Failure() : replaceFile(m_fileName + QLatin1String(".bak"), m_looseText);
    return failure ? failure : replaceFile(m_fileName, spelledWith(entries));
}

} // namespace sowl
