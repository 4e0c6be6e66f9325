#include "crawler/output/RunFiles.h"

#include "crawler/base/Url.h"
#include "crawler/extract/Extraction.h"
#include "crawler/harvest/Extractors.h"
#include "crawler/harvest/own/ExtractorSettings.h"
#include "crawler/lookup/LookUp.h"
#include "crawler/output/OutputFile.h"
#include "crawler/scenario/Commands.h"
#include "crawler/shacl/DataShapes.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QDir>
#include <QUrl>

#include <filesystem>

#include <sys/stat.h>

namespace sowl {
namespace {

namespace fs = std::filesystem;

constexpr int mostLinks = 40;

QString realPathOf(const QString &fileName)
{
    fs::path path = QFile::encodeName(fileName).toStdString();
    // Writing to a link that leads nowhere makes its target.
    std::error_code ignored;
    for (int count = 0; count < mostLinks && fs::is_symlink(path, ignored); ++count)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return QDir::cleanPath(QFile::decodeName(fs::weakly_canonical(fs::absolute(path, ignored), ignored).c_str()));
}

/// Empty for what writing does not replace, such as a device or a pipe.
QString identityOf(const QString &fileName)
{
    if (struct stat status{}; stat(QFile::encodeName(fileName).constData(), &status) == 0)
        return S_ISREG(status.st_mode) ? QStringLiteral("%1:%2").arg(status.st_dev).arg(status.st_ino) : QString();
    return realPathOf(fileName);
}

/// Empty for an address on the network.
QString fileAt(const std::string &url)
{
    return isFileUrl(url) ? QUrl::fromEncoded(QByteArray::fromStdString(url)).toLocalFile() : QString();
}

/// The addresses that a call spells out, with their ranges and variables as they are written.
std::vector<std::string> addressesIn(const Json &call)
{
    std::vector<std::string> addresses;
    for (const char *key : {"url", "value", "values"}) {
        forEachOf(member(call, key), {}, [&](const Json &address, const Path &) {
            if (address.is_string())
                addresses.push_back(address.get<std::string>());
        });
    }
    return addresses;
}

void forEachCall(const Json &value, const std::function<void(const Json &)> &visit)
{
    if (commandOf(value) == commands::callTemplate())
        visit(value);
    if (!value.is_structured())
        return;
    for (const Json &part : value)
        forEachCall(part, visit);
}

/// The files that `address` stands for on a page at each of `bases`.
QStringList filesAt(const std::string &address, const std::set<std::string> &bases, Variables &variables)
{
    const Result<std::string> filled = variables.expandInUrl(address);
    if (!filled || filled->empty() || !isOneOf(toLower(schemeOf(*filled)), {"", "file"}))
        return {};
    const auto urls = expandRanges(*filled);
    if (!urls)
        return {};
    QStringList files;
    for (const std::string &url : *urls) {
        for (const std::string &base : bases)
            files += fileAt(resolveUrl(url, base).value_or(""));
    }
    files.removeAll(QString());
    return files;
}

std::string folderOf(const QString &fileName)
{
    const QFileInfo file(fileName);
    return QUrl::fromLocalFile((file.isDir() ? file.absoluteFilePath() : file.absolutePath()) + u'/')
        .toEncoded()
        .toStdString();
}

} // namespace

void RunFiles::addInput(const QString &fileName, const QString &title)
{
    if (const QString identity = fileName.isEmpty() ? QString() : identityOf(fileName); !identity.isEmpty()) {
        m_titles.emplace(identity, title);
        m_places.emplace(realPathOf(fileName), title);
    }
}

void RunFiles::addScenario(const Json &scenario, const CompileOptions &options)
{
    const QString &own = options.scenarioFile;
    addInput(own, Tr::tr("the scenario %1").arg(own));
    forEachOf(valueAt(scenario, "/ontology/imports"), {}, [&](const Json &import, const Path &) {
        const std::string location = textOf(import, "location");
        addInput(schemeOf(location).empty() ? QDir::cleanPath(QFileInfo(own).dir().filePath(toQt(location)))
                                            : fileAt(location),
                 Tr::tr("the scenario's ontology %1").arg(toQt(location)));
    });

    Variables variables(options.variables, valueAt(scenario, "/settings/variables"), true);
    const auto add = [&](const std::string &address, const std::set<std::string> &bases) {
        const QStringList files = filesAt(address, bases, variables);
        for (const QString &file : files)
            addInput(file, Tr::tr("the scenario's address %1").arg(toQt(address)));
        return files;
    };
    const std::set<std::string> beside{folderOf(own.isEmpty() ? QStringLiteral(".") : own)};
    QStringList pages = filesAt(options.startUrl, beside, variables);
    for (const std::string &address : addressesIn(member(scenario, "call-template")))
        pages += add(address, beside);
    forEachOf(member(scenario, "templates"), {},
              [&](const Json &entry, const Path &) { pages += add(textOf(entry, "page"), beside); });

    // The relative address of a later call is a file only on a page that is one.
    std::set<std::string> bases{""};
    for (const QString &page : std::as_const(pages))
        bases.insert(folderOf(page));
    forEachCall(member(scenario, "templates"), [&](const Json &call) {
        for (const std::string &address : addressesIn(call))
            add(address, bases);
    });
}

void RunFiles::addPlan(const Plan &plan)
{
    for (const Visit &visit : extractStart(plan).visits) {
        if (const QString file = fileAt(visit.request.url); !file.isEmpty())
            addInput(file, Tr::tr("the source %1").arg(masked(file, plan.secrets)));
    }
    for (const auto &lookUp : plan.lookUps) {
        for (const QString &file : {lookUp->file, lookUp->decisionsFile})
            addInput(file, Tr::tr("the look-up's file %1").arg(file));
    }
    if (plan.shapes)
        addInput(plan.shapes->fileName, Tr::tr("the shapes' file %1").arg(plan.shapes->fileName));
    if (!plan.harvesting)
        return;
    const QString settings = ExtractorSettings::usualFile();
    addInput(settings, Tr::tr("the extractors' file %1").arg(settings));
    for (const Extractor &extractor : plan.harvesting->extractors->inOrder) {
        if (const QString file = extractor.scenario ? fileAt(extractor.scenario->location) : QString(); !file.isEmpty())
            addInput(file, Tr::tr("the extractors' file %1").arg(file));
    }
}

void RunFiles::addState(const QString &folder)
{
    for (const char *name : {"state.sqlite", "state.sqlite-wal", "state.sqlite-shm", "state.sqlite-journal", "lock"}) {
        const QString file = QDir(folder).filePath(name);
        addInput(file, Tr::tr("the state's %1").arg(file));
    }
}

Failure RunFiles::addOutput(const QString &fileName, const QString &title)
{
    const QString identity = fileName.isEmpty() ? QString() : identityOf(fileName);
    if (identity.isEmpty())
        return {};
    m_places.emplace(realPathOf(fileName), title);
    const auto [entry, isNew] = m_titles.emplace(identity, title);
    return isNew ? Failure() : Error{Tr::tr("%1 and %2 name the same file").arg(title, entry->second)};
}

Failure RunFiles::addSite(const QString &folder) const
{
    const QString inside = realPathOf(folder) + u'/';
    for (const auto &[place, title] : m_places) {
        if (!folder.isEmpty() && (place + u'/').startsWith(inside))
            return Error{Tr::tr("%1 lies in the site's folder %2, which is replaced whole").arg(title, folder)};
    }
    return {};
}

Failure RunFiles::addResult(const QString &fileName, const QString &title)
{
    if (fileName.isEmpty())
        return {};
    if (Failure failure = addOutput(fileName, title))
        return failure;
    const QString partial = partialFileName(fileName);
    return addOutput(partial, Tr::tr("the partial result %1").arg(partial));
}

} // namespace sowl
