#include "crawler/access/Accessors.h"
#include "crawler/access/HttpOptions.h"
#include "crawler/access/Listing.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Time.h"
#include "crawler/base/Url.h"
#include "crawler/document/MediaType.h"
#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/Iri.h"

#include <filesystem>
#include <sys/stat.h>

namespace sowl {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;

/// The coarsest clock of a file system is FAT's.
constexpr time_t longestTickInSeconds = 2;

/// Bytes and not text, since a file's name need not be UTF-8. Empty if it names no file of this machine.
std::string pathOf(std::string_view url)
{
    constexpr std::string_view root = "file:///";
    if (!url.starts_with(root))
        return {};
    url = withoutQuery(url).substr(root.size() - 1);
    const std::string path = percentDecode(url);
    return contains(path, '\0') ? std::string() : path;
}

std::string addressOf(const fs::path &path)
{
    return "file://" + QByteArray::fromStdString(path.native()).toPercentEncoding("/!$&'()*+,;=:@").toStdString();
}

Response systemFailure(int code)
{
    if (code == ENOENT || code == ENOTDIR)
        return {.kind = Response::Kind::NotFound, .error = {Tr::tr("there is no such file"), 0, reason::notFound}};
    return Response::failed({qt_error_string(code), 0, reason::unreadable});
}

/// Empty for a file so fresh that it could change again without getting another time.
AccessData accessDataOf(const Status &status)
{
    if (status.st_mtime >= std::time(nullptr) - longestTickInSeconds)
        return {};
    // The time of the inode's change tells of a copy that kept the old time.
    std::string tag = std::to_string(status.st_ino);
    for (const int64_t part : std::initializer_list<int64_t>{status.st_size, status.st_mtime, status.st_mtim.tv_nsec,
                                                             status.st_ctime, status.st_ctim.tv_nsec})
        tag += ' ' + std::to_string(part);
    return {std::move(tag)};
}

/// Null unless the file holds data.
SpoolPtr spoolOf(const std::string &path, const std::string &url)
{
    constexpr size_t headBytes = 64 << 10;
    const Result<std::shared_ptr<Spool>> spool = Spool::open(path);
    const Result<std::string> head = spool ? (*spool)->read(0, headBytes) : spool.error();
    return head && isData(*head, {}, url) ? *spool : nullptr;
}

Response readFile(const Request &request, const Status &status, const AccessData &known, const Limits &limits)
{
    const std::string path = pathOf(request.url);
    Response response{.kind = Response::Kind::Content, .accessData = accessDataOf(status)};
    if (request.takesSpool && size_t(status.st_size) > limits.leastSpooled)
        response.spool = spoolOf(path, request.url);
    const size_t mostBytes = response.spool ? limits.dataBytes : limits.bodyBytes;
    if (size_t(status.st_size) > mostBytes)
        return Response::failed(tooLarge(mostBytes));
    if (!known.tag.empty() && known.tag == response.accessData.tag)
        return Response::unchanged(known);
    if (response.spool)
        return response;
    const Handle<FILE, fclose> file(fopen(path.c_str(), "rbe"));
    if (!file)
        return systemFailure(errno);
    // The file may have grown since.
    std::string &body = response.body;
    for (size_t wanted = size_t(status.st_size) + 1; !feof(file.get()); wanted = 1 << 16) {
        const size_t had = body.size();
        body.resize(had + wanted);
        body.resize(had + fread(&body[had], 1, wanted, file.get()));
        if (ferror(file.get()))
            return systemFailure(errno);
        if (body.size() > mostBytes)
            return Response::failed(tooLarge(mostBytes));
    }
    return response;
}

/// A link leads to its target's own address, so that a circle of links closes; and never to a folder above it.
std::string addressOfFolder(const fs::path &entry)
{
    std::error_code error;
    if (!fs::is_symlink(entry, error))
        return addressOf(entry / "");
    const fs::path target = fs::canonical(entry, error) / "";
    const fs::path here = fs::canonical(entry.parent_path(), error) / "";
    return here.native().starts_with(target.native()) ? std::string() : addressOf(target);
}

void addEntry(Listing &listing, const fs::path &entry, const Status &status)
{
    const std::string name = entry.filename();
    const std::string time = utcTime(status.st_mtime).toString(Qt::ISODate).toStdString();
    const std::string folder = S_ISDIR(status.st_mode) ? addressOfFolder(entry) : "";
    if (S_ISREG(status.st_mode))
        listing.add("file", addressOf(entry), {name, "file", std::to_string(status.st_size), time});
    else if (!folder.empty())
        listing.add("folder", folder, {name, "folder", "", time});
    else
        listing.add("other", {}, {name, "other", "", ""});
}

Response listFolder(const fs::path &folder, const AccessData &known, size_t mostBytes)
{
    std::error_code error;
    std::vector<std::string> names;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error))
        names.push_back(at->path().filename());
    if (error)
        return systemFailure(error.value());
    std::ranges::sort(names);
    Listing listing((folder / "").parent_path().filename().native(), {"Name", "Kind", "Size", "Modified"});
    for (size_t index = 0; index < names.size() && listing.byteSize() <= mostBytes; ++index) {
        const fs::path entry = folder / names[index];
        Status status{};
        // A dead link is an entry like a pipe. What is there but out of reach must fail aloud when it is visited.
        if (stat(entry.c_str(), &status) != 0 && !contains(std::array{ENOENT, ENOTDIR, ELOOP}, errno))
            listing.add("file", addressOf(entry), {names[index], "file", "", ""});
        else
            addEntry(listing, entry, status);
    }
    return listing.finish(known, mostBytes);
}

/// A folder gives a page that lists its entries. It answers before the call returns.
class FileAccessor : public Accessor
{
public:
    explicit FileAccessor(const Limits &limits) : m_limits(limits) {}

    void getIfChanged(Request request, AccessData known, Done done) override
    {
        if (!request.url.starts_with("file:///"))
            return done(Response::failed({Tr::tr("a file on another machine cannot be read"), 0, reason::badAddress}));
        const std::string path = pathOf(request.url);
        Status status{};
        if (stat(path.c_str(), &status) != 0)
            done(systemFailure(errno));
        else if (S_ISDIR(status.st_mode))
            done(listFolder(path, known, m_limits.bodyBytes));
        else if (S_ISREG(status.st_mode))
            done(readFile(request, status, known, m_limits));
        else // A pipe or a device would never end.
            done(Response::failed({Tr::tr("this is not a plain file"), 0, reason::unreadable}));
    }

private:
    const Limits m_limits;
};

} // namespace

std::unique_ptr<Accessor> createFileAccessor(const HttpOptions &options, Pace & /*pace*/)
{
    return std::make_unique<FileAccessor>(options.limits);
}

bool isFolderUrl(std::string_view url)
{
    const std::string path = pathOf(url);
    std::error_code error;
    return !path.empty() && fs::is_directory(path, error);
}

} // namespace sowl
