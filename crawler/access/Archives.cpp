#include "crawler/access/Archives.h"

#include "crawler/access/Listing.h"
#include "crawler/base/ArchiveAddress.h"
#include "crawler/base/Digest.h"
#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Time.h"
#include "crawler/base/Url.h"
#include "crawler/document/MediaType.h"
#include "crawler/document/Packings.h"
#include "crawler/document/WorkbookType.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

constexpr size_t mostNesting = 3;
/// Each has an open file, or a megabyte of memory.
constexpr size_t mostKept = 64;
/// An archive that a form gave has no address of its own, so this and its digest are added.
constexpr std::string_view postedMark = "!posted-";

Response tooDeep()
{
    return Response::failed(
        {Tr::tr("more than %1 packed files lie one in the other").arg(mostNesting), 0, reason::nesting});
}

size_t nestingOf(std::string_view url)
{
    const auto place = ArchiveAddress::of(url);
    return place ? 1 + nestingOf(place->archive) : 0;
}

bool isWanted(Packing packing, const Request &request)
{
    // A harvest may have an extractor for archives.
    const bool isArchive = packing == Packing::Zip || packing == Packing::Tar;
    return packing != Packing::None && (!isArchive || request.wanted == Wanted::Anything);
}

/// Windows writes a ZIP archive's names in the DOS code page that goes with its own. Without an encoding such bytes
/// stay, so that a step which reads them reports them.
std::string shownName(const std::string &name, const std::string &encoding, bool isZipArchive)
{
    static const std::map<std::string, std::string> ofDos{{"windows-1250", "ibm852"}, {"windows-1251", "ibm866"},
                                                          {"windows-1252", "ibm850"}, {"windows-1253", "ibm737"},
                                                          {"windows-1254", "ibm857"}, {"windows-1257", "ibm775"}};
    if (encoding.empty() || !decodeAs(name, "utf-8").hasMisfits)
        return name;
    const auto dos = isZipArchive ? ofDos.find(toLower(encodingNamed(encoding))) : ofDos.end();
    const DecodedPage decoded = decodeAs(name, dos == ofDos.end() ? encoding : dos->second);
    return decoded.hasMisfits ? name : decoded.text;
}

Digest digestOfBytes(const Stored &bytes)
{
    constexpr size_t block = 1 << 20;
    Digest digest;
    for (size_t at = 0; at < bytes.size(); at += block)
        digest = digestOf(digest, bytes.read(at, block).valueOr(""));
    return digest;
}

} // namespace

Archives::Archives(const Limits &limits, std::string encoding, Fetch fetch)
    : m_limits(limits), m_encoding(std::move(encoding)), m_fetch(std::move(fetch)),
      m_kept(2 * std::max(limits.dataBytes, Limits().dataBytes))
{
}

void Archives::stop()
{
    std::unique_lock lock(m_mutex);
    m_stop = true;
    const auto unpackings = std::exchange(m_unpackings, {});
    lock.unlock();
    std::ranges::for_each(unpackings, &std::future<void>::wait);
}

bool Archives::isPacked(const Request &request, const Response &response)
{
    return response.kind == Response::Kind::Content
           && isWanted(response.spool ? packingOf(Stored{{}, response.spool}.head()) : packingOf(response.body),
                       request);
}

void Archives::unpack(Request request, Response response, Accessor::Done done)
{
    const std::scoped_lock lock(m_mutex);
    if (m_stop)
        return;
    m_unpackings.remove_if(
        [](const auto &one) { return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    const auto work = [this](const Request &asked, Response packed, Accessor::Done tell) {
        Response content = unpacked(asked, std::move(packed));
        if (!m_stop)
            std::exchange(tell, {})(std::move(content));
    };
    m_unpackings.push_back(
        std::async(std::launch::async, work, std::move(request), std::move(response), std::move(done)));
}

Response Archives::unpacked(const Request &request, Response response)
{
    Stored bytes{std::move(response.body), response.spool};
    const auto staysOnDisk = [&](std::string_view head) {
        return packingOf(head) != Packing::None
               || (request.takesSpool && isData(head, response.contentType, request.url));
    };
    for (size_t depth = 0;; ++depth) {
        const Packing packing = packingOf(bytes.head());
        if (!isWanted(packing, request) || (packing == Packing::Zip && isPackagedDocument(bytes)))
            break;
        if (depth == mostNesting)
            return tooDeep();
        if (packing == Packing::Zip || packing == Packing::Tar) {
            Response listing = listingOf(request, bytes, response.accessData);
            // The reader of workbooks says better what is wrong with one.
            if (listing.error.reason == reason::unreadable
                && isWorkbookType(mediaTypeOf({}, response.contentType, request.url)))
                break;
            return listing;
        }
        Result<Stored> content = decompress(bytes, m_limits, staysOnDisk, m_stop);
        if (!content)
            return Response::failed(content.error());
        bytes = std::move(*content);
    }
    if (bytes.spool && !request.takesSpool) {
        Result<std::string> whole =
            bytes.size() > m_limits.bodyBytes ? tooLarge(m_limits.bodyBytes) : bytes.read(0, bytes.size());
        if (!whole)
            return Response::failed(whole.error());
        bytes = {std::move(*whole)};
    }
    response.body = std::move(bytes.body);
    response.spool = bytes.spool;
    return response;
}

Response Archives::listingOf(const Request &request, const Stored &packed, const AccessData &accessData)
{
    if (nestingOf(request.url) >= mostNesting)
        return tooDeep();
    Result<Archive> archive = unpackArchive(packed, m_limits, m_stop);
    if (!archive)
        return Response::failed(archive.error());
    const std::string address =
        request.form ? request.url + std::string(postedMark) + digestOfBytes(packed).hex() : request.url;
    const std::string_view path = withoutQuery(request.url);
    Listing listing(percentDecode(path.substr(path.rfind('/') + 1)), {"Name", "Kind", "Size", "Modified"});
    const std::string start = withoutCredentials(address).append(archiveMark);
    const bool isZipArchive = packingOf(packed.head()) == Packing::Zip;
    for (const auto &[name, entry] : archive->entries) {
        const std::string shown = shownName(name, m_encoding, isZipArchive);
        const std::string link = start + QByteArray::fromStdString(name).toPercentEncoding("/").toStdString();
        if (entry.isFile)
            listing.add("file", link,
                        {shown, "file", std::to_string(entry.size),
                         utcTime(entry.modified).toString(Qt::ISODate).toStdString()});
        else
            listing.add("other", {}, {shown, "other", "", ""});
    }
    Response response = listing.finish({}, m_limits.bodyBytes);
    response.accessData = accessData;
    const size_t cost = std::max(archive->bytes.size(), 2 * Limits().dataBytes / mostKept);
    const std::scoped_lock lock(m_mutex);
    m_kept.remove(withoutCredentials(address));
    m_kept.add(withoutCredentials(address), std::make_shared<const Kept>(Kept{std::move(*archive), accessData}), cost);
    return response;
}

std::shared_ptr<const Archives::Kept> Archives::find(const std::string &archive)
{
    const std::scoped_lock lock(m_mutex);
    return m_kept.find(withoutCredentials(archive));
}

Response Archives::fileOf(const Kept &kept, const Request &request) const
{
    const auto found = kept.archive.entries.find(percentDecode(ArchiveAddress::of(request.url)->path));
    if (found == kept.archive.entries.end() || !found->second.isFile)
        return {.kind = Response::Kind::NotFound,
                .error = {Tr::tr("the archive has no such file"), 0, reason::notFound}};
    const Stored &all = kept.archive.bytes;
    const Archive::Entry &file = found->second;
    Response response{.kind = Response::Kind::Content, .accessData = kept.accessData};
    if (all.spool && file.size > m_limits.leastSpooled) {
        const Stored own{{}, std::make_shared<Spool>(all.spool, file.start, file.size)};
        const std::string head = own.head();
        if (isWanted(packingOf(head), request) || (request.takesSpool && isData(head, {}, request.url))) {
            response.spool = own.spool;
            return response;
        }
    }
    Result<std::string> bytes =
        file.size > m_limits.bodyBytes ? tooLarge(m_limits.bodyBytes) : all.read(file.start, file.size);
    if (!bytes)
        return Response::failed(bytes.error());
    response.body = std::move(*bytes);
    return response;
}

void Archives::getFile(const Request &request, const AccessData &known, bool mayUseKept, Accessor::Done done)
{
    const std::string archive(ArchiveAddress::of(request.url)->archive);
    if (const auto kept = mayUseKept ? find(archive) : nullptr)
        return done(fileOf(*kept, request));
    if (archive.find(postedMark) != archive.npos)
        return done(
            Response::failed({Tr::tr("the archive came from a form, and is no longer at hand"), 0, reason::other}));
    const std::string question = archive + '\n' + known.tag + known.modified + (mayUseKept ? "" : "\n");
    std::unique_lock lock(m_mutex);
    if (m_unchanged.contains(question)) {
        lock.unlock();
        return done(Response::unchanged(known));
    }
    auto &waiting = m_waiting[question];
    waiting.emplace_back([this, request, known, done = std::move(done)](const DownloadPtr &download) {
        if (download->isUnchanged)
            return done(Response::unchanged(known));
        if (const auto kept = download->failure ? nullptr : find(download->url))
            return done(fileOf(*kept, request));
        // A file of an archive that cannot be had is not known to be gone.
        const QString cause = download->failure ? download->failure->message : Tr::tr("it is no archive");
        done({.error = {Tr::tr("its archive cannot be read: %1").arg(cause), 0, reason::unreadable},
              .status = download->status});
    });
    if (waiting.size() > 1)
        return;
    lock.unlock();
    m_fetch({.url = archive, .ledFrom = request.ledFrom, .takesSpool = true}, known,
            [this, question](const DownloadPtr &download) {
                std::unique_lock guard(m_mutex);
                if (download->isUnchanged)
                    m_unchanged.insert(question);
                const auto entry = m_waiting.extract(question);
                guard.unlock();
                for (const auto &waiter : entry.mapped())
                    waiter(download);
            });
}

} // namespace sowl
