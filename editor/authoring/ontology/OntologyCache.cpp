#include "editor/authoring/ontology/OntologyCache.h"

#include "crawler/base/Url.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace sowl {
namespace {

constexpr qint64 recentSeconds = 3600;
constexpr qint64 mostCachedBytes = 256 << 20;
constexpr QDataStream::Version streamVersion = QDataStream::Qt_6_0;

QDir cacheFolder()
{
    // Both programs use the editor's.
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/SOWL/sowl/ontologies"};
}

QString fileOf(const QUrl &url)
{
    const QByteArray address = url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    return cacheFolder().filePath(QCryptographicHash::hash(address, QCryptographicHash::Sha256).toHex() + ".copy");
}

void dropOldest()
{
    qint64 size = 0;
    for (const QFileInfo &file : cacheFolder().entryInfoList({"*.copy"}, QDir::Files, QDir::Time)) {
        size += file.size();
        if (size > mostCachedBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace

bool OntologyCopy::isRecent() const
{
    return std::abs(confirmed.secsTo(QDateTime::currentDateTime())) < recentSeconds;
}

std::shared_ptr<const OntologyCopy> cachedOntology(const QUrl &url)
{
    QFile file(fileOf(url));
    if (!file.open(QIODevice::ReadOnly))
        return nullptr;
    const auto copy = std::make_shared<OntologyCopy>();
    QDataStream stream(&file);
    stream.setVersion(streamVersion);
    stream >> copy->answer.url >> copy->answer.etag >> copy->answer.lastModified >> copy->answer.body;
    copy->confirmed = file.fileTime(QFile::FileModificationTime);
    return stream.status() == QDataStream::Ok && isWebUrl(copy->answer.url) ? copy : nullptr;
}

void cacheOntology(const QUrl &url, const WebAnswer &answer)
{
    QSaveFile file(fileOf(url));
    if (!cacheFolder().mkpath(".") || !file.open(QIODevice::WriteOnly))
        return;
    QDataStream stream(&file);
    stream.setVersion(streamVersion);
    stream << answer.url.adjusted(QUrl::RemoveUserInfo) << answer.etag << answer.lastModified << answer.body;
    if (file.commit())
        dropOldest();
}

} // namespace sowl
