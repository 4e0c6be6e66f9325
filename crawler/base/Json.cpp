#include "crawler/base/Json.h"

namespace sowl {
namespace {
const Json null;
}

Path childPath(const Path &path, std::string_view key)
{
    Path child = path + '/';
    for (const char c : key) {
        if (c == '~' || c == '/')
            child += c == '~' ? "~0" : "~1";
        else
            child += c;
    }
    return child;
}

Path childPath(const Path &path, size_t index)
{
    return path + '/' + std::to_string(index);
}

Path parentPath(const Path &path)
{
    return path.substr(0, path.rfind('/'));
}

bool isWithin(const Path &path, const Path &ancestor)
{
    return path.starts_with(ancestor) && (path.size() == ancestor.size() || path[ancestor.size()] == '/');
}

const Json &valueAt(const Json &root, const Path &path)
{
    const Json::json_pointer pointer(path);
    return root.contains(pointer) ? root.at(pointer) : null;
}

const Json &member(const Json &object, std::string_view key)
{
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

std::string textOf(const Json &object, std::string_view key)
{
    const Json &value = member(object, key);
    return value.is_string() ? value.get<std::string>() : std::string();
}

bool flagOf(const Json &object, std::string_view key)
{
    return member(object, key) == true;
}

void forEachOf(const Json &value, const Path &path, const std::function<void(const Json &, const Path &)> &visit)
{
    if (value.is_array()) {
        for (size_t index = 0; index < value.size(); ++index)
            visit(value[index], childPath(path, index));
    } else if (!value.is_null()) {
        visit(value, path);
    }
}

int Lines::of(Path path) const
{
    while (!path.empty() && !m_lines.contains(path))
        path = parentPath(path);
    const auto found = m_lines.find(path);
    return found == m_lines.end() ? 0 : found->second;
}

} // namespace sowl
