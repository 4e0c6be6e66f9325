#pragma once

#include "ontology/Result.h"

#include <string>

namespace sowl {

/// Where in a site the page of an IRI lies. A path is relative to the site's folder, and is not encoded.
class SiteLayout
{
public:
    /// The site's own files lie in this folder, but for those that are looked for at the top.
    static constexpr std::string_view ownFolder = "-/";

    /// Fails unless the base is a web address.
    static Result<SiteLayout> under(const std::string &base);

    const std::string &base() const { return m_base; }
    /// The address at which the folder is to be served.
    const std::string &root() const { return m_root; }
    /// Whether all IRIs under the base lead to the first page.
    bool isOneDocument() const { return m_base.find('#') != std::string::npos; }
    /// The folder that a request for the IRI leads to, with a last `/`, or empty for the top. Nothing if no folder
    /// can have that name.
    std::optional<std::string> folderOf(std::string_view iri) const;
    /// For any other IRI.
    static std::string spareFolderOf(std::string_view iri);
    std::string addressOf(std::string_view path) const;

private:
    std::string m_base;
    std::string m_root;
};

/// A relative link from the file at one path to that at another.
std::string linkBetween(std::string_view from, std::string_view to);

} // namespace sowl
