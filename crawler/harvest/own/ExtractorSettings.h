#pragma once

#include "crawler/base/Json.h"

#include <QStringList>

namespace sowl {

/// The user's file of extractors. Each entry is a JSON object with a `name`. Messages begin with the file and line.
class ExtractorSettings
{
public:
    static QString usualFile();
    /// An empty name stands for the usual file, which may be missing.
    static Result<ExtractorSettings> read(const QString &fileName = {});
    /// Checks the form of the entries, but not the files and programs that they name.
    static Result<ExtractorSettings> parse(const QByteArray &bytes, const QString &fileName);

    const QString &fileName() const { return m_fileName; }
    const QStringList &warnings() const { return m_warnings; }
    /// The user's and the shipped ones in the order in which they run, each with the keys that the user gave.
    std::vector<Json> entries() const;
    /// Places a message at a key of the named entry.
    Error errorAt(const std::string &name, std::string_view key, const QString &message) const;

    /// The file's text with other entries, and all else that it holds.
    QByteArray spelledWith(const std::vector<Json> &entries) const;
    /// Replaces the file at once. One with comments, which cannot be written back, is first copied to `NAME.bak`.
    Failure save(const std::vector<Json> &entries) const;

private:
    QString m_fileName;
    Json m_root = Json::object();
    Lines m_lines;
    QStringList m_warnings;
    QByteArray m_looseText; ///< The file, unless it is strict JSON.
};

/// Null for any other name.
const Json &shippedEntry(const std::string &name);
/// With a value for each key that has a default.
Json withDefaults(const Json &entry);
/// A list of texts, or one that stands for a list.
QStringList textsOf(const Json &entry, std::string_view key);

} // namespace sowl
