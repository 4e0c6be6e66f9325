#pragma once

#include "editor/authoring/selectors/Nodes.h"

// What a reader would say of the nodes of a spreadsheet, JSON or XML.
namespace sowl {

struct SheetColumn
{
    std::string header;
    NodeId sample = noNode; ///< Its first filled cell, if it has one.
};

bool hasWordOf(const std::string &name, std::initializer_list<std::string_view> words);
std::vector<SheetColumn> columnsOf(const Document &document, NodeId sheet);
/// Whether a JSON object lists like things under keys that are data, such as countries by their codes.
bool isKeyedList(const Document &document, NodeId object);
/// Whether a JSON value lists things of one kind.
bool isList(const Document &document, NodeId value);
bool isNamespaceDeclaration(std::string_view attribute);
/// The member or attribute that says which of its siblings the element is, as `rel` does of links.
std::optional<Item> nameAmongSiblings(const Page &page, NodeId element);
/// Whether that name makes the element a field of its own, as in `<field name="price">`, unless it is itself `wanted`.
bool isNamedField(const Page &page, NodeId element, const Item &wanted);

/// The column, key, attribute or element's name, without a prefix. An item of an array goes by the array's.
std::string nameOfData(const Page &page, const Item &item);
/// The element, or its attribute if that is named and there.
Item itemAt(const Document &document, NodeId node, std::string_view attribute);
/// Empty for an item that is no attribute.
std::string attributeNameOf(const Document &document, const Item &item);
/// Whether its text is one value, and not those of its parts run together.
bool isSingleValue(const Page &page, NodeId node);
/// The first of the like elements that `node` only holds together, else `node`.
NodeId firstItemOf(const Page &page, NodeId node);

bool isAddress(const Page &page, const Item &item);
/// That attribute, or without one the `href`, the text or another attribute, if it is an address.
std::optional<Item> addressAt(const Page &page, NodeId node, std::string_view attribute = {});
bool leadsToNextPage(const Page &page, const Item &address);

} // namespace sowl
