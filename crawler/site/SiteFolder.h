#pragma once

#include "ontology/Result.h"

#include <QLockFile>

#include <filesystem>
#include <set>

namespace sowl {

/// A folder that is replaced in one step. Its successor is written beside it, and is removed unless it is committed.
class SiteFolder
{
public:
    /// Refuses a folder that holds anything but an earlier site.
    static Result<std::unique_ptr<SiteFolder>> open(const QString &name);
    ~SiteFolder();
    Q_DISABLE_COPY_MOVE(SiteFolder)

    /// The place of a file in the successor. Its folders are made.
    std::filesystem::path placeOf(const std::string &path);
    Failure write(const std::string &path, std::string_view bytes);
    /// Once all is written.
    Failure seal();
    Failure commit();

private:
    SiteFolder(QString name, std::filesystem::path place);
    Failure checkEarlier() const;
    Error cannotWrite(const QString &cause) const;

    const QString m_name;
    const std::filesystem::path m_place;
    const std::filesystem::path m_next;
    QLockFile m_lock;
    std::set<std::string> m_entries; ///< Those at the top.
    bool m_ownsNext = false;
};

} // namespace sowl
