#pragma once

#include "crawler/document/Item.h"
#include "crawler/document/Page.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// The pages of the selector benchmark, with what a careful person would take from them.
/// tests/fixtures/layouts/README.md describes them. A faulty fixture or an unknown redesign throws
/// `std::runtime_error`.
namespace layouts {

struct Truth
{
    sowl::NodeId node; ///< The element that a user would click, or the text node of loose text.
    std::string value; ///< Its `sowl::textOf`, or its trimmed attribute. Never empty.
};

struct Field
{
    std::string name;
    std::string attribute; ///< Empty for text.
    bool isList;           ///< Whether it may have several values.
};

struct Record
{
    sowl::Item item; ///< A node; a run of siblings if the record spans them; `Item{}` on a detail page.
    std::map<std::string, std::vector<Truth>> values; ///< Has an entry for every field, empty if the record lacks it.
    sowl::NodeId detailLink = sowl::noNode;
};

struct ExtractorInput
{
    std::string html;
    std::shared_ptr<sowl::Page> page;
    std::vector<Record> records;
    sowl::NodeId nextLink = sowl::noNode; ///< The first, where several links lead to the next page.
    bool isChanged = true;                ///< False when the redesign found nothing to change.
};

struct Layout
{
    std::string name;
    bool isList;
    bool isUnseen;
    std::vector<Field> fields;

    std::string dataSet;
    std::vector<std::string> options;
    std::vector<std::string> lines; ///< The template.
};

std::vector<Layout> all();
const std::vector<std::string> &redesignNames();
/// `pageNumber` is 1 or 2.
ExtractorInput render(const Layout &layout, int pageNumber, std::string_view redesign = {});

} // namespace layouts
