#pragma once

#include "ontology/Result.h"

#include <QFileDevice>

#include <memory>

namespace sowl {

/// A file that is replaced in one step, by `commit`. A pipe or a device is written to as the bytes come.
class OutputFile
{
public:
    /// An empty name is standard output.
    static Result<OutputFile> open(const QString &fileName);

    /// Takes the bytes out of `buffer` once there are enough.
    Failure drain(std::string &buffer);
    Failure commit(std::string_view rest);
    /// Leaves the file as it was, and makes a file `name` of what would have replaced it.
    Failure commitAs(const QString &name, std::string_view rest);
    /// Whether a commit would replace a file that is not empty.
    bool replacesData() const;
    const QString &name() const { return m_name; }
    Error cannotWrite(const QString &cause) const;

private:
    Failure write(std::string_view bytes);

    std::unique_ptr<QFileDevice> m_file;
    QString m_name;
};

/// Where a partial run leaves what it found: `out.partial.nt` for `out.nt`.
QString partialFileName(const QString &name);

} // namespace sowl
