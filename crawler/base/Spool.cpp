#include "crawler/base/Spool.h"

#include "crawler/base/Reason.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sowl {
namespace {

/// `/tmp` is often held in memory.
QString spoolFolder()
{
    const QString given = qEnvironmentVariable("TMPDIR");
    return given.isEmpty() ? QStringLiteral("/var/tmp") : given;
}

Error cannotSpool(int code)
{
    return {Tr::tr("the document cannot be kept in %1 (TMPDIR): %2").arg(spoolFolder(), qt_error_string(code)), 0,
            reason::other};
}

} // namespace

Result<std::shared_ptr<Spool>> Spool::create()
{
    QByteArray name = QFile::encodeName(spoolFolder() + "/crowler-XXXXXX");
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0)
        return cannotSpool(errno);
    unlink(name.constData());
    return std::make_shared<Spool>(descriptor, true);
}

Result<std::shared_ptr<Spool>> Spool::open(const std::string &path)
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return Error{qt_error_string(errno), 0, reason::unreadable};
    return std::make_shared<Spool>(descriptor, false);
}

Spool::Spool(int descriptor, bool isOwn) : m_descriptor(descriptor), m_isOwn(isOwn)
{
    if (struct stat status{}; fstat(descriptor, &status) == 0) {
        m_size = size_t(status.st_size);
        m_changedAt = status.st_mtim;
    }
}

Spool::Spool(SpoolPtr whole, size_t start, size_t size) : m_whole(std::move(whole)), m_start(start), m_size(size) {}

Spool::~Spool()
{
    if (!m_whole)
        close(m_descriptor);
}

Failure Spool::append(std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(m_descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            return cannotSpool(errno);
        m_size += size_t(std::max<ssize_t>(count, 0));
        bytes.remove_prefix(size_t(std::max<ssize_t>(count, 0)));
    }
    return {};
}

Result<std::string> Spool::read(size_t start, size_t count) const
{
    count = std::min(count, m_size - std::min(start, m_size));
    if (m_whole)
        return m_whole->read(m_start + start, count);
    std::string bytes(count, '\0');
    size_t filled = 0;
    for (ssize_t got = -1; filled < bytes.size() && got != 0; filled += size_t(std::max<ssize_t>(got, 0))) {
        got = pread(m_descriptor, &bytes[filled], bytes.size() - filled, off_t(start + filled));
        if (got < 0 && errno != EINTR)
            return Error{qt_error_string(errno), 0, reason::unreadable};
    }
    struct stat status
    {
    };
    const bool isSame = m_isOwn
                        || (fstat(m_descriptor, &status) == 0 && status.st_mtim.tv_sec == m_changedAt.tv_sec
                            && status.st_mtim.tv_nsec == m_changedAt.tv_nsec);
    if (!isSame || filled < bytes.size())
        return Error{Tr::tr("the file changed while it was read"), 0, reason::unreadable};
    return bytes;
}

} // namespace sowl
