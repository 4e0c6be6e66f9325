#include "crawler/site/SiteLayout.h"

#include "crawler/base/Digest.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <ranges>

namespace sowl {
namespace {

constexpr size_t longestName = 255;
constexpr size_t longestPath = 2000;

std::string encodedPath(std::string_view path)
{
    return QByteArray(path.data(), qsizetype(path.size())).toPercentEncoding("/").toStdString();
}

/// A name that begins with a dot leads out of its folder, or tells a web server what to do.
bool isFolderName(const std::string &name, bool isAtTop)
{
    const auto isBarred = [](char c) { return c == '/' || c == '\\' || static_cast<unsigned char>(c) < ' '; };
    const bool isOwn = isOneOf(name, {"-", "dump.nt", "void.ttl", "sitemap.xml"})
                       || (name.starts_with("sitemap-") && name.ends_with(".xml"));
    return !name.empty() && name.size() <= longestName && name.front() != '.' && std::ranges::none_of(name, isBarred)
           && !isOneOf(name, {"index.html", "index.ttl"}) && !(isAtTop && isOwn);
}

} // namespace

Result<SiteLayout> SiteLayout::under(const std::string &base)
{
    const std::string_view document = withoutQuery(withoutFragment(base));
    const size_t firstSlash = document.find('/', document.find("//") + 2);
    if (!isWebUrl(base) || (firstSlash == document.npos && !contains(base, '#')))
        return Error{Tr::tr("a site needs a base like https://data.example.org/, at which it will be served")};
    SiteLayout layout;
    layout.m_base = base;
    layout.m_root = layout.isOneDocument() ? document : document.substr(0, document.rfind('/'));
    if (!layout.m_root.ends_with('/'))
        layout.m_root += '/';
    return layout;
}

std::optional<std::string> SiteLayout::folderOf(std::string_view iri) const
{
    if (!iri.starts_with(m_base))
        return {};
    std::string_view rest = isOneDocument() ? iri.substr(m_base.size()) : withoutFragment(iri).substr(m_root.size());
    if (contains(rest, '?') || rest.size() > longestPath)
        return {};
    if (rest.ends_with('/'))
        rest.remove_suffix(1);
    std::string folder;
    for (const auto segment : std::views::split(rest, '/')) {
        const std::string name = percentDecode({segment.begin(), segment.end()});
        if (!isFolderName(name, folder.empty()))
            return {};
        folder.append(name).append("/");
    }
    return folder;
}

std::string SiteLayout::spareFolderOf(std::string_view iri)
{
    return std::string(ownFolder) + "id/" + digestOf(iri).hex() + '/';
}

std::string SiteLayout::addressOf(std::string_view path) const
{
    return m_root + encodedPath(path);
}

std::string linkBetween(std::string_view from, std::string_view to)
{
    std::string link;
    for (auto depth = std::ranges::count(from, '/'); depth > 0; --depth)
        link += "../";
    return link + encodedPath(to);
}

} // namespace sowl
