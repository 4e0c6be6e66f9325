#pragma once

#include "ontology/Result.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace sowl {

using Json = nlohmann::ordered_json;
/// A JSON pointer (RFC 6901), such as `/templates/0/steps/2`.
using Path = std::string;

Path childPath(const Path &path, std::string_view key);
Path childPath(const Path &path, size_t index);
Path parentPath(const Path &path);
/// Whether `path` is `ancestor` or lies in it.
bool isWithin(const Path &path, const Path &ancestor);

// These give null, or nothing, for what is absent or of another type.

const Json &valueAt(const Json &root, const Path &path);
const Json &member(const Json &object, std::string_view key);
std::string textOf(const Json &object, std::string_view key);
bool flagOf(const Json &object, std::string_view key);

/// Visits the entries of a list, or the value itself where one stands for a list of one.
void forEachOf(const Json &value, const Path &path, const std::function<void(const Json &, const Path &)> &visit);

/// The line that each part of a file began on.
class Lines
{
public:
    /// False if the path has a line already.
    bool add(const Path &path, int line) { return m_lines.emplace(path, line).second; }
    /// That of the nearest enclosing part if this one was not in the file.
    int of(Path path) const;

private:
    std::unordered_map<Path, int> m_lines;
};

struct ParsedJson
{
    Json root;
    Lines lines;
    std::unordered_map<Path, std::string> numbers; ///< As they were spelled: `1.50` is not `1.5` where text is meant.
};

/// Reads JSON that may also have bare keys, single quotes, trailing commas and comments.
Result<ParsedJson> parseLooseJson(std::string_view text);

} // namespace sowl
