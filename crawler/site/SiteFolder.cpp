#include "crawler/site/SiteFolder.h"

#include "crawler/base/Problem.h"

#include <QFile>

#include <atomic>
#include <cstdio>
#include <fcntl.h>
#include <fstream>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace sowl {
namespace {

namespace fs = std::filesystem;

/// It lists what we wrote at the top of the folder.
constexpr const char *markName = ".crowler-site";

fs::path siblingOf(const fs::path &place, std::string_view suffix)
{
    return place.parent_path() / ('.' + place.filename().string()).append(suffix);
}

QString lastError()
{
    return toQt(std::generic_category().message(errno));
}

/// A disk may take its time over each file, so several threads wait for it.
void removeTree(const fs::path &tree)
{
    constexpr int threadCount = 16;
    std::error_code error;
    std::vector<fs::path> parts;
    for (auto entry = fs::is_symlink(tree, error) ? fs::recursive_directory_iterator()
                                                  : fs::recursive_directory_iterator(tree, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (entry.depth() == 1) {
            parts.push_back(entry->path());
            entry.disable_recursion_pending();
        }
    }
    std::atomic<size_t> next = 0;
    std::vector<std::jthread> threads(threadCount);
    std::ranges::generate(threads, [&] {
        return std::jthread([&] {
            std::error_code ignored;
            for (size_t index = 0; (index = next++) < parts.size();)
                fs::remove_all(parts[index], ignored);
        });
    });
    threads.clear();
    fs::remove_all(tree, error);
}

bool holdsJust(const fs::path &place, std::string_view bytes)
{
    QFile file(place);
    return file.size() == qint64(bytes.size()) && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
           && file.readAll() == QByteArrayView(bytes);
}

} // namespace

SiteFolder::SiteFolder(QString name, fs::path place)
    : m_name(std::move(name)), m_place(std::move(place)), m_next(siblingOf(m_place, ".crowler-new")),
      m_lock(QFile::decodeName(siblingOf(m_place, ".crowler-lock").c_str()))
{
    m_lock.setStaleLockTime(0);
}

SiteFolder::~SiteFolder()
{
    if (m_ownsNext)
        removeTree(m_next);
}

Error SiteFolder::cannotWrite(const QString &cause) const
{
    return {Tr::tr("the site %1 cannot be written: %2").arg(m_name, cause)};
}

Result<std::unique_ptr<SiteFolder>> SiteFolder::open(const QString &name)
{
    std::error_code error;
    fs::path place = fs::weakly_canonical(fs::absolute(QFile::encodeName(name).toStdString(), error), error);
    std::unique_ptr<SiteFolder> folder(new SiteFolder(name, place.has_filename() ? place : place.parent_path()));
    if (Failure failure = error ? folder->cannotWrite(toQt(error.message())) : folder->checkEarlier())
        return *failure;
    fs::create_directories(folder->m_place.parent_path(), error);
    if (!folder->m_lock.tryLock())
        return folder->cannotWrite(folder->m_lock.error() == QLockFile::LockFailedError
                                       ? Tr::tr("another run is writing it")
                                       : Tr::tr("the folder around it cannot be written to"));
    // A run that was killed may have left it.
    removeTree(folder->m_next);
    folder->m_ownsNext = mkdir(folder->m_next.c_str(), 0777) == 0;
    if (!folder->m_ownsNext)
        return folder->cannotWrite(lastError());
    return folder;
}

Failure SiteFolder::checkEarlier() const
{
    std::set<std::string> own{markName};
    std::ifstream mark(m_place / markName);
    for (std::string line; std::getline(mark, line);)
        own.insert(line);
    std::error_code error;
    for (fs::directory_iterator entry(m_place, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (const std::string name = entry->path().filename(); !own.contains(name))
            return cannotWrite(Tr::tr("the folder is replaced whole, and holds %1, which is no part of an earlier site")
                                   .arg(quote(name)));
    }
    return error && error != std::errc::no_such_file_or_directory ? cannotWrite(toQt(error.message())) : Failure();
}

fs::path SiteFolder::placeOf(const std::string &path)
{
    m_entries.insert(path.substr(0, path.find('/')));
    fs::path place = m_next / path;
    // Opening the file tells what is wrong.
    if (std::error_code error; !fs::create_directory(place.parent_path(), error) && error)
        fs::create_directories(place.parent_path(), error);
    return place;
}

Failure SiteFolder::write(const std::string &path, std::string_view bytes)
{
    const fs::path place = placeOf(path);
    // A page that has not changed keeps its date, so caches and mirrors need not get it again.
    if (const fs::path earlier = m_place / path; holdsJust(earlier, bytes) && link(earlier.c_str(), place.c_str()) == 0)
        return {};
    // It may be a link to the earlier site's file.
    unlink(place.c_str());
    std::ofstream file(place, std::ios::binary);
    file.write(bytes.data(), std::streamsize(bytes.size()));
    file.close();
    return file ? Failure() : cannotWrite(lastError());
}

Failure SiteFolder::seal()
{
    std::string list;
    for (const std::string &entry : m_entries)
        list.append(entry).append("\n");
    if (Failure failure = write(markName, list))
        return failure;
    // Or a crash could leave empty files in place of the earlier site.
    QFile mark(QFile::decodeName((m_next / markName).c_str()));
    if (!mark.open(QIODevice::ReadOnly) || syncfs(mark.handle()) != 0)
        return cannotWrite(lastError());
    return checkEarlier();
}

Failure SiteFolder::commit()
{
    std::error_code ignored;
    if (const fs::file_status earlier = fs::status(m_place, ignored); fs::exists(earlier))
        fs::permissions(m_next, earlier.permissions(), ignored);
    if (renameat2(AT_FDCWD, m_next.c_str(), AT_FDCWD, m_place.c_str(), RENAME_EXCHANGE) == 0
        || std::rename(m_next.c_str(), m_place.c_str()) == 0)
        return {};
    return cannotWrite(Tr::tr("its file system cannot swap two folders; write to a local one, and copy that"));
}

} // namespace sowl
