#pragma once

#include "crawler/harvest/own/Program.h"

#include <map>

namespace sowl {

/// Brings XSLT 1.0 from the web to a folder, in a form that can reach nothing but the document that it is run on.
///
/// `xsltproc` can be told not to write and not to use the network, but not to leave local files unread. XSLT reads
/// through its parser, through `xsl:include` and `xsl:import`, and through `document()`. So each stylesheet is written
/// anew as plain XML, those that it names are fetched here, and the function is refused. Its name can only stand in an
/// attribute, as long as no extension evaluates a text; therefore only listed extensions are let through.
class Stylesheets
{
public:
    static constexpr size_t most = 20; ///< For one document.

    Stylesheets(const ProgramFolder &folder, Fetch fetch) : m_folder(folder), m_fetch(std::move(fetch)) {}

    /// The path of the copy. `namedBy` is the address of the document or stylesheet that asks for it.
    Result<QString> bring(const std::string &address, const std::string &namedBy);

private:
    Result<std::string> confinedCopyOf(const Download &stylesheet);

    const ProgramFolder &m_folder;
    Fetch m_fetch;
    std::map<std::string, QString> m_names;
};

} // namespace sowl
