#pragma once

#include "crawler/document/Page.h"

// The HTML that shows a document which is no web page, marked as `browser/scripts/standIn.js` reads it.
namespace sowl {

/// Sheets as tables, JSON and XML as a tree, and of anything else what its kept download holds.
std::string htmlOfDocument(const Page &page);
std::string htmlOfRemark(const QString &remark);
std::string htmlOfFault(const QString &fault);

} // namespace sowl
