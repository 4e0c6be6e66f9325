#pragma once

#include "crawler/access/Accessor.h"

namespace sowl {

/// The beginning of a page that we make, up to its `<body>`. `title` is markup.
std::string pageHead(std::string_view title);
Response madePage(std::string html, AccessData accessData = {});
Error tooLarge(size_t mostBytes);

/// The page that lists a folder, an account or a mailbox: a table with a row for each entry.
class Listing
{
public:
    Listing(std::string_view title, std::initializer_list<std::string_view> columns);

    /// The first cell links to `address`, if there is one. `kind` is the row's class.
    void add(std::string_view kind, std::string_view address, std::initializer_list<std::string_view> cells);
    size_t byteSize() const { return m_html.size(); }
    /// `Unchanged` if the page is the one that `known` came with.
    Response finish(const AccessData &known, size_t mostBytes);

private:
    std::string m_html;
};

} // namespace sowl
