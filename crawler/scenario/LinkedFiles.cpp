#include "crawler/base/Url.h"
#include "crawler/lookup/Decisions.h"
#include "crawler/lookup/LookUp.h"
#include "crawler/scenario/CompileContext.h"
#include "crawler/shacl/DataShapes.h"
#include "ontology/Iri.h"

#include <QDir>
#include <QUrl>

#include <mutex>
#include <sys/stat.h>

namespace sowl {
namespace {

using Table = Result<std::shared_ptr<const LookUpTable>>;

/// The editor compiles at every edit, so a file is read again only once it has changed. `use` tells ways of reading it
/// apart.
template<typename Content>
Result<Content> readOnce(const QString &fileName, const std::string &use, const std::function<Result<Content>()> &read)
{
    constexpr size_t mostKept = 32;
    static std::mutex mutex;
    static std::map<std::pair<QString, std::string>, std::pair<Digest, Result<Content>>> kept;
    struct stat status
    {
    };
    if (stat(QFile::encodeName(fileName).constData(), &status) != 0)
        return read();
    if (!S_ISREG(status.st_mode))
        return Error{Tr::tr("it is no file")};
    const Digest version = digestOf(uint64_t(status.st_ino), uint64_t(status.st_size), uint64_t(status.st_ctim.tv_sec),
                                    uint64_t(status.st_ctim.tv_nsec));
    const std::scoped_lock lock(mutex);
    if (const auto found = kept.find({fileName, use}); found != kept.end() && found->second.first == version)
        return found->second.second;
    if (kept.size() == mostKept)
        kept.clear();
    return kept.insert_or_assign({fileName, use}, std::pair(version, read())).first->second.second;
}

/// Empty if the key is absent or wrong.
QString fileAt(CompileContext &context, const Path &path)
{
    const Json &value = valueAt(context.scenario, path);
    const auto name =
        value.is_string() ? context.checked(context.variables.expand(value.get<std::string>()), path) : "";
    if (name && name->empty() && value.is_string() && value != "" && context.variables.lacking().empty())
        context.error(path, Tr::tr("%1 is empty, so it names no file").arg(quote(value.get<std::string>())));
    if (!name || name->empty())
        return {};
    if (isWebUrl(*name)) {
        context.error(path, Tr::tr("%1 is no file; download it, and name the copy").arg(quote(*name)));
        return {};
    }
    // The editor tries steps out without the scenario's place.
    if (context.options.mayLackVariables && context.options.scenarioFile.isEmpty() && QDir::isRelativePath(toQt(*name)))
        return {};
    if (isFileUrl(*name))
        return QUrl(toQt(*name)).toLocalFile();
    return QDir::cleanPath(QFileInfo(context.options.scenarioFile).absoluteDir().absoluteFilePath(toQt(*name)));
}

std::shared_ptr<const LookUpTable> tableAt(CompileContext &context, const Path &path, const QString &fileName,
                                           const std::string &use, const std::function<Result<LookUpTable>()> &read)
{
    const Table table = readOnce<std::shared_ptr<const LookUpTable>>(fileName, use, [&] {
        Result<LookUpTable> made = read();
        return made ? Table(std::make_shared<const LookUpTable>(std::move(*made))) : made.error();
    });
    if (!table) {
        context.error(path, table.error().in(fileName));
        return {};
    }
    for (const QString &warning : (*table)->warnings)
        context.warn(path, Error{warning}.in(fileName));
    return *table;
}

void compileTable(CompileContext &context, const Json &entry, const Path &path, LookUp &lookUp)
{
    const Path location = childPath(path, "location");
    const QString &file = lookUp.file = fileAt(context, location);
    if (file.isEmpty())
        return;
    const std::string value = textOf(entry, "value");
    lookUp.givesIris = value.empty() && !isSheetFile(file);
    std::vector<std::string> keys;
    if (lookUp.givesIris)
        keys = context.iris(entry, "key", path);
    forEachOf(member(entry, "key"), {}, [&](const Json &key, const Path &) {
        if (!lookUp.givesIris && key.is_string())
            keys.push_back(key.get<std::string>());
    });
    if (!lookUp.givesIris && (keys.empty() || value.empty()))
        return context.error(path, Tr::tr("a look-up in a sheet needs the columns of its \"key\" and its \"value\""));
    lookUp.table =
        tableAt(context, location, file, Json{keys, value}.dump(-1, ' ', false, Json::error_handler_t::replace),
                [&] { return lookUp.givesIris ? tableOfRdf(file, keys) : tableOfSheet(file, keys, value); });
}

void compileService(CompileContext &context, const Json &entry, const Path &path, LookUp &lookUp)
{
    const Path service = childPath(path, "service");
    const std::string address =
        context.checked(context.variables.expandInUrl(textOf(entry, "service")), service).value_or("");
    lookUp.service = withoutFragment(resolveUrl(address).value_or(""));
    lookUp.type = textOf(entry, "type");
    lookUp.givesIris = true;
    if (!isWebUrl(lookUp.service) && context.variables.lacking().empty())
        context.error(service, Tr::tr("a service has an address that begins with https:// or http://"));
}

} // namespace

void compileLookUps(CompileContext &context)
{
    const Json &all = member(context.scenario, "lookups");
    if (!all.is_object())
        return;
    for (const auto &[name, entry] : all.items()) {
        const Path path = childPath("/lookups", name);
        const auto lookUp = std::make_shared<LookUp>();
        lookUp->name = name;
        if (textOf(entry, "location").empty() == textOf(entry, "service").empty())
            context.error(path, Tr::tr("a look-up has either a \"location\" or a \"service\""));
        else if (entry.contains("service"))
            compileService(context, entry, path, *lookUp);
        else
            compileTable(context, entry, path, *lookUp);
        const Path decisions = childPath(path, "decisions");
        if (const QString &file = lookUp->decisionsFile = fileAt(context, decisions); !file.isEmpty())
            lookUp->decisions = tableAt(context, decisions, file, {}, [&] { return readDecisions(file); });
        else if (entry.contains("decisions"))
            lookUp->service.clear();
        context.plan.lookUps.push_back(lookUp);
    }
}

void compileShapes(CompileContext &context)
{
    const Path path = "/settings/shapes";
    const QString file = fileAt(context, path);
    if (file.isEmpty())
        return;
    const auto shapes = readOnce<std::shared_ptr<const DataShapes>>(file, {}, [&] { return DataShapes::read(file); });
    if (!shapes)
        return context.error(path, shapes.error().in(file));
    context.plan.shapes = *shapes;
    for (const QString &warning : (*shapes)->graph->warnings)
        context.warn(path, Error{warning}.in(file));
}

} // namespace sowl
