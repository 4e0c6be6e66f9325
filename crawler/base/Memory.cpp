#include "crawler/base/Memory.h"

#include <QFile>

#include <sys/resource.h>
#include <unistd.h>

namespace sowl {
namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
}

} // namespace

size_t memoryLimit()
{
    size_t limit = size_t(sysconf(_SC_PHYS_PAGES)) * size_t(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_DATA, RLIMIT_AS}) {
        if (rlimit own{}; getrlimit(resource, &own) == 0)
            limit = std::min<size_t>(limit, own.rlim_cur);
    }
    QString group = QString(contentOf(QStringLiteral("/proc/self/cgroup"))).section("0::", 1).section(u'\n', 0, 0);
    for (group += u'/'; group.contains(u'/');) {
        group.truncate(group.lastIndexOf(u'/'));
        if (const size_t most = contentOf("/sys/fs/cgroup" + group + "/memory.max").toULongLong(); most > 0)
            limit = std::min(limit, most);
    }
    return limit;
}

} // namespace sowl
